import io
import shutil

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.errors import SetupError
from app.findings import judged
from app.paths import ROOT
from app.training.data.datasets import read_samples
from app.training.data.scenes import plain_skin
from app.training.evaluation.measuring import stratified
from app.vision import drawing, quality
from app.vision.card import HEAD_FILE, ONNX_FILE, ModelCard
from app.vision.closer import Outline
from app.vision.head import Reading
from app.vision.labels import CONDITIONS, KINDS
from app.vision.measurements import measure
from app.vision.model import Model, glance
from app.vision.photo import read_photo
from tests.pictures import saved

SPOT = drawing.draw_spot()
SKINS = [drawing.LIGHT_SKIN, drawing.BROWN_SKIN, drawing.DARK_SKIN]


def reading(kind="camera", novelty=0, rashes=None, **chances):
    return Reading(dict.fromkeys(CONDITIONS, 0) | chances, rashes or {}, 0, 0, novelty, kind)


@pytest.mark.parametrize(
    ("pixels", "status", "problem"),
    [
        (drawing.draw_house(), "not_skin", "not_skin"),
        *[(drawing.draw_skin(skin), "retake", "no_spot") for skin in SKINS],
        (SPOT // 12, "retake", "too_dark"),
        (255 - (255 - SPOT) // 20, "retake", "too_bright"),
        (cv2.GaussianBlur(SPOT, (0, 0), 16), "retake", "blurred"),
        (SPOT[::8, ::8], "retake", "too_small"),
    ],
)
def test_an_unusable_photo_gets_a_reason_and_no_disease(screener, pixels, status, problem):
    finding, kept = screener.screen(io.BytesIO(saved(pixels, "PNG")))
    summary = screener.advise([finding]).summary("photo")
    assert (summary["status"], summary["reason"], kept) == (status, problem, None)
    assert not {"label", "probabilities", "urgency"} & set(summary)


def test_real_skin_beside_a_mole_gets_no_spot_found(shared, screener):
    val = [s for s in read_samples(shared) if (s.split, s.kind, s.label) == ("val", "camera", "nv")]
    skins = [plain_skin(read_photo(sample.path), 256, 1) for sample in val[::5]]
    problems = [screener.screen(io.BytesIO(saved(skin)))[0].problem for skin in skins]
    assert problems.count("no_spot") >= 0.9 * len(problems) > 0


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize("size", [(300, 225), (1500, 2000)])
def test_a_spot_is_judged_and_found_at_every_tone_and_size(screener, skin, size):
    finding, _ = screener.screen(io.BytesIO(saved(drawing.draw_spot(skin, size=size), quality=92)))
    assert sum(finding.probabilities.values()) == pytest.approx(1, abs=1e-3)
    assert finding.label == finding.ranked[0][0]
    assert finding.measurements.relative_diameter == pytest.approx(0.45, abs=0.12)


def peak_of(heat):
    """As x and y from 0 to 1."""
    return (np.array(np.unravel_index(np.argmax(heat), np.shape(heat)))[::-1] + 0.5) / len(heat)


def test_a_small_spot_in_a_wide_field_is_seen_from_nearer(screener):
    wide = drawing.draw_spot(size=(1500, 1100), radius=0.03)[:768, :1024]
    finding = screener.examiner.examine(wide).finding
    assert len(finding.heat) > 8
    assert peak_of(finding.heat) == pytest.approx((750 / 1024, 550 / 768), abs=0.05)
    assert finding.measurements.relative_diameter == pytest.approx(74 / 768, abs=0.03)


def test_the_heat_map_and_outline_follow_an_off_centre_spot(screener):
    finding, _ = screener.screen(
        io.BytesIO(saved(drawing.draw_spot(size=(900, 800), radius=0.1)[250:, 300:]))
    )
    assert peak_of(finding.heat) == pytest.approx((0.25, 0.27), abs=0.12)
    assert np.mean(finding.measurements.outline, 0) == pytest.approx((0.25, 0.27), abs=0.06)


@given(st.integers(8, 300), st.integers(8, 300), st.integers(0, 31), st.integers(0, 31))
def test_the_tight_view_is_a_square_of_the_photo_that_holds_the_spot(height, width, row, column):
    mask, photo = np.full((32, 32), -1, np.float32), np.zeros((height, width, 3), np.uint8)
    mask[row, column] = 9
    photo[int((row + 0.5) * height / 32), int((column + 0.5) * width / 32)] = 255
    view = Outline.of(mask, photo).tight_window().cut(photo)
    assert view.shape[0] == view.shape[1] < min(height, width)
    assert view.max() == 255


def test_the_tight_view_changes_only_the_hybrids_opinion_and_only_if_the_card_asks(screener):
    model = screener.examiner.model
    once, twice = (glance(model.hybrid, model.encoder, share, SPOT).features for share in (0, 0.7))
    assert np.array_equal(once[-9:], model.hybrid.look(SPOT).logits[:9])
    assert np.array_equal(once[:-9], twice[:-9])
    assert abs(once[-9:] - twice[-9:]).max() > 0.1
    earlier = model.card.model_dump(exclude={"tight_share"})
    assert ModelCard(**earlier).tight_share == 0


def test_good_light_on_very_dark_skin_is_not_too_dark():
    assert quality.flaw(drawing.draw_spot((58, 40, 32))) is None


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("chances", "expected"),
    [
        ({"nv": 0.55, "mel": 0.30, "bkl": 0.15}, "urgent"),
        ({"scc": 0.6, "bcc": 0.4}, "urgent"),
        ({"bcc": 1}, "soon"),
        ({"nv": 0.8, "bcc": 0.2}, "soon"),
        ({"nv": 0.93, "mel": 0.07}, "soon"),
        ({"akiec": 1}, "soon"),
        ({"other": 1}, "soon"),
        ({"nv": 1, "novelty": 0.5}, "soon"),
        ({"other": 1, "rashes": {"nail": 1}}, "soon"),
        ({"other": 0.7, "mel": 0.3, "rashes": {"nail": 0.7}}, "urgent"),
        ({"nv": 1}, "routine"),
    ],
)
def test_urgency_is_decided_apart_from_the_top_class(screener, kind, chances, expected):
    assert judged(reading(kind, **chances), screener.examiner.card.thresholds).urgency == expected


@given(
    st.lists(st.floats(0.001, 1), min_size=9, max_size=9), st.floats(0, 1), st.sampled_from(KINDS)
)
def test_more_chance_of_melanoma_never_lowers_the_urgency(screener, weights, moved, kind):
    chances = dict(
        zip(CONDITIONS, np.array(weights) ** 6 / sum(np.array(weights) ** 6), strict=True)
    )
    worse = chances | {
        "mel": chances["mel"] + moved * chances["nv"],
        "nv": (1 - moved) * chances["nv"],
    }
    before, after = (
        judged(reading(kind, **each), screener.examiner.card.thresholds)
        for each in (chances, worse)
    )
    assert after.urgency.rank >= before.urgency.rank
    if before.urgency == "routine":
        assert before.cancer_probability < 0.2


def findings_of(screener, shared, labels, count, source=""):
    listed = read_samples(shared / "more-clinics.csv")
    val = [s for s in listed if s.split == "val" and s.label in labels and source in s.source]
    return [screener.screen(sample.path)[0] for sample in stratified(val, count)]


def test_real_rashes_and_nails_are_recognised_and_never_reassured(shared, screener):
    rashes = findings_of(screener, shared, ("acne", "folliculitis", "eczema"), 12)
    nails = findings_of(screener, shared, ("nail",), 3)
    assert sum(each.looks_like in ("pimples", "scaly_rash") for each in rashes) >= 7
    assert [(each.label, each.looks_like) for each in nails] == [("other", "nail")] * 3
    assert "routine" not in {each.urgency for each in rashes + nails}


def test_real_palms_and_soles_are_told_apart(shared, screener):
    melanomas, moles = (findings_of(screener, shared, [c], 10, "london") for c in ("mel", "nv"))
    assert sum(each.urgency in ("soon", "urgent") for each in melanomas) >= 9
    assert sum(each.urgency == "routine" for each in moles) >= 5


def test_a_melanoma_gets_the_same_advice_however_it_is_sent(shared, screener):
    names = ("plain.jpg", "letterbox.jpg", "screenshot.jpg", "hdr-pq.heic", "dermoscopy.dcm")
    screened = [screener.screen(shared / "as-sent" / name) for name in names]
    assert {finding.urgency for finding, _ in screened} == {"urgent"}
    assert [kept.shape[1] / len(kept) for _, kept in screened] == pytest.approx(
        [4 / 3] * 5, abs=0.02
    )


def test_a_sharp_original_looks_to_the_encoder_like_its_small_copy(shared, screener):
    originals = sorted((shared / "originals").iterdir())[:4]
    copies = [shared / "images" / "milk10k" / f"{path.stem}.avif" for path in originals]
    sharp, small = (
        np.array([screener.examiner.model.encoder.features(read_photo(path)) for path in paths])
        for paths in (originals, copies)
    )
    assert np.mean((sharp - small) ** 2) < 0.3 * small.var(0, ddof=1).mean()


def test_a_model_folder_without_an_encoder_names_its_upgrade(tmp_path):
    (tmp_path / "tvacha.keras").touch()
    with pytest.raises(SetupError, match="tvacha train --data DATA --keep-networks"):
        Model(tmp_path)


@pytest.mark.parametrize("name", [ONNX_FILE, HEAD_FILE, "encoder-2.bin"])
def test_an_altered_or_missing_model_file_is_named(tmp_path, name):
    shutil.copytree(ROOT / "models", tmp_path, dirs_exist_ok=True)
    with (tmp_path / name).open("r+b") as file:
        file.write(b"x")
    with pytest.raises(SetupError, match=f"{name} is not the file"):
        Model(tmp_path)
    (tmp_path / name).unlink()
    with pytest.raises(SetupError, match=f"{name} is missing"):
        Model(tmp_path)


def test_measurements_of_known_shapes():
    photo = np.full((200, 300, 3), 120, np.uint8)
    disc = cv2.circle(np.zeros((200, 300), np.uint8), (150, 100), 50, 1, -1)
    ellipse = cv2.ellipse(np.zeros_like(disc), (120, 90), (70, 30), 35, 0, 360, 1, -1)
    hook = cv2.polylines(
        np.zeros_like(disc), [np.array([(60, 30), (60, 160), (130, 160), (110, 130)])], False, 1, 20
    )
    round_one = measure(photo, disc)
    assert round_one.border_irregularity == pytest.approx(1, abs=0.03)
    assert round_one.relative_diameter == pytest.approx(0.5, abs=0.01)
    assert round_one.colour_variation == 0
    assert measure(photo, ellipse).asymmetry < 0.03 < 0.3 < measure(photo, hook).asymmetry
    assert measure(photo, hook).border_irregularity > 2
    photo[:, 150:] = 0
    assert measure(photo, disc).colour_variation == pytest.approx(25, abs=1)
    assert measure(photo, np.zeros_like(disc)) is None
