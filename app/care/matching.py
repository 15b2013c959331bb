"""Which rash questions to ask, and which rashes fit the answers. It adds up points, no more."""

from collections import Counter
from collections.abc import Set
from typing import TYPE_CHECKING

from pydantic import BaseModel

from app.care.questions import UNSURE, Answers, Question
from app.care.rules import Matching, met
from app.care.wording import Text

if TYPE_CHECKING:
    from app.care.guide import CareGuide

MOST_QUESTIONS = 8
MOST_MATCHES = 3
_CONTENDERS = 5
_PHOTO_POINTS = 2


class Match(BaseModel):
    """It holds its own words, so that it can be stored."""

    condition: str
    name: Text
    because: list[Text]


def rash_questions(
    guide: CareGuide, answers: Answers, looks_like: str | None = None
) -> tuple[list[Question], list[Question]]:
    """The opening questions, and those that follow. Answering the second never changes it."""
    questions, matching = guide.questions, guide.matching
    opening = questions.opening(looks_like)
    asked = {question.id for question in (*opening, *questions.danger)}
    facts = questions.facts({key: answer for key, answer in answers.items() if key in asked})
    usual = questions.opening(None)
    skipped = {q.fact(UNSURE) for q in usual if q.id not in asked or q.id not in answers}
    needed = [key for key, when in matching.always_ask.items() if met(when, facts | skipped)]
    keys = dict.fromkeys([*needed, *_most_telling(matching, facts, looks_like)])
    follow_up = [questions.all[key] for key in keys if key not in asked]
    return opening, follow_up[: MOST_QUESTIONS - len(opening)]


def matches(guide: CareGuide, answers: Answers) -> list[Match]:
    """From the answers alone: no photo was measured that could tell these apart."""
    facts, matching = guide.questions.facts(answers), guide.matching
    best = _points(matching, facts).most_common(MOST_MATCHES)
    return [
        Match(
            condition=condition,
            name=guide.name(condition),
            because=[
                guide.questions.fact_words[fact]
                for fact, worth in matching.patterns[condition].clues.items()
                if fact in facts and worth > 0
            ],
        )
        for condition, points in best
        if points >= max(matching.enough, best[0][1] / 2)
    ]


def _points(matching: Matching, facts: Set[str]) -> Counter[str]:
    points: Counter[str] = Counter()
    for condition, pattern in matching.patterns.items():
        clues = {fact: worth for fact, worth in pattern.clues.items() if fact in facts}
        pointing = {fact.partition("=")[0] for fact, worth in clues.items() if worth > 0}
        points[condition] = sum(clues.values()) if pointing - set(matching.background) else 0
    return points


def _most_telling(matching: Matching, facts: Set[str], looks_like: str | None) -> list[str]:
    """The follow-ups that would give the most points to the rashes now in the lead."""
    points = _points(matching, facts)
    for condition, pattern in matching.patterns.items():
        points[condition] += _PHOTO_POINTS * (looks_like in pattern.photo)
    telling: Counter[str] = Counter()
    for condition, lead in points.most_common(_CONTENDERS):
        for key in matching.follow_up:
            telling[key] += max(lead, 0) * matching.patterns[condition].clues.get(key, 0)
    return [key for key, worth in telling.most_common() if worth > 0]
