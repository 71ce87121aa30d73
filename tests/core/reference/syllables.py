"""Divides a form into syllables."""

from itertools import groupby, pairwise

from tests.core.reference.forms import BREAKS, FOUND, Token
from tests.core.reference.matching import View, indices_of, occurrences
from tests.core.reference.notation import read_rewrite

DEFAULTS = {"onsets": ["C"], "nuclei": ["V"], "codas": ["C*"], "heavy": ["[+long]", "[] []"]}


def _spans(word, patterns, start):
    """The indices of each match of a pattern at `start`."""
    view = View(word, set(), syllables=True)
    return {indices_of(hits) for text in patterns for _, hits, _ in occurrences(view, read_rewrite(text), start)}


def _nuclei(word, patterns):
    nuclei = []
    for at in range(len(word)):
        if not nuclei or at > nuclei[-1][-1]:
            whole = [s for s in _spans(word, patterns, at) if not any(t.symbol in BREAKS for t in word[at : s[-1]])]
            nuclei += [max(whole, key=len)] if whole else []
    return nuclei


def _divided_word(word, keys):
    nuclei = _nuclei(word, keys["nuclei"])
    phones = [at for at, token in enumerate(word) if token.is_phone]
    roles = {at: set() for at in phones}
    written, found = set(), set()

    def onset_of(cluster):
        suffixes = (cluster[at:] for at in range(len(cluster)))
        return next((suffix for suffix in suffixes if suffix in _spans(word, keys["onsets"], suffix[0])), ())

    def assign(role, indices):
        for at in indices:
            roles[at].add(role)

    for before, after in pairwise([None, *nuclei, None]):
        gap = range(before[-1] + 1 if before else 0, after[0] if after else len(word))
        cluster = tuple(at for at in gap if at in roles)
        breaks = [at for at in gap if word[at].symbol in BREAKS]
        if not before or not after:
            onset = cluster if after else ()
        elif breaks:
            written.add(breaks[-1])
            onset = tuple(at for at in cluster if at > breaks[-1])
        else:
            onset = onset_of(cluster)
            found.add((onset or after)[0])
        coda = cluster[: len(cluster) - len(onset)]
        allowed = [
            span for at in coda[:1] if before for span in _spans(word, keys["codas"], at) if span[-1] <= coda[-1]
        ]
        assign("onset", onset)
        assign("coda", coda)
        assign("stray", {*cluster} - {*onset_of(onset), *max(allowed, key=len, default=())})
        if before:
            assign("nucleus", before)
            if any(span[-1] <= (before + coda)[-1] for span in _spans(word, keys["heavy"], before[0])):
                assign("heavy", before)
    for at, token in enumerate(word):
        if at in found:
            yield Token(FOUND)
        if token.symbol not in BREAKS or at in written:
            yield token._replace(roles=frozenset(roles.get(at, ())))


def divided(form, keys):
    """The form with a boundary between every two syllables and no other, and with each phone's roles."""
    runs = ((between, tuple(run)) for between, run in groupby(form, lambda token: token.symbol == "#"))
    return tuple(token for between, run in runs for token in (run if between else _divided_word(run, DEFAULTS | keys)))


def undivided(form):
    return tuple(token._replace(roles=frozenset()) for token in form if token.symbol != FOUND)
