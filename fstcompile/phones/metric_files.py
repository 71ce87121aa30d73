"""Metric files and tables of costs. The few keys are checked here, since pydantic takes 0.1 s to import."""

import math
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from fstcompile.errors import FstcError, Place, located, unknown
from fstcompile.io.documents import Document, read_document
from fstcompile.io.files import GRAMMARS, PathLike, locate, once_for_each_version, write_text
from fstcompile.io.tables import read_table
from fstcompile.phones.inventory import IPA
from fstcompile.phones.metric import GAP, Metric, Weights

METRICS = GRAMMARS / "metrics"
FORMAT = 1
MAX_COST = 1000

_SHARE, _WEIGHT = (0.0, 1.0), (0.0, 100.0)
RANGES = {
    **{"least": (0.0001, 1.0), "gap": (0.0001, 1.0), "other": _WEIGHT, "bend": _WEIGHT, "fade": _WEIGHT},
    **dict.fromkeys(("first", "last", "split"), _SHARE),
    **dict.fromkeys(("after", "before", "start", "end"), (0.0, 0.95)),
}
BUNDLES = {"features": _WEIGHT, "gaps": (-1.0, 1.0)}
_GAPS = (GAP, "∅", "<eps>")

#: Two phones as they were written, their cost, and where they stand.
_Row = tuple[str, str, float, Place]


def metric_path(name: PathLike = "default", beside: Path = Path()) -> Path:
    return locate("metric", name, METRICS, beside)


def load_metric(name: PathLike | Metric = "default") -> Metric:
    """Open a bundled metric, a metric file or a cost table. Returns the metric."""
    return name if isinstance(name, Metric) else _read_metric(metric_path(name))


@once_for_each_version
def _read_metric(path: Path) -> Metric:
    return _from_document(read_document(path)) if _is_document(path) else _from_table(path)


def _is_document(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def _from_document(document: Document) -> Metric:
    fields: dict[str, Any] = {}
    for key, value in _mapping(document, document.value).items():
        if key in RANGES:
            fields[key] = _number(value, key, RANGES[key], document.place(key))
        elif key in BUNDLES:
            fields[key] = _weights(document, key)
        elif key == "costs":
            fields["listed"] = _listed(_cost_rows(document))
        elif key == "format" and value != str(FORMAT):
            raise FstcError(f"this version reads metric format {FORMAT}, not {value!r}", document.place(key))
        elif key not in ("format", "description"):
            raise unknown("key", key, [*RANGES, *BUNDLES, "costs", "format", "description"], document.place(key))
    metric = Metric(**fields)
    if metric.first + metric.last > 1:
        raise FstcError("first and last are shares, so together they may not pass 1", document.place("last"))
    return metric


def _mapping(document: Document, value: Any, *key: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise FstcError(f"{key[0] if key else 'a metric'} must be a mapping of names to numbers", document.place(*key))
    return value


def _number(text: Any, name: str, limits: tuple[float, float], place: Place) -> float:
    try:
        value = float(text)
    except (TypeError, ValueError):
        value = math.nan
    if not limits[0] <= value <= limits[1]:
        raise FstcError(f"{name} must be a number from {limits[0]:g} to {limits[1]:g}, not {text!r}", place)
    return value


def _weights(document: Document, key: str) -> Weights:
    weights = {}
    for text, value in _mapping(document, document.value[key], key).items():
        place = document.place(key, text)
        with located(place):
            bundle = tuple(("-" if term[0] == "-" else "+") + IPA.feature(term.lstrip("+-")) for term in text.split())
        weights[bundle] = _number(value, text, BUNDLES[key], place)
    return weights


def _cost_rows(document: Document) -> Iterable[_Row]:
    for text, value in _mapping(document, document.value["costs"], "costs").items():
        place, pair = document.place("costs", text), text.split()
        if len(pair) != 2:
            raise FstcError(f"{text!r} is not two phones with a space between them; write - for a gap", place)
        yield pair[0], pair[1], _number(value, "cost", (0, MAX_COST), place), place


def _table_rows(path: Path) -> Iterable[_Row]:
    table = read_table(path, ("a", "b", "cost"))
    for row, (a, b, cost) in enumerate(zip(table["a"], table["b"], table.numbers("cost"), strict=True)):
        if cost is None or not 0 <= cost <= MAX_COST:
            cause = f"cost must be a number from 0 to {MAX_COST:,}, not {table['cost'][row]!r}"
            raise FstcError(cause, table.place(row))
        yield a, b, cost, table.place(row)


def _from_table(path: Path) -> Metric:
    return replace(_read_metric(METRICS / "default.yaml"), listed=_listed(_table_rows(path)))


def _listed(rows: Iterable[_Row]) -> dict[tuple[str, str], float]:
    """A row holds in both directions, unless the other direction has a row of its own."""
    listed: dict[tuple[str, str], float] = {}
    places: dict[tuple[str, str], Place] = {}
    for a, b, cost, place in rows:
        with located(place):
            pair = _symbol(a), _symbol(b)
            if pair[0] == pair[1] and cost:
                raise FstcError(f"{a!r} and {b!r} are the same, so their cost must be 0")
            if listed.setdefault(pair, cost) != cost:
                raise FstcError(f"{a!r} to {b!r} has another cost at {places[pair]}")
            places.setdefault(pair, place)
    return {(b, a): cost for (a, b), cost in listed.items()} | listed


def _symbol(text: str) -> str:
    if text in _GAPS:
        return GAP
    symbols = IPA.split(text)
    if len(symbols) != 1 or not IPA.find(symbols[0]):
        raise FstcError(f"{text!r} is not one phone; write - for a gap")
    return symbols[0]


def keys_of(metric: Metric) -> dict[str, Any]:
    """The numbers of a metric as its file has them. A cost that holds in both directions is given once."""
    keys: dict[str, Any] = {key: getattr(metric, key) for key in RANGES if getattr(metric, key) is not None}
    for key in BUNDLES:
        keys[key] = {" ".join(t.lstrip("+") for t in bundle): value for bundle, value in getattr(metric, key).items()}
    once = [(a, b) for (a, b), cost in metric.listed.items() if a >= b or metric.listed.get((b, a)) != cost]
    keys["costs"] = {f"{a} {b}": metric.listed[a, b] for a, b in sorted(once)}
    return {key: value for key, value in keys.items() if value != {}}


def write_metric(path: PathLike, metric: Metric, description: str) -> None:
    import yaml

    if path != "-" and not _is_document(Path(path)):
        raise FstcError("a metric file is known by its ending; give it a name in .yaml", Place(str(path)))
    keys = {"format": FORMAT, "description": description, **keys_of(metric)}
    write_text(path, yaml.safe_dump(keys, allow_unicode=True, sort_keys=False, width=120))
