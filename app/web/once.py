"""Each thing that a user does is one transaction, opened here, and is safe to send twice.

A form carries a one-time key. When its view ends in a redirect, that reply is stored with the
change, and the same form sent again gets the same reply without reaching the view.
"""

import copy
import hashlib
import hmac
import json
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask, current_app, g, make_response, redirect, request, session
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import IntegrityError, OperationalError
from sqlalchemy.orm.exc import StaleDataError
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from app.records.database import db, transaction
from app.records.keys import new_key
from app.records.reserve import use_reserve
from app.records.submissions import find_submission, save_submission
from app.records.tables import Submission

_FIELD = "once"
_WHO_IS_ASKING = ("csrf_token", "_user_id", "account", "staff", "kiosk")
# What may differ when a device that lost the reply sends the same check later.
_NOT_CONTENT = ("csrf_token", "owner", "waited")
_FRESH = "<fresh key>"

View = Callable[[], ResponseReturnValue]


def install(app: Flask) -> None:
    """Before the CSRF check, which a second tap fails if the first one changed the cookie."""
    app.before_request(_recognise)
    app.jinja_env.globals["one_time_key"] = new_key
    app.dispatch_request = partial(_dispatch, app.dispatch_request)  # type: ignore[method-assign]


def fresh_key() -> str:
    """A secret for this action to put in the cookie.

    It is stored nowhere, but the same browser sending the same form gets it again.
    """
    return signed("fresh key", g.sender, g.submission or g.setdefault("unrepeatable", new_key()))


def signed(*parts: object) -> str:
    secret = str(current_app.secret_key).encode()
    return hmac.new(secret, json.dumps(parts).encode(), "sha256").hexdigest()


def _recognise() -> Response | None:
    g.sender = signed("sender", *(session.get(name) for name in _WHO_IS_ASKING))
    keyed = request.method == "POST" and request.blueprint != "api" and request.form.get(_FIELD)
    g.submission = _fingerprint() if keyed else None
    return _first_reply()


def _fingerprint() -> str:
    """Of the content too: a form that was changed after Back is a new request, not a repeat."""
    fields = [pair for pair in request.form.items(multi=True) if pair[0] not in _NOT_CONTENT]
    files = []
    for _, file in request.files.items(multi=True):
        files.append(hashlib.file_digest(file.stream, "sha256").hexdigest())  # type: ignore[call-overload]
        file.stream.seek(0)
    return signed("form", request.path, sorted(fields), files)


def _first_reply() -> Response | None:
    if not (first := g.get("submission") and find_submission(g.submission)):
        return None
    # Only for the very cookie that sent it first, which therefore never got the reply.
    if first.sender_digest == g.sender:
        for name, value in first.cookie_changes.items():
            if value is None:
                session.pop(name, None)
            else:
                session[name] = fresh_key() if value == _FRESH else value
    return redirect(first.location, 303)


def _dispatch(view: View) -> ResponseReturnValue:
    """A second try follows a clash with another request, or room being made on a full disk."""
    try:
        return _attempt(view)
    except IntegrityError, StaleDataError:
        pass
    except OperationalError as error:
        db.session.rollback()
        if not use_reserve(error):
            raise
    return _first_reply() or _attempt(view)


def _attempt(view: View) -> ResponseReturnValue:
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return view()
    cookie = copy.deepcopy(dict(session))
    try:
        with transaction():
            response = make_response(view())
            if g.submission and response.status_code == 303:
                save_submission(_submission(response, cookie))
                return response
    except Exception as error:
        if dict(session) != cookie:
            session.clear()
            session.update(cookie)
        # A refusal may mean only that the first tap has just done the job.
        if isinstance(error, HTTPException) and (first := _first_reply()):
            return first
        raise
    return _first_reply() or response


def _submission(response: Response, cookie: dict[str, Any]) -> Submission:
    changes = {
        name: _FRESH if session.get(name) == fresh_key() else session.get(name)
        for name in {*cookie, *session}
        if session.get(name) != cookie.get(name)
    }
    return Submission(
        key_digest=g.submission,
        sender_digest=g.sender,
        location=response.location,
        cookie_changes=changes,
    )
