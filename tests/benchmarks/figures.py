import statistics
from dataclasses import dataclass


@dataclass
class Figure:
    name: str
    ours: float
    against: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    goal: float | None = None

    @property
    def ratio(self):
        return self.ours / self.against

    @property
    def met(self):
        return (self.at_least or 0) <= self.ratio <= (self.at_most or float("inf"))

    @property
    def reached(self):
        ratio = round(self.ratio, 2)
        return ratio <= self.goal if self.at_most else ratio >= self.goal

    def __str__(self):
        """A row of docs/performance.md."""
        bar = (f"≤ {self.at_most:g}×" if self.at_most else f"≥ {self.at_least:g}×") + (
            "" if self.met else ", **missed**"
        )
        goal = f"{self.goal:g}×{'' if self.reached else ', not reached'}" if self.goal else ""
        ours, against = (
            f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {self.unit}"
            for value in (self.ours, self.against)
        )
        return f"| {self.name} | {ours} | {against} | {self.ratio:.2f}× | {bar} | {goal} |"


async def side_by_side(first, second, rounds):
    """Each gives a list of samples. They take turns, so that whatever else the machine does weighs on both."""
    samples = [], []
    for round_ in range(rounds + 1):
        for kept, measure in zip(samples, (first, second), strict=True):
            found = await measure()
            kept += found if round_ else []
    return map(statistics.median, samples)
