"""A person's details. At a camp the patient reads this form too, so it is in every language."""

from flask_babel import lazy_gettext
from flask_babel.speaklater import LazyString
from wtforms import RadioField, SelectChoice, StringField
from wtforms.validators import DataRequired, InputRequired, Length, Regexp

from app.messages import translatable
from app.records import people
from app.records.typed import bare_number, folded
from app.web.forms import Form, one_line

SEXES = {
    "female": translatable("Female"),
    "male": translatable("Male"),
    "other": translatable("Other"),
}
FILL_IN = lazy_gettext("Fill in this field.")


def at_most(length: int) -> Length:
    return Length(max=length, message=lazy_gettext("Use %(n)s characters or fewer.", n=length))


def _number(text: str | None) -> str:
    return bare_number(one_line(text))


def line_field(label: LazyString, *, needed: bool = False, most: int = 100) -> StringField:
    checks = [DataRequired(FILL_IN)] if needed else []
    return StringField(label, [*checks, at_most(most)], filters=[one_line])


class PersonForm(Form):
    name = line_field(lazy_gettext("Name"), needed=True)
    years = StringField(
        lazy_gettext("Age in years"),
        [
            Regexp(
                r"(\d?\d|1[01]\d|120)$",
                message=lazy_gettext("Give the age as a whole number up to 120."),
            )
        ],
        filters=[one_line, folded],
    )
    sex = RadioField(
        lazy_gettext("Sex"),
        [InputRequired(lazy_gettext("Choose the sex."))],
        choices=[SelectChoice(code, lazy_gettext(name)) for code, name in SEXES.items()],
    )
    phone = StringField(
        lazy_gettext("Phone (optional)"),
        [
            Regexp(
                r"(\+?\d{6,15})?$",
                message=lazy_gettext("Give one phone number, such as 98765 43210."),
            )
        ],
        filters=[_number],
    )
    village = line_field(lazy_gettext("Village or area (optional)"))
    abha = StringField(
        lazy_gettext("ABHA number (optional)"),
        [Regexp(r"(\d{14})?$", message=lazy_gettext("An ABHA number has 14 digits."))],
        filters=[_number],
    )

    @property
    def details(self) -> people.Details:
        optional = {name: self[name].data or None for name in ("phone", "village", "abha")}
        return people.Details(self.name.data, int(self.years.data), self.sex.data, **optional)
