"""Deletes what has outlived its stated time, whether or not anyone is using the server."""

import threading
import time

from flask import Flask
from sqlalchemy import delete
from sqlalchemy.exc import SQLAlchemyError

from app.records.database import erase
from app.records.sessions import STAFF_SESSION
from app.records.tables import BrowserSession, Check, Counter, ShareLink, now

_EVERY_SECONDS = 300


def delete_expired() -> None:
    moment = now()
    erase(
        delete(Check).where(Check.expires_at <= moment),
        delete(ShareLink).where(ShareLink.expires_at <= moment),
        delete(Counter).where(Counter.resets_at <= moment),
        delete(BrowserSession).where(
            BrowserSession.staff_id.is_not(None), BrowserSession.created_at < moment - STAFF_SESSION
        ),
    )


def keep_deleting_expired(app: Flask) -> None:
    def loop() -> None:
        while True:
            with app.app_context():
                try:
                    delete_expired()
                except SQLAlchemyError as error:
                    app.logger.error(
                        "Expired checks could not be deleted: %s", type(error).__name__
                    )
            time.sleep(_EVERY_SECONDS)

    threading.Thread(target=loop, name="expiry", daemon=True).start()
