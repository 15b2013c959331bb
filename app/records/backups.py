"""One file that holds the SQLite database and the secret key, made and restored while serving."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic.script import ScriptDirectory
from flask_migrate import upgrade

from app.errors import SetupError
from app.paths import ROOT
from app.records.database import BUSY_SECONDS, db, scrub_log
from app.records.keys import save_secret_key, secret_key
from app.records.tables import now


def back_up(target: Path, data_dir: Path) -> None:
    """The key is kept because a patient without an account has only a cookie signed with it."""
    if target.exists():
        raise SetupError(f"{target} already exists. Choose a new name.")
    with TemporaryDirectory(dir=target.parent) as folder, closing(_live()) as live:
        unfinished = Path(folder, target.name)
        unfinished.touch(mode=0o600)
        live.execute("VACUUM INTO ?", [str(unfinished)])
        with closing(sqlite3.connect(unfinished)) as copy, copy:
            copy.execute("CREATE TABLE backup_key AS SELECT ? AS key", [secret_key(data_dir)])
        unfinished.replace(target)


def restore(source: Path, data_dir: Path) -> tuple[Path, bool]:
    """Replace every record. Returns a backup of those replaced, and whether the key changed."""
    replaced = data_dir / f"before-restore-{now():%Y%m%d-%H%M%S-%f}.db"
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as backup:
        key = _checked_key(backup, source)
        back_up(replaced, data_dir)
        with closing(_live()) as live:
            live.execute("BEGIN IMMEDIATE").execute(
                "COMMIT"
            )  # backup() would wait on a lock for ever.
            backup.backup(live)
            live.execute("DROP TABLE backup_key")
    upgrade()
    scrub_log()
    changed = key != secret_key(data_dir)
    save_secret_key(data_dir, key)
    return replaced, changed


def _live() -> sqlite3.Connection:
    if db.engine.name != "sqlite":
        raise SetupError("This database is PostgreSQL. Use pg_dump and pg_restore.")
    return sqlite3.connect(str(db.engine.url.database), timeout=BUSY_SECONDS)


def _checked_key(backup: sqlite3.Connection, source: Path) -> str:
    try:
        [(health,)] = backup.execute("PRAGMA integrity_check(1)")
        [(key, revision)] = backup.execute(
            "SELECT key, version_num FROM backup_key, alembic_version"
        )
    except (sqlite3.DatabaseError, ValueError) as error:
        raise SetupError(f"{source} is not a whole Tvacha backup. Nothing was changed.") from error
    if health != "ok":
        raise SetupError(f"{source} is damaged. Nothing was changed.")
    known = ScriptDirectory(ROOT / "migrations").walk_revisions()
    if revision not in [script.revision for script in known]:
        raise SetupError(f"{source} is from a newer Tvacha. Upgrade first. Nothing was changed.")
    return str(key)
