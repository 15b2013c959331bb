"""How soon to see a doctor, as the answers decide it. They can only raise the photo's urgency."""

from typing import TYPE_CHECKING

from pydantic import BaseModel

from app.care import questions, rules
from app.care.matching import Match, matches
from app.care.rules import Reason
from app.care.urgency import Urgency, most_urgent

if TYPE_CHECKING:
    from app.care.guide import CareGuide

__all__ = ["Match", "Reason", "Triage", "Urgency", "most_urgent", "triage"]


class Triage(BaseModel):
    """What the answers alone say. Assessments store this as JSON: a new field needs a default."""

    urgency: Urgency | None = None
    reasons: list[Reason] = []
    score: int | None = None
    rash: bool = False
    matches: list[Match] = []
    rules_version: str = ""

    def may_be_cancer(self, urgency: Urgency | None) -> bool:
        """Only a worry about cancer makes a rash `urgent`. `urgency` is the whole check's."""
        return Urgency.URGENT in (urgency, *(reason.urgency for reason in self.reasons))

    def matches_at(self, urgency: Urgency | None) -> list[Match]:
        """No rash may explain away a possible cancer."""
        return [] if self.may_be_cancer(urgency) else self.matches


def triage(guide: CareGuide, answers: questions.Answers, looks_like: str | None = None) -> Triage:
    rash = guide.questions.is_rash(answers, looks_like)
    facts = guide.questions.facts(answers) | {rules.RASH if rash else rules.SPOT}
    checklist = guide.triage_rules.checklist
    score = sum(checklist.points.get(fact, 0) for fact in facts)
    if score >= checklist.referral:
        facts.add(rules.CHECKLIST)
    danger = [guide.reason(each.id) for each in guide.questions.danger if each.id in facts]
    met = {k: rule for k, rule in guide.triage_rules.rules.items() if rules.met(rule.when, facts)}
    urgency = most_urgent(*(each.urgency for each in [*danger, *met.values()]))
    told = [
        guide.reason(rule.id)
        for rule in met.values()
        if met.keys().isdisjoint(rule.unless) and (rule.urgency == urgency or not rule.fallback)
    ]
    reasons = sorted(danger + told, key=lambda each: -each.urgency.rank if each.urgency else 1)
    may_be_cancer = any(reason.urgency == Urgency.URGENT for reason in reasons)
    return Triage(
        urgency=urgency,
        reasons=reasons,
        score=None if answers.keys().isdisjoint(checklist.points) else score,
        rash=rash,
        matches=matches(guide, answers) if rash and not may_be_cancer else [],
        rules_version=guide.rules_version,
    )
