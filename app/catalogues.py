"""The translations. `python -m app.catalogues [LANGUAGE...]` collects and compiles them."""

import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message, extract, mofile, pofile
from babel.messages.frontend import parse_mapping_cfg

from app.paths import ROOT

FOLDER = ROOT / "translations"
STAFF_ONLY = "Staff and evaluators only"
_TEMPLATE = FOLDER / "messages.pot"
_KEYWORDS = extract.DEFAULT_KEYWORDS | {"lazy_gettext": None, "translatable": None}
_HEADER: dict[str, Any] = {
    "header_comment": "# Model-translated; no person has checked it.",
    "project": "Tvacha",
    "version": version("tvacha"),
    "msgid_bugs_address": "none",
    "last_translator": "Model-translated",
    "language_team": "none",
}
_FOR_STAFF = (
    *("app/web/clinic/", "app/web/demo/", "templates/clinic/", "templates/demo/"),
    *("app/methods/", "app/training/", "app/samples.py"),
)
_BUT_FOR_PATIENTS = (
    *("app/web/clinic/kiosk.py", "templates/clinic/kiosk/"),
    *("app/web/clinic/camp.py", "templates/clinic/camp/"),
    *("templates/clinic/consent.html", "templates/clinic/parts.html"),
    *("app/web/clinic/person_form.py", "templates/clinic/person_fields.html"),
)


def for_staff(path: str) -> bool:
    """Whether no patient sees what this source file says."""
    return path.startswith(_FOR_STAFF) and not path.startswith(_BUT_FOR_PATIENTS)


@cache
def languages() -> tuple[str, ...]:
    compiled = FOLDER.glob("*/LC_MESSAGES/messages.mo")
    return ("en", *sorted(path.parents[1].name for path in compiled))


@cache
def staff_languages() -> tuple[str, ...]:
    """Those that lack no message, so that no staff page is half-translated."""
    template = collected()
    return tuple(code for code in languages() if code == "en" or not missing(code, template))


def collected() -> Catalog:
    return _read(_TEMPLATE)


def compiled(code: str) -> Catalog:
    with _path(code, "mo").open("rb") as file:
        return mofile.read_mo(file)


def missing(code: str, template: Catalog) -> list[Message]:
    translated = compiled(code)
    return [message for message in template if message.id and message.id not in translated]


def collect() -> Catalog:
    """Every message in the code, the templates and the data files."""
    with (FOLDER / "babel.cfg").open() as file:
        methods, options = parse_mapping_cfg(file)
    only_staff: dict[str, bool] = {}
    for path, _, text, *_ in extract.extract_from_dir(ROOT, methods, options, _KEYWORDS):
        only_staff[str(text)] = only_staff.get(str(text), True) and for_staff(path)
    template = Catalog()
    for text, staff in only_staff.items():
        template.add(text, auto_comments=[STAFF_ONLY] if staff else [])
    return template


def update(code: str, template: Catalog) -> None:
    """A language that has no catalogue gets an empty one."""
    path = _path(code, "po")
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue = _read(path) if path.exists() else Catalog(code, fuzzy=False, **_HEADER)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    _write(path, catalogue)
    with _path(code, "mo").open("wb") as file:
        mofile.write_mo(file, catalogue, use_fuzzy=False)


def main(codes: list[str]) -> None:
    template = collect()
    _write(_TEMPLATE, template, header=False)
    for code in codes or [path.parents[1].name for path in FOLDER.glob("*/*/messages.po")]:
        update(code, template)
        lacks = [bool(message.auto_comments) for message in missing(code, template)]
        print(f"{code} lacks {lacks.count(False)} for patients and {lacks.count(True)} for staff.")


def _path(code: str, suffix: str) -> Path:
    return FOLDER / code / "LC_MESSAGES" / f"messages.{suffix}"


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def _write(path: Path, catalogue: Catalog, *, header: bool = True) -> None:
    with path.open("wb") as file:
        pofile.write_po(
            file, catalogue, 0, omit_header=not header, sort_output=True, ignore_obsolete=True
        )


if __name__ == "__main__":
    main(sys.argv[1:])
