"""Running a server: serve, staff, tokens, backups."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from app.settings import Settings


@contextmanager
def database(*, create: bool = False) -> Iterator[Settings]:
    """The migrated database, without the model or the pages."""
    from flask import Flask
    from sqlalchemy.exc import DatabaseError

    from app.records.backups import require_database
    from app.records.database import db, open_database
    from app.records.folder import using
    from app.records.prerequisites import check_database
    from app.settings import read_settings

    settings, app = read_settings(), Flask("tvacha")
    check_database(settings)
    if not create:
        require_database(settings)
    with using(settings.data_dir):
        open_database(app, settings)
        with app.app_context():
            try:
                yield settings
            except DatabaseError as error:
                raise click.ClickException(
                    f"The database failed: {getattr(error, 'orig', error)}"
                ) from error
            finally:
                db.session.remove()
                db.engine.dispose()


@click.command()
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--workers", type=click.IntRange(1), help="One a core by default.")
def serve(port: int, host: str, workers: int | None) -> None:
    """Migrate the database, then serve with gunicorn."""
    from app.records.folder import using
    from app.web.server import check_files, run_server

    with database(create=True) as settings:
        check_files(settings)
    with using(settings.data_dir):
        run_server(settings, host, port, workers)


@click.group()
def staff() -> None:
    """Logins for a clinic's staff."""


@staff.command("create")
@click.argument("username")
@click.password_option()
def create_staff(username: str, password: str) -> None:
    """Make a login for /clinic."""
    from app.records import accounts

    if not 0 < len(username.strip()) <= accounts.LONGEST_NAME:
        raise click.ClickException(f"Use a username of 1 to {accounts.LONGEST_NAME} characters.")
    if len(password) < accounts.LEAST_PASSWORD:
        raise click.ClickException(
            f"Use a password of at least {accounts.LEAST_PASSWORD} characters."
        )
    with database(create=True):
        try:
            accounts.create_staff(username=username, password=password)
        except accounts.UsernameTakenError as error:
            raise click.ClickException(f"{username} already exists. Remove it first.") from error
    click.echo(f"{username} can now sign in at /clinic.")


@staff.command("list")
def list_staff() -> None:
    """List the logins."""
    from app.records import accounts

    with database():
        for member in accounts.list_staff():
            click.echo(member.username)


@staff.command("remove")
@click.argument("username")
def remove_staff(username: str) -> None:
    """Remove a login and sign it out."""
    from app.records import accounts

    with database():
        if not accounts.remove_staff(username):
            raise click.ClickException(f"There is no login named {username}.")


@staff.command("log")
@click.option("--last", default=200, show_default=True, type=click.IntRange(1))
def staff_log(last: int) -> None:
    """Print who viewed what as CSV, newest first."""
    from app.records.staff_log import latest_views
    from app.spreadsheets import write_csv

    with database():
        rows = [(view.at, view.username, view.action, view.ticket) for view in latest_views(last)]
    click.echo(write_csv(("time_utc", "username", "action", "ticket"), rows), nl=False)


@click.group()
def token() -> None:
    """Device tokens for the API."""


@token.command("create")
@click.argument("name")
def create_token(name: str) -> None:
    """Print a new token. It is shown only once."""
    from app.records import tokens

    with database(create=True):
        click.echo(f"Token for {name}: {tokens.create_token(name)}")


@token.command("list")
def list_tokens() -> None:
    """List the tokens' names."""
    from app.records import tokens

    with database():
        for each in tokens.list_tokens():
            click.echo(
                f"{each.name}\t{each.created_at:%Y-%m-%d}\t{'revoked' if each.revoked else 'live'}"
            )


@token.command("revoke")
@click.argument("name")
@click.option("--delete-checks", is_flag=True, help="Also delete its checks and photos.")
def revoke_token(name: str, delete_checks: bool) -> None:
    """Revoke every token of that name."""
    from app.records import tokens

    with database():
        if not tokens.revoke_tokens(name, delete_checks=delete_checks):
            raise click.ClickException(f"There is no token named {name}.")
    click.echo(f"Revoked {name}.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the SQLite database and the secret key to one file. The server may be running."""
    from app.records.backups import back_up
    from app.settings import read_settings

    settings = read_settings()
    checks = back_up(file, settings)
    click.echo(
        f"Saved {file}, from {settings.data_dir}. Checks: {checks:,}. "
        "It holds patients' photos: keep it private."
    )


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Replace the records with a backup's. Stop the server first.

    What was deleted or revoked since the backup stays so.
    """
    import sqlite3

    from app.records import backups
    from app.records.prerequisites import check_database
    from app.settings import read_settings

    settings = read_settings()
    check_database(settings)
    try:
        done = backups.restore(file, settings)
    except sqlite3.DatabaseError as error:
        raise click.ClickException(f"The restore failed: {error}. No record changed.") from error
    click.echo(f"Restored {file} to {done.database}.")
    if done.replaced:
        click.echo(f"The records it replaced are in {done.replaced}: delete that when sure.")
    if done.forgetful:
        cause = "was damaged" if done.replaced else "did not exist"
        click.echo(
            f"The database here {cause}, so what was deleted or revoked after the backup may be "
            "back. Check `tvacha token list`, `tvacha staff list` and the kiosks."
        )
    if done.key_is_overridden:
        click.echo(
            "TVACHA_SECRET_KEY is not the backup's key. Set it as on the old server, or unset it, "
            "before you start: otherwise patients' and kiosks' cookies will not work."
        )


COMMANDS = [serve, staff, token, backup, restore]
