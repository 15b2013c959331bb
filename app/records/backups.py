"""One file that holds the SQLite database and the secret key."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic.script import ScriptDirectory
from flask import Flask

from app.errors import SetupError
from app.paths import ROOT
from app.records.carry_over import CarryOver, sequences
from app.records.database import BUSY_SECONDS, database_url, db, open_database
from app.records.folder import InUseError, using, using_alone
from app.records.keys import SECRET_KEY_FILE, save_secret_key, secret_key
from app.records.tables import now
from app.settings import Settings

_LOGS = ("-wal", "-shm")
_SET_ASIDE = "before-restore-"
_FIRST_FORMAT = "0001"


@dataclass(frozen=True)
class Restored:
    """`forgetful`: deletions and revocations since the backup could not all be read."""

    database: Path
    replaced: Path | None
    forgetful: bool
    key_is_overridden: bool


def database_file(settings: Settings) -> Path | None:
    """None for PostgreSQL. A relative name is in Flask's instance folder."""
    url = database_url(settings)
    if url.get_backend_name() != "sqlite":
        return None
    return Path(Flask("tvacha").instance_path, url.database or "").resolve()


def require_database(settings: Settings) -> None:
    if (file := database_file(settings)) and not file.is_file():
        raise SetupError(
            f"There is no database at {file}. Give TVACHA_DATA_DIR the value that the server has."
        )


def back_up(target: Path, settings: Settings) -> int:
    """Returns the number of checks. The database is not migrated, and may be serving."""
    live = _sqlite_file(settings)
    require_database(settings)
    if target.exists():
        raise SetupError(f"{target} already exists. Choose a new name.")
    if not target.parent.is_dir():
        raise SetupError(f"There is no folder {target.parent}.")
    with using(settings.data_dir):
        try:
            return _copy(live, target, settings.secret_key or secret_key(settings.data_dir))
        except sqlite3.DatabaseError as error:
            raise SetupError(f"{live} could not be backed up: {error}.") from error


def restore(source: Path, settings: Settings) -> Restored:
    """The backup is made ready beside the database, and takes its place in one step."""
    live = _sqlite_file(settings)
    key, revision = _checked(source)
    with using_alone(settings.data_dir), TemporaryDirectory(dir=live.parent) as folder:
        _refuse_if_open(live)
        own_keys = [settings.secret_key, _stored_key(settings.data_dir)]
        never_restored = not any(settings.data_dir.glob(f"{_SET_ASIDE}*"))
        ready = Path(folder, "tvacha.db")
        shutil.copyfile(source, ready)
        ready.chmod(0o600)
        with closing(_connect(ready)) as database:
            backed_up = sequences(database)
            database.execute("DROP TABLE backup_key")
        _migrate(ready, settings)
        replaced = _set_aside(live, settings.data_dir, next(filter(None, own_keys), key))
        with closing(_connect(ready)) as database, closing(_salvage(live, settings)) as old:
            database.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            with database:
                carried = CarryOver(database, old)
                infer = revision == _FIRST_FORMAT and key in own_keys and never_restored
                carried.apply(backed_up, infer_erasures=infer)
        _install(ready, live, key, settings.data_dir)
    overridden = bool(settings.secret_key) and key not in own_keys
    return Restored(live, replaced, bool(carried.unread), overridden)


def _sqlite_file(settings: Settings) -> Path:
    if not (file := database_file(settings)):
        raise SetupError("This database is PostgreSQL. Use pg_dump and pg_restore.")
    return file


def _connect(file: Path, mode: str = "rw") -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode={mode}", timeout=BUSY_SECONDS, uri=True)


def _copy(live: Path, target: Path, key: str) -> int:
    """The key is kept because a patient without an account has only a cookie signed with it."""
    with TemporaryDirectory(dir=target.parent) as folder, closing(_connect(live)) as database:
        unfinished = Path(folder, target.name)
        unfinished.touch(mode=0o600)
        database.execute("VACUUM INTO ?", [str(unfinished)])
        with closing(_connect(unfinished)) as copy, copy:
            [(checks,)] = copy.execute("SELECT count(*) FROM checks")
            copy.execute("CREATE TABLE backup_key AS SELECT ? AS key", [key])
        unfinished.replace(target)
    return int(checks)


def _checked(source: Path) -> tuple[str, str]:
    """A backup's key and format."""
    try:
        with closing(_connect(source, "ro")) as backup:
            [(health,)] = backup.execute("PRAGMA integrity_check(1)")
            [(key, revision)] = backup.execute(
                "SELECT key, version_num FROM backup_key, alembic_version"
            )
    except (sqlite3.DatabaseError, ValueError) as error:
        raise SetupError(f"{source} is not a whole Tvacha backup. Nothing was changed.") from error
    if health != "ok":
        raise SetupError(f"{source} is damaged. Nothing was changed.")
    if revision not in _formats():
        raise SetupError(f"{source} is from a newer Tvacha. Upgrade first. Nothing was changed.")
    return key, revision


def _formats() -> list[str]:
    return [script.revision for script in ScriptDirectory(ROOT / "migrations").walk_revisions()]


def _refuse_if_open(live: Path) -> None:
    """For programs that do not lock the folder, such as an older Tvacha that is still serving."""
    try:
        with closing(_connect(live)) as database:
            database.executescript("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE")
            database.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode % 256 == sqlite3.SQLITE_BUSY:
            raise InUseError from error


def _stored_key(data_dir: Path) -> str | None:
    with suppress(SetupError):
        return secret_key(data_dir) if (data_dir / SECRET_KEY_FILE).exists() else None
    return None


def _migrate(file: Path, settings: Settings) -> None:
    app = Flask("tvacha")
    try:
        open_database(app, settings.model_copy(update={"database_url": f"sqlite:///{file}"}))
    finally:
        with app.app_context():
            db.engine.dispose()


def _set_aside(live: Path, data_dir: Path, key: str) -> Path | None:
    """As a backup or, if it is too damaged for that, byte for byte."""
    if not live.exists():
        return None
    target = data_dir / f"{_SET_ASIDE}{now():%Y%m%d-%H%M%S-%f}.db"
    try:
        _copy(live, target, key)
    except sqlite3.DatabaseError:
        target = target.with_suffix(".damaged")
        for log in ("", *_LOGS):
            with suppress(FileNotFoundError):
                shutil.copy(f"{live}{log}", f"{target}{log}")
    return target


def _salvage(live: Path, settings: Settings) -> sqlite3.Connection:
    """The replaced database, in today's format if its state allows."""
    if not live.exists():
        return sqlite3.connect(":memory:")
    with suppress(sqlite3.DatabaseError, SetupError, ValueError):
        with closing(_connect(live)) as database:
            [(revision,)] = database.execute("SELECT version_num FROM alembic_version")
        if revision in _formats()[1:]:
            _migrate(live, settings)
    database = _connect(live)
    with suppress(sqlite3.DatabaseError):
        database.execute("PRAGMA writable_schema = ON")  # It also reads a file that was cut short.
    return database


def _install(ready: Path, live: Path, key: str, data_dir: Path) -> None:
    save_secret_key(data_dir, key)
    for log in _LOGS:
        Path(f"{live}{log}").unlink(missing_ok=True)
    ready.replace(live)
    if os.geteuid() == 0:  # After `sudo tvacha restore`, the server must still be able to write.
        owner = data_dir.stat()
        made = (*data_dir.glob(f"{_SET_ASIDE}*"), *data_dir.glob("*.lock"))
        for file in (live, data_dir / SECRET_KEY_FILE, *made):
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
