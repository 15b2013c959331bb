"""Tvacha: a photo of a skin spot in, an explained screening result and next steps out."""

from contextlib import ExitStack
from typing import TYPE_CHECKING

from app import telemetry

if TYPE_CHECKING:
    from flask import Flask

    from app.findings import Examiner
    from app.settings import Settings

# Every way in imports this package first.
telemetry.switch_off()


def create_app(
    settings: Settings | None = None, examiner: Examiner | None = None, threads: int = 1
) -> Flask:
    """`examiner` stands in for the model that the settings name. `threads` judge one photo."""
    # Imported here, so that `app.vision` and `tvacha predict` load without the web stack.
    from app.records.folder import using
    from app.records.prerequisites import check_database
    from app.settings import read_settings
    from app.vision.memory import take_turns_with_other_workers
    from app.web.assembly import assemble

    settings = settings or read_settings()
    check_database(settings)
    with ExitStack() as held:
        held.enter_context(using(settings.data_dir))
        app = assemble(settings, examiner, threads)
        app.extensions["data folder lock"] = held.pop_all()
    take_turns_with_other_workers(settings.data_dir)
    return app
