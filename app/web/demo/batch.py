"""Many photos in; a table, a CSV and, with labels, figures out. The server keeps nothing.

The page's script asks for a plan, then for each photo's row, and then for the report. Without it,
one request does all three.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from flask import Blueprint, abort, get_template_attribute, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from pydantic import ValidationError
from werkzeug.datastructures import FileStorage

from app.errors import SetupError
from app.findings import Finding
from app.vision.heatmap import overlay
from app.vision.photo import Pixels, read_photo, shrink
from app.web.demo import batch_rows
from app.web.demo.batch_rows import LONGEST_ROW, MOST_PHOTOS, Row, Truth
from app.web.demo.pictures import inline
from app.web.results import download
from app.web.services import services
from app.web.throttle import limit_batch

if TYPE_CHECKING:
    from app.training.evaluation.marks import Marks

blueprint = Blueprint("batch", __name__, url_prefix="/demo/batch")
MOST_A_REQUEST = 100
MEGABYTES_A_REQUEST = 200
_THUMBNAIL = 240


class Judged(NamedTuple):
    """Only an error has marks and pictures."""

    row: Row
    marks: Marks | None = None
    pictures: Sequence[str] = ()


@blueprint.url_value_preprocessor
def _allow_many_photos(endpoint: str | None, _values: object) -> None:
    """The only hook that runs before the CSRF check reads the form."""
    if endpoint == "batch.table":
        request.max_content_length = MEGABYTES_A_REQUEST * 1024 * 1024


@blueprint.route("", methods=["GET", "POST"])
def table() -> ResponseReturnValue:
    if request.method != "POST":
        return _page()
    files = [file for file in request.files.getlist("photos") if file.filename]
    if len(files) > MOST_A_REQUEST:
        abort(413)
    labels = request.files.get("labels") or next(filter(_is_folders_table, files), None)
    chosen = _plan([file.filename or "" for file in files], labels)
    judged = [
        _judge(files[at].filename or "", files[at].stream, truth) for at, truth in chosen.items()
    ]
    return _page(judged=judged, **_summary([each.row for each in judged]))


@blueprint.post("/plan")
def plan() -> ResponseReturnValue:
    limit_batch()
    chosen = _plan(request.form.getlist("name"), request.files.get("labels"))
    return [
        {"index": index, "truth": truth.model_dump_json() if truth else ""}
        for index, truth in chosen.items()
    ]


@blueprint.post("/row")
def row() -> ResponseReturnValue:
    """The script sends no photo for a file that is too large to be read."""
    sent, photo = request.form, request.files.get("photo")
    truth = Truth.model_validate_json(sent["truth"]) if sent["truth"] else None
    judged = _judge(sent["name"], photo.stream if photo else None, truth)
    return {name: _part(name)(judged) for name in ("table_row", "mistake")}


@blueprint.post("/report")
def report() -> ResponseReturnValue:
    limit_batch()
    return {"summary": _part("summary")(**_summary(_rows_sent()))}


@blueprint.post("/results.csv")
def as_csv() -> ResponseReturnValue:
    return download(batch_rows.as_csv(_rows_sent()), "tvacha-batch.csv", "text/csv")


@blueprint.errorhandler(SetupError)
def _unusable_labels(error: SetupError) -> ResponseReturnValue:
    return _problem(str(error)), 422


@blueprint.errorhandler(ValidationError)
def _unusable_row(_error: ValidationError) -> ResponseReturnValue:
    return _problem(gettext("The table on this page is damaged. Check the photos again.")), 400


@blueprint.errorhandler(413)
def _too_much(_error: Exception) -> ResponseReturnValue:
    message = gettext(
        "That is too much at once. Without JavaScript, choose at most %(few)s photos and "
        "%(megabytes)s MB. With it, choose at most %(many)s photos.",
        few=MOST_A_REQUEST,
        megabytes=MEGABYTES_A_REQUEST,
        many=MOST_PHOTOS,
    )
    return _problem(message), 413


def _problem(message: str) -> Any:
    from_a_form = request.endpoint in ("batch.table", "batch.as_csv")
    return _page(problem=message) if from_a_form else {"problem": message}


def _page(**shown: object) -> str:
    empty: dict[str, object] = {"problem": "", "judged": []}
    return render_template("demo/batch.html", **empty | shown)


def _part(name: str) -> Any:
    return get_template_attribute("demo/batch_parts.html", name)


def _is_folders_table(file: FileStorage) -> bool:
    return PurePosixPath(file.filename or "").parts[1:] == ("images.csv",)


def _plan(names: list[str], labels: FileStorage | None) -> dict[int, Truth | None]:
    """Which of the files to judge, with each one's label. A folder brings hidden files along."""
    from app.web.demo.batch_labels import truths_of

    if len(names) > MOST_PHOTOS:
        abort(413)
    photos = {
        index: name
        for index, name in enumerate(names)
        if "/." not in name and not name.lower().endswith(".csv")
    }
    if not photos:
        raise SetupError(gettext("Choose some photos, or a folder of them."))
    return dict(zip(photos, truths_of(list(photos.values()), labels), strict=True))


def _judge(name: str, photo: IO[bytes] | None, truth: Truth | None) -> Judged:
    from app.training.evaluation.marks import mark

    limit_batch()
    too_large = Finding(status="unreadable", problem="too_large"), None
    finding, pixels = services().screener.screen(photo) if photo else too_large
    brief = finding.model_copy(update={"heat": [], "measurements": None})
    row = Row(file=name, finding=brief, truth=truth)
    if truth and photo and finding.status != "unreadable":
        marks = mark(truth.label, truth.source, finding)
        if marks.wrong:
            shown = read_photo(photo) if pixels is None else pixels
            return Judged(row, marks, _pictures(shown, finding))
    return Judged(row)


def _pictures(pixels: Pixels, finding: Finding) -> list[str]:
    small = shrink(pixels, _THUMBNAIL)
    return [inline(small), *([inline(overlay(small, finding.heat))] if finding.heat else [])]


def _summary(rows: list[Row]) -> dict[str, Any]:
    from app.web.demo.batch_labels import report_of

    return {
        "totals": Counter(row.finding.urgency for row in rows),
        "unlabelled": sum(row.truth is None for row in rows),
        "report": report_of(rows, services().screener.examiner.card.mix),
    }


def _rows_sent() -> list[Row]:
    sent = request.form.getlist("row")
    if len(sent) > MOST_PHOTOS or any(len(row) > LONGEST_ROW for row in sent):
        abort(413)
    return [Row.model_validate_json(row) for row in sent]
