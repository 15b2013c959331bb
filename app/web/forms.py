"""Every form, with its labels and error messages."""

import re
from collections.abc import Sequence
from typing import IO, Any

from flask import request
from flask_babel import lazy_gettext
from flask_babel.speaklater import LazyString
from flask_wtf import FlaskForm
from wtforms import BooleanField, FileField, PasswordField, RadioField, SelectField, StringField
from wtforms.fields import SelectChoice
from wtforms.validators import DataRequired, InputRequired, Length, ValidationError

from app.care.questions import Answers
from app.findings import Finding
from app.messages import PROBLEMS
from app.records.accounts import LEAST_PASSWORD, LONGEST_NAME
from app.records.tables import Spot
from app.screening import MOST_PHOTOS

_CHILD = {"age": "under_18"}


def one_line(text: str | None) -> str:
    """Without control characters, which PostgreSQL and calendars refuse."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text or "").split())


def _name_field(label: LazyString) -> StringField:
    checks = [
        DataRequired(lazy_gettext("Fill in this field.")),
        Length(max=LONGEST_NAME, message=lazy_gettext("Use 60 characters or fewer.")),
    ]
    return StringField(label, checks, filters=[one_line])


def _password_field(label: LazyString) -> PasswordField:
    return PasswordField(label, [DataRequired(lazy_gettext("Fill in this field."))])


def _new_password_field(label: LazyString) -> PasswordField:
    too_short = lazy_gettext("Use at least 8 characters.")
    return PasswordField(label, [Length(LEAST_PASSWORD, message=too_short)])


class Form(FlaskForm):
    class Meta:
        csrf = False  # CSRFProtect has checked the request before any view runs.


class PhotosForm(Form):
    photo = FileField()

    def __init__(self, *, most: int = MOST_PHOTOS, photo_needed: bool = True) -> None:
        super().__init__()
        self.most, self.photo_needed = most, photo_needed

    @property
    def streams(self) -> list[IO[bytes]]:
        return [file.stream for file in request.files.getlist("photo") if file.filename]

    def validate_photo(self, _field: Any) -> None:
        if self.photo_needed and not self.streams:
            raise ValidationError(lazy_gettext("Take or choose a photo."))
        if len(self.streams) > self.most:
            raise ValidationError(lazy_gettext("Too many photos. The most is %(n)s.", n=self.most))

    def accepts(self, findings: Sequence[Finding]) -> bool:
        """False, with an error on the form, if a file is no photo at all."""
        unreadable = [each.problem for each in findings if each.status == "unreadable"]
        self.photo.errors = [lazy_gettext(PROBLEMS[problem]) for problem in unreadable if problem]
        return not unreadable


class CheckForm(PhotosForm):
    """Its questions are not fields: they are data, and `answers` holds what was said to them."""

    consent = BooleanField(
        lazy_gettext("I agree that Tvacha may make this check and keep it as described."),
        [DataRequired(lazy_gettext("Tick the box to agree. Tvacha cannot check without it."))],
    )
    child = BooleanField(lazy_gettext("This check is for someone under 18"))
    guardian = BooleanField(lazy_gettext("I am their parent or guardian, and I agree for them."))
    learning = BooleanField(
        lazy_gettext(
            "Optional: this clinic may also use the photo and the doctor's diagnosis, "
            "without my name, to improve its model. My care is the same either way."
        )
    )
    wider = FileField()

    def __init__(self, answers: Answers, *, photo_needed: bool) -> None:
        super().__init__(photo_needed=photo_needed)
        self.answers = answers | (_CHILD if self.child.data else {})
        self.child.data = _CHILD.items() <= self.answers.items()

    @property
    def consent_of(self) -> str:
        return "guardian" if self.child.data else "self"

    def validate_guardian(self, field: Any) -> None:
        if self.child.data and not field.data:
            raise ValidationError(
                lazy_gettext("A parent or guardian must agree for anyone under 18.")
            )


class SpotForm(Form):
    name = _name_field(lazy_gettext("A name for this spot"))


class MergeForm(Form):
    # WTForms would word a wrong choice itself, in English.
    into = RadioField(lazy_gettext("Which spot is it the same as?"), validate_choice=False)

    def __init__(self, spots: Sequence[Spot]) -> None:
        super().__init__()
        self.into.choices = [SelectChoice(spot.key, spot.name) for spot in spots]

    def validate_into(self, field: Any) -> None:
        if field.data not in (choice.value for choice in field.choices):
            raise ValidationError(lazy_gettext("Choose a spot."))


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


class LoginForm(Form):
    username = _name_field(lazy_gettext("Username"))
    password = _password_field(lazy_gettext("Password"))

    @property
    def credentials(self) -> dict[str, str]:
        return {"username": self.username.data, "password": self.password.data}

    def refuse(self) -> None:
        self.password.errors = [lazy_gettext("The username or the password is wrong.")]


class EntryForm(LoginForm):
    """A way into a patient's account. On a shared phone, the checks there may be another's."""

    guest = RadioField(
        lazy_gettext(
            "This browser holds checks that were made without an account. Are they yours?"
        ),
        [InputRequired(lazy_gettext("Say whether the checks in this browser are yours."))],
        choices=[
            SelectChoice("move", lazy_gettext("Yes: move them into my account")),
            SelectChoice("leave", lazy_gettext("No: leave them in this browser")),
        ],
    )

    def __init__(self, guest_has_checks: bool) -> None:
        super().__init__()
        if not guest_has_checks:
            del self["guest"]

    @property
    def adopts(self) -> bool:
        return bool(self.data.get("guest") == "move")


class AccountForm(EntryForm):
    password = _new_password_field(lazy_gettext("Password"))


class RecoveryForm(EntryForm):
    code = _name_field(lazy_gettext("Recovery code"))
    password = _new_password_field(lazy_gettext("New password"))


class PasswordForm(Form):
    password = _password_field(lazy_gettext("Password"))


class NewPasswordForm(PasswordForm):
    new_password = _new_password_field(lazy_gettext("New password"))


class KioskForm(Form):
    name = _name_field(lazy_gettext("A name for this kiosk"))
    city = _name_field(lazy_gettext("The clinic's city or PIN code"))


def status_of(form: Form) -> int:
    return 422 if form.errors else 200
