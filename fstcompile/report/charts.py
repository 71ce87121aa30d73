"""Charts as inline SVG, ready to be put in a page."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from fstcompile.report.pages import render

_CELL = 20
_LETTER_WIDTH = 7.5
_LIGHT, _DARK = np.array([240, 245, 251]), np.array([12, 58, 122])
_LEGEND_STEPS = 8
_TICK_STEPS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.25)
_MAX_TICKS = 6


class Bar(NamedTuple):
    """A share from 0 to 1. `low` and `high` are NaN where there is no interval."""

    label: str
    value: float
    low: float = math.nan
    high: float = math.nan
    muted: bool = False


def bar_chart(bars: Sequence[Bar], title: str) -> Markup:
    """Horizontal bars of shares, with whiskers for their intervals."""
    largest = max(np.nanmax([[bar.value, bar.high] for bar in bars]), _TICK_STEPS[0])
    step = next(step for step in _TICK_STEPS if largest / step <= _MAX_TICKS - 1)
    ticks = [at * step for at in range(math.ceil(largest / step) + 1)]
    return render("bars.svg", bars=bars, title=title, ticks=ticks, left=_room([bar.label for bar in bars]))


def heat_map(
    values: np.ndarray,
    rows: Sequence[str],
    columns: Sequence[str],
    *,
    title: str,
    row_title: str = "",
    column_title: str = "",
    number: str = "{:.2f}",
    gamma: float = 1.0,
) -> Markup:
    """`values[i, j]` as a shade, darker for more, with a scale. A NaN is left blank.

    `number` formats the values, for the scale and for each cell's tooltip. A `gamma` under 1 brings out small ones.
    """
    known = np.argwhere(np.isfinite(values))
    numbers = values[tuple(known.T)]
    low, high = (float(numbers.min()), float(numbers.max())) if len(numbers) else (0.0, 1.0)
    shades = ((numbers - low) / (high - low or 1)) ** gamma
    cells = [
        (row, column, _colour(shade), number.format(value))
        for (row, column), shade, value in zip(known.tolist(), shades, numbers, strict=True)
    ]
    upright = _room(columns) <= 2 * _CELL
    return render(
        "heat_map.svg",
        cells=cells,
        rows=rows,
        columns=columns,
        title=title,
        row_title=row_title,
        column_title=column_title,
        size=_CELL,
        left=_room(rows) + _CELL,
        top=_CELL + (_CELL if upright else _room(columns)),
        upright=upright,
        scale=[_colour(shade) for shade in np.linspace(0, 1, _LEGEND_STEPS)],
        ends=(number.format(low), number.format(high)),
    )


def _colour(shade: float) -> str:
    return "#" + bytes(np.rint(_LIGHT + shade * (_DARK - _LIGHT)).astype(np.uint8)).hex()


def _room(labels: Sequence[str]) -> int:
    """The width that the longest label needs."""
    return round(_LETTER_WIDTH * max(map(len, labels), default=0)) + 10
