"""Measures the product, not just the network: photo intake, refusals, thresholds and all."""

import os
import zlib
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from tqdm import tqdm

from app.findings import Examiner, Finding
from app.training.data import scenes
from app.training.data.datasets import Example, Sample, load_examples
from app.training.evaluation.alterations import ALTERATIONS, AS_SENT, Alteration
from app.training.evaluation.outcomes import Mix, Outcome, Outcomes
from app.training.evaluation.statistics import Array
from app.training.evaluation.summary import summarise
from app.vision.heatmap import spread
from app.vision.labels import NOT_SKIN
from app.vision.photo import MAX_SIDE, resize

_CHUNK = 256


def evaluate(
    examiner: Examiner,
    samples: list[Sample],
    *,
    robustness: int = 0,
    alterations: Mapping[str, Alteration] = ALTERATIONS,
) -> dict[str, Any]:
    """`robustness` is how many of the photos are also judged under each of `alterations`."""
    to_alter = set(stratified([each for each in samples if each.label != NOT_SKIN], robustness))

    def judge(example: Example) -> dict[str, Outcome]:
        outcomes = {"unaltered": _outcome(examiner, example)}
        if example.sample in to_alter:
            for name, altered in _altered(example, alterations):
                outcomes[name] = _outcome(examiner, altered)
        return outcomes

    judged: list[dict[str, Outcome]] = []
    with (
        ThreadPoolExecutor(os.process_cpu_count()) as pool,
        tqdm(None, "Evaluating", len(samples), disable=None) as bar,
    ):
        # A chunk at a time, so that memory does not grow with the data.
        for start in range(0, len(samples), _CHUNK):
            for each in pool.map(judge, load_examples(samples[start : start + _CHUNK], MAX_SIDE)):
                judged.append(each)
                bar.update()

    plain = [each["unaltered"] for each in judged]
    read = {outcome.sample for outcome in plain}
    skipped = [Outcome(each, Finding(status="unreadable")) for each in samples if each not in read]
    altered = [each for each in judged if each["unaltered"].sample in to_alter]
    report = summarise(plain + skipped, examiner.card.mix)
    return report | (_robustness(altered, examiner.card.mix) if altered else {})


def stratified(samples: list[Sample], count: int) -> list[Sample]:
    """A seeded sample in which each source, kind and label keeps its share."""
    ordered = sorted(samples, key=lambda each: (each.source, each.kind, each.label, _seed(each)))
    count = min(count, len(ordered))
    return [ordered[int((number + 0.5) * len(ordered) / count)] for number in range(count)]


def _seed(sample: Sample) -> int:
    return zlib.crc32(os.fsencode(sample.path.name))


def _altered(
    example: Example, alterations: Mapping[str, Alteration]
) -> Iterator[tuple[str, Example]]:
    sample = example.sample
    for name, alter in alterations.items():
        rng = np.random.default_rng([_seed(sample), zlib.crc32(name.encode())])
        yield name, Example(sample, alter(example.pixels, rng), None)
    if scenes.has_plain_margin(example):
        yield "plain_skin", Example(sample, scenes.plain_skin(example.pixels, 256, 1), None)


def _outcome(examiner: Examiner, example: Example) -> Outcome:
    examined = examiner.examine(example.pixels)
    finding, trimmed = examined.finding, examined.pixels.shape != example.pixels.shape
    if example.mask is None or examined.outline is None or not finding.heat or trimmed:
        return Outcome(example.sample, finding)
    truth, (height, width) = example.mask > 127, example.mask.shape
    outline = resize(examined.outline, width, height) > 0
    dice = 2 * (outline & truth).sum() / max(1, int(outline.sum() + truth.sum()))
    peak = spread(finding.heat, width, height).argmax()
    return Outcome(example.sample, finding, dice, float(truth.flat[peak]))


def _robustness(judged: list[dict[str, Outcome]], mix: Mix) -> dict[str, Any]:
    def column(*names: str) -> list[Outcome]:
        return [each[name] for name in names for each in judged if name in each]

    plain = Outcomes(column("unaltered"), mix)
    rows = {"unaltered": plain.figures(plain.skin)}
    names = [name for name in judged[0] if name not in ("unaltered", "plain_skin")]
    for name in names:
        altered = Outcomes(column(name), mix)
        both = altered.harmless & altered.answered & plain.answered
        figures = {
            "urgency_changed": altered.bootstrap.share(_changed(plain, altered), altered.skin),
            "benign_cancer_shift": altered.bootstrap.mean(
                altered.cancer_score - plain.cancer_score, both
            ),
        }
        rows[name] = altered.figures(altered.skin)
        rows[name]["figures"] |= {key: figure for key, figure in figures.items() if figure}
    report: dict[str, Any] = {"robustness": rows}
    if as_sent := column(*(name for name in names if name in AS_SENT)):
        sent = Outcomes(as_sent)
        report["urgency_changed_as_sent"] = sent.bootstrap.share(_changed(plain, sent), sent.skin)
    if bare_skin := column("plain_skin"):
        bare = Outcomes(bare_skin)
        report["plain_skin_refused"] = bare.bootstrap.share(~bare.answered, bare.skin)
    return report


def _changed(plain: Outcomes, altered: Outcomes) -> Array:
    """`altered` holds the photos of `plain` in order, once or more. A new refusal is a change."""
    return np.asarray(altered.advice != np.resize(plain.advice, len(altered.advice)))
