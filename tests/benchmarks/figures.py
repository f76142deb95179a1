import statistics
from dataclasses import dataclass, replace
from typing import ClassVar


@dataclass
class Figure:
    HEADER: ClassVar = "| Measure | Toubib | Against | Ratio | Bar |\n|---|---|---|---|---|"

    name: str
    ours: float
    against: float | None
    unit: str
    # The most that the ratio may be or, with nothing to compare with, the figure itself.
    bar: float | None = None

    @property
    def ratio(self):
        return self.ours / (self.against or 1)

    @property
    def met(self):
        return self.bar is None or self.ratio <= self.bar

    def called(self, name):
        return replace(self, name=name)

    def _amount(self, value):
        return f"{value:,.{0 if value >= 100 or isinstance(value, int) else 1 if value >= 10 else 2}f} {self.unit}"

    def __str__(self):
        """A row of docs/performance.md."""
        compared = f"{self._amount(self.against)} | {self.ratio:.2f}×" if self.against else " | "
        bar = "" if self.bar is None else f"{self.bar:g}×" if self.against else self._amount(self.bar)
        return f"| {self.name} | {self._amount(self.ours)} | {compared} | {bar}{'' if self.met else ', **missed**'} |"


async def side_by_side(first, second, rounds):
    """The medians of two measures, which take turns so that whatever else the machine does weighs on both."""
    samples = [], []
    for round_ in range(rounds + 1):
        for kept, measure in zip(samples, (first, second), strict=True):
            found = await measure()
            # The first round only warms up.
            kept += found if round_ else []
    return map(statistics.median, samples)
