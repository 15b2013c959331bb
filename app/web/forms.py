"""Every form, with its labels and error messages."""

import re
from typing import Any

from flask_babel import lazy_gettext
from flask_wtf import FlaskForm
from flask_wtf.file import FileField, FileRequired
from wtforms import BooleanField, PasswordField, SelectField, SelectMultipleField, StringField
from wtforms.fields import SelectChoice
from wtforms.validators import DataRequired, Length, ValidationError

from app.care.triage import SIGNS, Answers
from app.messages import PROBLEMS
from app.records.accounts import LEAST_PASSWORD, LONGEST_NAME
from app.records.tables import Check
from app.web import words
from app.web.results import screen_upload


def one_line(text: str | None) -> str:
    """Without control characters, which PostgreSQL and calendars refuse."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text or "").split())


def _name_field(label: str) -> StringField:
    checks = [
        DataRequired(lazy_gettext("Fill in this field.")),
        Length(max=LONGEST_NAME, message=lazy_gettext("Use 60 characters or fewer.")),
    ]
    return StringField(label, checks, filters=[one_line])


def _new_password_field(label: str) -> PasswordField:
    too_short = lazy_gettext("Use at least 8 characters.")
    return PasswordField(label, [Length(LEAST_PASSWORD, message=too_short)])


class Form(FlaskForm):
    class Meta:
        csrf = False  # CSRFProtect has checked the request before any view runs.


class AnswersForm(Form):
    site = SelectField(
        lazy_gettext("Where is it?"),
        choices=[SelectChoice("", lazy_gettext("Not answered"))]
        + [SelectChoice(site, lazy_gettext(name)) for site, name in words.SITES.items()],
        filters=[one_line],
    )
    signs = SelectMultipleField(
        lazy_gettext("Tick all that are true"),
        choices=[SelectChoice(sign, lazy_gettext(name)) for sign, name in words.SIGNS.items()],
    )

    @property
    def answers(self) -> Answers:
        ticked = self.signs.data or ()
        site = self.site.data if self.site.data in words.SITES else None
        return Answers(site, tuple(sign for sign in SIGNS if sign in ticked))


class CheckForm(AnswersForm):
    photo = FileField(
        lazy_gettext("Photo of the spot"), [FileRequired(lazy_gettext("Take or choose a photo."))]
    )
    consent = BooleanField(
        lazy_gettext("I agree that Tvacha may check this photo and keep it as described."),
        [
            DataRequired(
                lazy_gettext("Tick the box to agree. Tvacha cannot check a photo without it.")
            )
        ],
    )
    child = BooleanField(lazy_gettext("The photo is of someone under 18"))
    guardian = BooleanField(lazy_gettext("I am their parent or guardian, and I agree for them."))

    def validate_guardian(self, field: Any) -> None:
        if self.child.data and not field.data:
            raise ValidationError(
                lazy_gettext("A parent or guardian must agree for anyone under 18.")
            )

    def screened(self) -> tuple[Check, bytes | None] | None:
        """The unsaved check, or None with an error on the form if the file is no photo."""
        consent = "guardian" if self.guardian.data else "self"
        check, jpeg = screen_upload(self.photo.data.stream, self.answers, consent=consent)
        if check.finding["status"] == "unreadable":
            self.photo.errors = [lazy_gettext(PROBLEMS[check.finding["problem"]])]
            return None
        return check, jpeg


class SpotForm(Form):
    name = _name_field(lazy_gettext("A name for this spot"))


class ShareForm(Form):
    days = SelectField(
        lazy_gettext("The link works for"),
        choices=[
            SelectChoice(1, lazy_gettext("1 day")),
            SelectChoice(7, lazy_gettext("7 days")),
            SelectChoice(30, lazy_gettext("30 days")),
        ],
        coerce=int,
        default=7,
    )


class SignInForm(Form):
    username = _name_field(lazy_gettext("Username"))
    password = PasswordField(
        lazy_gettext("Password"), [DataRequired(lazy_gettext("Fill in this field."))]
    )

    def refuse(self) -> None:
        self.password.errors = [lazy_gettext("The username or the password is wrong.")]


class AccountForm(Form):
    username = _name_field(lazy_gettext("Username"))
    password = _new_password_field(lazy_gettext("Password"))


class RecoveryForm(Form):
    username = _name_field(lazy_gettext("Username"))
    code = _name_field(lazy_gettext("Recovery code"))
    password = _new_password_field(lazy_gettext("New password"))


class KioskForm(Form):
    name = _name_field(lazy_gettext("A name for this kiosk"))
    city = _name_field(lazy_gettext("The clinic's city or PIN code"))


def status_of(form: Form) -> int:
    return 422 if form.errors else 200
