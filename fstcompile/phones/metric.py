"""What it costs to substitute, insert or delete a phone."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fstcompile.io.files import GRAMMARS, PathLike, locate
from fstcompile.phones.chart import FEATURES
from fstcompile.phones.phone import Phone

METRICS = GRAMMARS / "metrics"


@dataclass(frozen=True)
class Metric:
    gap: float

    def substitution(self, a: Phone, b: Phone) -> float:
        """0 for the same phone, and above 0 for any other."""
        return len(a.features ^ b.features) / len(a.features.union(b.features, FEATURES))

    def deletion(self, phone: Phone) -> float:
        """The cost of losing a phone that has no neighbours."""
        return self.gap

    def insertion(self, phone: Phone) -> float:
        """The cost of adding a phone that has no neighbours."""
        return self.gap


def metric_path(name: PathLike = "default", beside: Path = Path()) -> Path:
    return locate("metric", name, METRICS, beside)


@cache
def load_metric(name: PathLike = "default") -> Metric:
    from fstcompile.io.documents import read_document

    return Metric(float(read_document(metric_path(name)).value["gap"]))
