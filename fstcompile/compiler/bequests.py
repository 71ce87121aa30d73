"""Sorts the strings of a deleted run by the stress and tone that they leave to what is written.

In `V V* -> a`, the `a` may be written before the stressed vowel is read. So there is a path for each outcome, and its
run reads only the strings that have that outcome.
"""

from collections.abc import Mapping
from dataclasses import replace

from fstcompile.compiler.alphabet import members
from fstcompile.compiler.columns import Run, Sieve
from fstcompile.compiler.prosody import Bearer, Room, bearers
from fstcompile.phones.phone import Phone

#: A run's vowels are told apart, for as many new vowels as there are, only while that takes no more states than this.
_MOST_OUTCOMES = 30

Bequest = tuple[Bearer, ...]


def bequests(run: Run, room: Room, phones: Mapping[int, Phone]) -> list[tuple[Run, Bequest]]:
    """Runs that share out the strings of `run`, each with the vowels that any of its strings counts as."""
    kinds = _kinds(run, room, phones)
    if not any(kind.stress or kind.tone for kind in kinds):
        return [(run, ())]
    length = next(n for n in range(max(room.vowels, 1), 0, -1) if n == 1 or len(kinds) ** n <= _MOST_OUTCOMES)
    outcomes, moves = list[Bequest]([()]), list[dict[int, int]]()
    for outcome in outcomes:
        moves.append({})
        for kind, labels in kinds.items():
            after = (*outcome, kind) if len(outcome) < length else (*outcome[:-1], outcome[-1].merged(kind))
            if room.vowels < 2 and not (after[0].stress or after[0].tone):
                continue
            if after not in outcomes:
                outcomes.append(after)
            state = outcomes.index(after)
            moves[-1][state] = moves[-1].get(state, 0) | labels
    return [(replace(run, sieve=Sieve(moves, state)), outcome) for state, outcome in enumerate(outcomes)]


def _kinds(run: Run, room: Room, phones: Mapping[int, Phone]) -> dict[Bearer, int]:
    """The run's labels, by the marks that can be passed on. Its vowels are nameless unless they are all one."""
    found = {at: bearer for at in members(run.labels) if at in phones for bearer in bearers([phones[at]])}
    is_one = len({bearer.plain for bearer in found.values()}) == 1
    kinds: dict[Bearer, int] = {}
    for label, (stress, tone, plain, syllabic) in found.items():
        kind = Bearer(stress * room.for_stress, tone * room.for_tone, plain * is_one, syllabic)
        kinds[kind] = kinds.get(kind, 0) | 1 << label
    return kinds
