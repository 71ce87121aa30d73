"""Whether a change to a grammar brought its accents nearer to what speakers said."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from fstcompile.assess.evaluation import Evaluation
from fstcompile.errors import Place


class Move(NamedTuple):
    """A word, as some speakers said it, whose distance changed."""

    word: str
    heard: str
    before: str
    after: str
    change: float
    times: int = 1


class Shift(NamedTuple):
    accent: str
    before: float
    after: float
    """The mean distance to what was said."""
    moves: list[Move]
    """The largest first. A change below 0 is a move nearer."""


def shifts(before: Evaluation, after: Evaluation) -> list[Shift]:
    """Compare two results of `evaluate`.

    It gives each accent's mean distance, and the words that moved nearer or farther.

    Only the observations that both could measure are counted.
    """
    old_rows, new_rows = _rows(before), _rows(after)
    shared = [key for key in new_rows if key in old_rows]
    old, new = (np.array([rows[key] for key in shared], np.int64) for rows in (old_rows, new_rows))
    heard, found = after.expected.observations, []
    for accent in (name for name in after.names if name in before.names and shared):
        was, now = before.names.index(accent), after.names.index(accent)
        changes = after.distances[new, now] - before.distances[old, was]
        moves = Counter(
            Move(
                heard.words[new[at]],
                " ".join(heard.observed[new[at]]),
                " ".join(before.forms[before.variants[old[at], was]]),
                " ".join(after.forms[after.variants[new[at], now]]),
                float(changes[at]),
            )
            for at in np.argsort(-abs(changes), kind="stable")[: np.count_nonzero(changes)]
        )
        found.append(
            Shift(
                accent,
                before.distances[old, was].mean().item(),
                after.distances[new, now].mean().item(),
                [move._replace(times=times) for move, times in moves.items()],
            )
        )
    return found


def _rows(evaluation: Evaluation) -> dict[tuple[Place, str, int], int]:
    """Each observation's row, by where it stands. One place may hold several."""
    heard, seen, rows = evaluation.expected.observations, Counter[tuple[Place, str]](), {}
    for row, word in enumerate(heard.words):
        seen[key := (heard.place(row), word)] += 1
        rows[*key, seen[key]] = row
    return rows
