"""All the care data, checked once at start-up, and the choice of what to tell a patient."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from app.care.content import Condition, Conditions, Rashes, Sources, Statement, read_yaml
from app.care.costs import CostFile, Costs, price_plans
from app.care.differential import DISEASES
from app.care.prices import read_prices
from app.care.triage import Urgency
from app.errors import SetupError
from app.paths import CARE_DATA


@dataclass(frozen=True)
class Guidance:
    """`cautious` means that the advice and costs are those of a spot that needs ruling out."""

    condition: Condition | None
    advice: list[Statement]
    costs: Costs
    cautious: bool


class CareGuide:
    def __init__(self, folder: Path, labels: Iterable[str]) -> None:
        """A file in `folder` replaces the one that ships with Tvacha."""
        if not folder.is_dir():
            raise SetupError(f"The care folder {folder} does not exist.")

        def file(name: str) -> Path:
            return folder / name if (folder / name).exists() else CARE_DATA / name

        self.sources = read_yaml(file("sources.yaml"), Sources, {}).sources
        self.spots = read_yaml(file("conditions.yaml"), Conditions, self.sources)
        self.rashes = read_yaml(file("rashes.yaml"), Rashes, self.sources)
        cost_file = read_yaml(file("costs.yaml"), CostFile, self.sources)
        self.rules = cost_file.rules
        self.costs = price_plans(cost_file, read_prices(file("prices.csv")))
        _require(DISEASES, self.rashes.rashes, file("rashes.yaml"))
        _require(labels, self.spots.conditions, file("conditions.yaml"))
        _require([*self.spots.conditions, "suspicious", "rash"], self.costs, file("costs.yaml"))

    def guidance(self, label: str | None, urgency: Urgency) -> Guidance:
        """Advice follows the urgency: a harmless label never softens a raised one."""
        condition = self.spots.conditions[label] if label else None
        if label and condition and urgency.rank <= condition.advice_covers.rank:
            return Guidance(condition, condition.advice, self.costs[label], cautious=False)
        return Guidance(condition, self.spots.suspicious, self.costs["suspicious"], cautious=True)


def _require(names: Iterable[str], present: Iterable[str], path: Path) -> None:
    if missing := sorted(set(names) - set(present)):
        raise SetupError(f"{path} has nothing for {', '.join(missing)}.")
