"""Rate limits: one for each client, and a wider one for all the clients at an address."""

import hmac

import limits
from flask import current_app, request, session
from werkzeug.exceptions import TooManyRequests

from app.records.accounts import plain_username
from app.records.counters import count_attempt
from app.web.services import services

# A clinic's Wi-Fi, or a mobile network, puts many people behind one address.
CLIENTS_AN_ADDRESS = 10
LOGINS = "10/15 minutes"
MISSED_LINKS = "30/minute"
_BATCH_FACTOR = 10


def limit_uploads(device: str | None = None) -> None:
    """A known device has only its own allowance. A browser shares its address's too."""
    rate = services().settings.rate_limit
    if device:
        _limit("upload", rate, {device: 1})
    else:
        _limit("upload", rate, {_browser(): 1, _address(): CLIENTS_AN_ADDRESS})


def limit_batch() -> None:
    _limit("batch", services().settings.rate_limit, {_address(): _BATCH_FACTOR})


def limit_logins(kind: str, username: str) -> None:
    name = f"{kind} {plain_username(username)}"
    wide = CLIENTS_AN_ADDRESS
    _limit("login", LOGINS, {f"{name} at {_address()}": 1, _address(): wide, name: wide})


def limit_missed_links() -> None:
    _limit("link", MISSED_LINKS, {_address(): 1})


def _browser() -> str:
    return f"browser {session.get('csrf_token')}"


def _address() -> str:
    return f"address {request.remote_addr}"


def _limit(action: str, rate: str, factors: dict[str, int]) -> None:
    allowed, secret = limits.parse(rate), str(current_app.secret_key).encode()
    allowances = [
        (
            hmac.new(secret, f"{action} {who}".encode(), "sha256").hexdigest(),
            allowed.amount * factor,
        )
        for who, factor in factors.items()
    ]
    if wait := count_attempt(allowances, seconds=allowed.get_expiry()):
        raise TooManyRequests(retry_after=wait)
