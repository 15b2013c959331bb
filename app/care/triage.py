"""How soon to see a doctor, as the patient's answers decide it."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum


class Urgency(StrEnum):
    ROUTINE = "routine"
    SOON = "soon"
    URGENT = "urgent"
    TODAY = "today"
    EMERGENCY = "emergency"

    @property
    def rank(self) -> int:
        return list(Urgency).index(self)


def most_urgent(*levels: Urgency | None) -> Urgency | None:
    return max(filter(None, levels), key=lambda level: level.rank, default=None)


# The weighted 7-point checklist, as in NICE NG12.
CHECKLIST = {"grown": 2, "shape": 2, "colour": 2, "wide": 1, "inflamed": 1, "oozing": 1, "itch": 1}
REFERRAL_SCORE = 3
SIGNS = (*CHECKLIST, "not_healing", "changed")
SITES = ("head_neck", "trunk", "arm", "leg", "palm", "sole", "nail", "mouth_genital")
_ACRAL = ("palm", "sole", "nail")


@dataclass(frozen=True)
class Answers:
    """Only what was ticked is known: a sign that is left out is not a "no"."""

    site: str | None = None
    signs: tuple[str, ...] = ()

    @property
    def score(self) -> int:
        return sum(points for sign, points in CHECKLIST.items() if sign in self.signs)

    @property
    def concerns(self) -> dict[str, Urgency]:
        """Each rule that these answers meet, with the urgency that it sets."""
        changing = not {"grown", "changed"}.isdisjoint(self.signs)
        rules = (
            ("checklist", self.score >= REFERRAL_SCORE, Urgency.URGENT),
            ("not_healing", "not_healing" in self.signs, Urgency.URGENT),
            ("acral_change", changing and self.site in _ACRAL, Urgency.URGENT),
            ("changing", changing and self.site not in _ACRAL, Urgency.SOON),
            # The model has seen almost nothing from these sites, so it may not reassure.
            ("unseen_site", self.site in (*_ACRAL, "mouth_genital"), Urgency.SOON),
        )
        return {name: urgency for name, met, urgency in rules if met}

    @property
    def urgency(self) -> Urgency | None:
        return most_urgent(*self.concerns.values())


def rash_urgency(ticked: Collection[Urgency]) -> Urgency:
    """No photo is judged for a rash, so the least advice is still to have it seen."""
    return most_urgent(*ticked) or Urgency.SOON
