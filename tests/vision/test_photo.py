import io
import itertools
import random

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms

from app.training.data.datasets import read_samples
from app.vision.drawing import draw_spot
from app.vision.photo import MAX_BYTES, MAX_SIDE, UnreadablePhotoError, read_photo, to_jpeg
from tests.pictures import png_claiming, saved

SPOT = draw_spot(size=(400, 300))
IMAGE = Image.fromarray(SPOT)
FORMATS = ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP"]
SMALL_FILES = {format: saved(SPOT[::4, ::4], format) for format in FORMATS}
STORED_AS = {2: "FLIP_LEFT_RIGHT", 3: "ROTATE_180", 4: "FLIP_TOP_BOTTOM", 5: "TRANSPOSE"}
STORED_AS |= {6: "ROTATE_90", 7: "TRANSVERSE", 8: "ROTATE_270"}


def read(data):
    return read_photo(io.BytesIO(data))


def difference(pixels, expected):
    return np.abs(pixels.astype(int) - expected).mean()


def reason(data):
    with pytest.raises(UnreadablePhotoError) as refusal:
        read(data)
    return refusal.value.reason


WAYS_TO_SAVE = {
    format: lambda format=format: saved(
        IMAGE, format, **({} if format == "TIFF" else {"quality": 95})
    )
    for format in FORMATS
}
WAYS_TO_SAVE |= {
    "alpha": lambda: saved(IMAGE.convert("RGBA"), "PNG"),
    "CMYK": lambda: saved(IMAGE.convert("CMYK"), quality=95),
    "progressive": lambda: saved(IMAGE, quality=95, progressive=True),
    "16-bit PNG": lambda: cv2.imencode(".png", SPOT[..., ::-1].astype(np.uint16) * 257)[
        1
    ].tobytes(),
    "16-bit TIFF": lambda: cv2.imencode(".tif", SPOT[..., ::-1].astype(np.uint16) * 257)[
        1
    ].tobytes(),
    "broken profile": lambda: saved(IMAGE, "PNG", icc_profile=b"not a profile"),
    "broken EXIF": lambda: saved(IMAGE, quality=95, exif=b"Exif\0\0nonsense"),
    "broken EXIF in PNG": lambda: saved(IMAGE, "PNG", exif=b"Exif\0\0nonsense"),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_the_same_photo_gets_the_same_answer_however_it_is_saved(way, screener):
    expected, _ = screener.screen(io.BytesIO(saved(IMAGE, "PNG")))
    finding, pixels = screener.screen(io.BytesIO(WAYS_TO_SAVE[way]()))
    assert difference(pixels, SPOT) < 2
    assert finding.label == expected.label
    tolerance = 0 if np.array_equal(pixels, SPOT) else 0.1
    assert finding.probabilities == pytest.approx(expected.probabilities, abs=tolerance)


@pytest.mark.slow
def test_a_lossy_save_moves_real_photos_answers_little(shared, screener):
    spots = [s for s in read_samples(shared) if s.split == "val" and s.label != "not_skin"]
    shifts, same_urgency = [], []
    for sample, format in zip(spots[::60], itertools.cycle(["JPEG", "WEBP"])):
        before, pixels = screener.screen(sample.path)
        after, _ = screener.screen(io.BytesIO(saved(pixels, format, quality=95)))
        shifts.append(abs(after.cancer_probability - before.cancer_probability))
        same_urgency.append(after.urgency == before.urgency)
    assert np.mean(shifts) < 0.03
    assert np.mean(same_urgency) >= 0.9


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF"])
@pytest.mark.parametrize("orientation", STORED_AS)
def test_orientation_is_applied(format, orientation):
    upright = IMAGE.crop((150, 100, 310, 220))
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = upright.transpose(Image.Transpose[STORED_AS[orientation]])
    assert difference(read(saved(stored, format, exif=exif.tobytes())), np.asarray(upright)) < 4


@pytest.mark.parametrize("format", ["PNG", "TIFF"])
def test_sixteen_bit_grey_keeps_its_shades(format):
    grey = SPOT[..., 1]
    assert difference(read(saved(grey.astype(np.uint16) * 257, format))[..., 0], grey) == 0


@pytest.mark.parametrize("mode", ["RGBA", "LA", "PA"])
def test_transparency_becomes_white(mode):
    clear = Image.new("RGBA", (8, 8), (10, 20, 30, 0)).convert(mode)
    assert read(saved(clear, "TIFF")).min() == 255


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "nclx"])
def test_a_wide_gamut_profile_is_applied(shared, format):
    with Image.open(shared / "formats" / "P3-sRGB-blue.jpg") as sample:
        profile = sample.info["icc_profile"]
    wide = ImageCms.profileToProfile(IMAGE, ImageCms.createProfile("sRGB"), io.BytesIO(profile))
    if format == "nclx":
        pixels = read(
            saved(np.asarray(wide), "HEIF", color_primaries=12, transfer_characteristics=13)
        )
    else:
        pixels = read(saved(wide, format, icc_profile=profile))
    assert abs(np.asarray(wide).mean((0, 1)) - SPOT.mean((0, 1))).max() > 4
    assert pixels.mean((0, 1)) == pytest.approx(SPOT.mean((0, 1)), abs=1.5)


def test_real_files_are_read_and_none_gets_a_disease(shared, screener):
    for path in (shared / "formats").iterdir():
        assert screener.screen(path)[0].status in ("not_skin", "retake"), path.name
    landscapes = [read_photo(path) for path in sorted((shared / "formats").glob("Landscape_*"))]
    assert max(difference(each, landscapes[0]) for each in landscapes) < 4


def test_a_stored_photo_is_small_and_has_no_metadata(shared):
    stored = Image.open(io.BytesIO(to_jpeg(read_photo(shared / "formats" / "IMG_5195.HEIC"))))
    assert max(stored.size) == MAX_SIDE
    assert [marker for marker, _ in stored.applist] == ["APP0"]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (lambda: b"", "empty"),
        (lambda: b"%PDF-1.7 a report", "not_a_photo"),
        (lambda: saved(IMAGE, "GIF"), "not_a_photo"),
        (lambda: saved(IMAGE) + bytes(MAX_BYTES), "too_large"),
        (lambda: png_claiming(11_000, 10_001), "too_many_pixels"),
    ],
)
def test_a_refusal_names_its_cause(data, expected):
    assert reason(data()) == expected


@pytest.mark.parametrize("format", FORMATS)
def test_half_a_file_is_never_judged(format):
    whole = saved(IMAGE, format)
    assert reason(whole[: len(whole) // 2]) in ("damaged", "not_a_photo")


@pytest.mark.parametrize("format", FORMATS)
@given(seed=st.integers(0, 2**32))
def test_a_mutated_file_is_read_or_refused_but_never_crashes(format, seed):
    rng, data = random.Random(seed), bytearray(SMALL_FILES[format])
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(min(len(data), rng.choice([60, 400, len(data)])))
        data[at : at + rng.randint(0, 2)] = rng.randbytes(rng.randint(1, 2))
    try:
        pixels = read(bytes(data))
    except UnreadablePhotoError:
        return
    assert (pixels.dtype, pixels.shape[2]) == (np.uint8, 3)
    assert 0 < min(pixels.shape[:2]) <= max(pixels.shape[:2]) <= MAX_SIDE
