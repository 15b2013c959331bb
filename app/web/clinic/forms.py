"""The forms that staff and referral doctors fill in."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from flask import request
from flask_babel import gettext, lazy_gettext
from flask_babel.speaklater import LazyString
from wtforms import (
    BooleanField,
    DateField,
    HiddenField,
    SelectChoice,
    SelectField,
    TextAreaField,
)
from wtforms.validators import (
    DataRequired,
    Optional,
    Regexp,
    ValidationError,
)

from app.records import cases, people, progress, worklist
from app.records.tables import Person, Review
from app.web.clinic import words
from app.web.clinic.person_form import FILL_IN, PersonForm, at_most, line_field
from app.web.display import say
from app.web.forms import Form, one_line
from app.web.services import services
from app.web.words import URGENCIES

LONGEST_NOTE = 4000
LONGEST_REASON = 500  # With it, the slip still fits one page.
_FURTHEST_VISIT = timedelta(days=3 * 366)


def _paragraphs(text: str | None) -> str:
    return "\n".join(map(one_line, (text or "").splitlines())).strip()


def _choices(names: Mapping[Any, str], unanswered: LazyString | None = None) -> list[SelectChoice]:
    first = [] if unanswered is None else [SelectChoice("", unanswered)]
    return first + [SelectChoice(code, lazy_gettext(name)) for code, name in names.items() if code]


def _conditions(*others: str) -> list[SelectChoice]:
    """Spots first, as the model lists them, and then rashes by name."""
    guide = services().guide
    rashes = sorted(guide.rashes.rashes, key=lambda code: say(guide.name(code)))
    codes = (*guide.spots.conditions, *rashes, *others)
    named = [SelectChoice(code, say(words.condition_name(code))) for code in codes]
    return [SelectChoice("", gettext("Not answered")), *named]


def _coming_day(_form: Form, field: DateField) -> None:
    if field.data and not timedelta() <= field.data - services().today <= _FURTHEST_VISIT:
        raise ValidationError(gettext("Give a day between today and three years from now."))


class DetailsForm(PersonForm):
    def accepts_abha(self, own: Person | None = None) -> bool:
        """False, with an error on the form, if the number is another person's."""
        holder = people.person_with_abha(self.abha.data) if self.abha.data else None
        if holder and holder != own and self.abha.data != (own and own.abha):
            known = gettext(
                "%(name)s (%(number)s) already has this ABHA number.",
                name=holder.name,
                number=holder.number,
            )
            self.abha.errors = [known]
        return not self.abha.errors


class AttachForm(Form):
    agrees = BooleanField(
        lazy_gettext(
            "The patient agrees to this. For someone under 18, a parent or guardian does."
        ),
        [
            DataRequired(
                lazy_gettext("A check is kept under a name only with the patient's consent.")
            )
        ],
    )
    learning = BooleanField(
        lazy_gettext(
            "Optional: they also agree that the photo and diagnosis may be used, "
            "without their name, to improve the clinic's model."
        )
    )


class NewPersonForm(DetailsForm, AttachForm):
    pass


class OpinionForm(Form):
    diagnosis = SelectField(lazy_gettext("Diagnosis"), choices=lambda: _conditions(), default="")
    diagnosis_text = line_field(lazy_gettext("Or a diagnosis in your own words"), most=200)
    urgency = SelectField(
        lazy_gettext("Your own urgency"),
        choices=_choices(URGENCIES, lazy_gettext("Not answered")),
        default="",
    )
    note = TextAreaField(lazy_gettext("Note"), [at_most(LONGEST_NOTE)], filters=[_paragraphs])

    def review(self, author: str) -> Review:
        said = {name: value or None for name, value in self.data.items() if hasattr(Review, name)}
        return Review(**said | {"author": author})


class ReviewForm(OpinionForm):
    after = HiddenField(validators=[Regexp(r"\d{1,9}$")])
    diagnosis = SelectField(
        lazy_gettext("Diagnosis"), choices=lambda: _conditions(progress.WITHDRAWN), default=""
    )
    biopsy = SelectField(
        lazy_gettext("Biopsy result"), choices=lambda: _conditions(*words.OTHER_RESULTS), default=""
    )
    state = SelectField(
        lazy_gettext("State"),
        choices=_choices(words.STATES, lazy_gettext("As this review implies")),
        default="",
    )
    due_on = DateField(lazy_gettext("Told to come by (optional)"), [Optional(), _coming_day])


class ReplyForm(OpinionForm):
    author = line_field(lazy_gettext("Your name and hospital"), needed=True)
    note = TextAreaField(
        lazy_gettext("Your reply"),
        [DataRequired(FILL_IN), at_most(LONGEST_NOTE)],
        filters=[_paragraphs],
    )


class ReferralForm(Form):
    centre = line_field(lazy_gettext("Refer to"), needed=True)
    reason = TextAreaField(
        lazy_gettext("Reason for the referral"),
        [DataRequired(FILL_IN), at_most(LONGEST_REASON)],
        filters=[one_line],
    )
    due_on = DateField(lazy_gettext("Told to come by (optional)"), [Optional(), _coming_day])
    days = SelectField(
        lazy_gettext("The link works for"),
        choices=[
            SelectChoice(7, lazy_gettext("7 days")),
            SelectChoice(30, lazy_gettext("30 days")),
            SelectChoice(90, lazy_gettext("90 days")),
        ],
        coerce=int,
        default=30,
    )


class FilterForm(Form):
    """Read from the address, by the worklist and its exports alike."""

    view = SelectField(choices=_choices(words.VIEWS), default=worklist.OPEN)
    first = DateField(lazy_gettext("From"), [Optional()], name="from")
    last = DateField(lazy_gettext("To"), [Optional()], name="to")
    place = SelectField(lazy_gettext("Kiosk or camp"), default="")

    def __init__(self, view: str = worklist.OPEN) -> None:
        super().__init__(request.args, view=view)
        self.places = cases.list_places()
        named = (SelectChoice(code, f"{code} {place.name}") for code, place in self.places.items())
        self.place.choices = [SelectChoice("", gettext("All")), *named]

    def validate_last(self, field: DateField) -> None:
        if field.data and self.first.data and field.data < self.first.data:
            raise ValidationError(gettext("The last day is before the first."))

    @property
    def within(self) -> worklist.Filter:
        place = self.places.get(self.place.data)
        return worklist.Filter(services().today, self.first.data, self.last.data, place)

    @property
    def narrows(self) -> bool:
        return bool(self.errors or self.arguments.keys() - {"view"})

    @property
    def arguments(self) -> dict[str, str]:
        return {field.name: str(field.data) for field in self if field.data and not field.errors}
