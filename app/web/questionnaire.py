"""Reading answers from a request, and the steps in which a check's questions are asked."""

from collections.abc import Sequence

from werkzeug.datastructures import MultiDict

from app.care.matching import rash_questions
from app.care.questions import YES, AnswerError, Answers, Question
from app.screening import Assessment
from app.web.identity import at_camp
from app.web.intake import bad_field
from app.web.services import services

RASH_STEPS = ("danger", "opening", "more")
STEPS = ("concern", "spot", *RASH_STEPS)
STEP_IN_ADDRESS = f"<any({', '.join(STEPS)}):step>"
_A_SCREEN = 5


def read_answers(sent: MultiDict[str, str]) -> Answers:
    """Each question comes under its id. `signs` may list the ids whose answer is yes."""
    questions, answers = services().guide.questions, sent.to_dict()
    for sign in sent.getlist("signs"):
        if sign not in questions.all or not questions.all[sign].yes_no:
            raise bad_field("form", "signs", "Each must be the id of a yes or no question.")
        answers[sign] = YES
    try:
        return questions.clean(answers)
    except AnswerError as error:
        raise bad_field("form", error.question, str(error)) from error


def only(answers: Answers, asked: Sequence[Question]) -> Answers:
    return {question.id: answers[question.id] for question in asked if question.id in answers}


def asked_in(step: str, assessment: Assessment) -> Sequence[Question]:
    guide = services().guide
    opening, more = rash_questions(guide, assessment.answers, assessment.looks_like)
    steps: dict[str, Sequence[Question]] = {
        "concern": [guide.questions.concern],
        "spot": guide.questions.spot,
        "danger": guide.questions.danger,
        "opening": opening,
        "more": more,
    }
    return steps[step]


def spot_steps() -> list[Sequence[Question]]:
    """The spot's questions, a few to a screen."""
    asked = [each for each in services().guide.questions.spot if not _typed_by_staff(each)]
    return [asked[start : start + _A_SCREEN] for start in range(0, len(asked), _A_SCREEN)]


def rash_progress(step: str) -> tuple[int, int]:
    """Its number, and how many there are."""
    steps = ["danger", *(["who"] if at_camp() else []), "photo", "consent", "opening", "more"]
    return steps.index(step) + 1, len(steps)


def still_to_ask(assessment: Assessment) -> list[Question]:
    steps = RASH_STEPS if assessment.triage.rash else ("spot",)
    asked = (question for step in steps for question in asked_in(step, assessment))
    return [question for question in asked if question.id not in assessment.answers]


def answered(step: str, earlier: Assessment, sent: Answers) -> Assessment:
    """`earlier`, with the answers of one step replaced."""
    screener, asked = services().screener, asked_in(step, earlier)
    answers = _without(earlier.answers, asked) | only(sent, asked)
    if step in RASH_STEPS:
        answers["concern"] = "rash"
    assessment = screener.reconsider(earlier, answers)
    # An answer that can no longer be seen or changed must not go on counting.
    reachable = {question.id for each in STEPS for question in asked_in(each, assessment)}
    gone = [question for question in asked_in("more", earlier) if question.id not in reachable]
    return screener.reconsider(earlier, _without(answers, gone))


def step_after(step: str, assessment: Assessment) -> str | None:
    """None leads to the result. A danger sign is answered at once."""
    if step == "concern":
        return "danger" if assessment.triage.rash else "spot"
    if step == "danger" and not assessment.pressing:
        return "opening"
    if step == "opening" and not assessment.emergency:
        return "more" if asked_in("more", assessment) else None
    return None


def _typed_by_staff(question: Question) -> bool:
    return at_camp() and question.id == "age"


def _without(answers: Answers, questions: Sequence[Question]) -> Answers:
    return {name: value for name, value in answers.items() if name not in only(answers, questions)}
