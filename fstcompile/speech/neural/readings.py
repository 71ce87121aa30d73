"""From a recording's probabilities and its text to the phones of each word: a search, and what is kept of its path."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from fstcompile.speech.neural.lattices import Lattices, Slot
from fstcompile.speech.neural.paths import ADDED, Path, Prices, Token, best_path
from fstcompile.speech.neural.units import Form, Hearing

#: A longer text is searched in the accents a piece at a time, cut at its pauses, so that memory stays bounded.
PIECE_WORDS = 24
#: Sounds at a word's edge are part of it if they are this few, and within this many frames. Others are hesitations.
MOST_ADDED, NEAR_FRAMES = 2, 6


class Reading(NamedTuple):
    """One word as it was said."""

    canonical: Form
    tokens: list[Token]
    start: int
    stop: int
    """The frames from `start` to `stop` hold its phones, and no other speech."""


def accented_path(lattices: Lattices, slots: Sequence[Slot], plain: Path, logs: np.ndarray, prices: Prices) -> Path:
    """The best path through the accents, given the best through the canonical forms."""
    firsts = np.searchsorted([slot.word for slot in slots], np.arange(len(plain.slots) + 1)).tolist()
    chosen, tokens = list(plain.slots), list(plain.tokens)
    for (first, start), (last, stop) in pairwise([(0, 0), *_cuts(plain.tokens), (len(tokens), len(logs))]):
        lattice = lattices.lattice(slots[firsts[first] : firsts[last]], accented=True)
        if path := best_path(lattice, lattices.hearing, logs[start:stop], prices):
            chosen[first:last] = [firsts[first] + slot for slot in path.slots]
            tokens[first:last] = [
                [t._replace(start=t.start + start, stop=t.stop + start) for t in w] for w in path.tokens
            ]
    return Path(chosen, tokens, plain.score)


def _cuts(words: Sequence[Sequence[Token]]) -> Iterator[tuple[int, int]]:
    """Words that begin a piece, each with a frame in the pause before it."""
    ends = np.maximum.accumulate([word[-1].stop if word else 0 for word in words])
    pauses = np.array([0, *(word[0].start - end if word else 0 for word, end in zip(words[1:], ends, strict=False))])
    at = 0
    while len(words) - at > PIECE_WORDS:
        at += PIECE_WORDS // 2
        at += int(pauses[at : at + PIECE_WORDS // 2].argmax())
        yield at, int(ends[at - 1] + pauses[at] // 2)


def readings_of(path: Path, slots: Sequence[Slot], hearing: Hearing, frames: int) -> list[Reading]:
    tokens = [token for word in path.tokens for token in word]
    owners = _owners(tokens, [at for at, word in enumerate(path.tokens) for _ in word])
    members: list[list[int]] = [[] for _ in path.slots]
    for at, owner in enumerate(owners):
        if owner is not None:
            members[owner].append(at)
    readings, following = [], 0
    for slot, own in zip(path.slots, members, strict=True):
        first, following = (own[0], own[-1] + 1) if own else (following, following)
        start, stop = tokens[first - 1].stop if first else 0, tokens[following].start if tokens[following:] else frames
        canonical = slots[slot].canonical
        readings.append(Reading(canonical, list(_audible([tokens[at] for at in own], canonical, hearing)), start, stop))
    return readings


def _owners(tokens: Sequence[Token], words: Sequence[int]) -> list[int | None]:
    """The word of each token. The search cannot tell which word an added sound between two belongs to, if either."""
    owners: list[int | None] = list(words)
    for is_added, group in groupby(range(len(tokens)), lambda at: tokens[at].kind == ADDED):
        run = list(group)
        before, after = run[0] - 1, run[-1] + 1
        inside = before >= 0 and after < len(tokens)
        if not is_added or (inside and words[before] == words[after]):
            continue
        gaps = {before: tokens[before + 1].start - tokens[before].stop} if before >= 0 else {}
        gaps |= {after: tokens[after].start - tokens[after - 1].stop} if after < len(tokens) else {}
        near = [at for at in sorted(gaps, key=gaps.__getitem__) if gaps[at] <= NEAR_FRAMES]
        is_brief = len(run) <= MOST_ADDED and tokens[run[-1]].start - tokens[run[0]].stop <= NEAR_FRAMES
        owners[run[0] : after] = [words[near[0]] if near and is_brief else None] * len(run)
    return owners


def _audible(tokens: Sequence[Token], canonical: Form, hearing: Hearing) -> Iterator[Token]:
    """The tokens with the canonical phone wherever the model hears no difference, since a rule alone is no evidence."""
    sounds = [hearing.sound(token.phone) for token in tokens]
    matcher = SequenceMatcher(None, list(map(hearing.sound, canonical)), sounds, autojunk=False)
    for kind, low, high, first, last in matcher.get_opcodes():
        if kind == "equal":
            yield from (t._replace(phone=p) for t, p in zip(tokens[first:last], canonical[low:high], strict=True))
        else:
            yield from (tokens[at] for at in range(first, last) if sounds[at])
