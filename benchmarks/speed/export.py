"""Exports and confusability reports of all of CMUdict, in every accent of de-en."""

import tempfile
from collections.abc import Iterator

import pynini

import fstcompile
from benchmarks.measure import FSTC, Row, best_time, process
from fstcompile.recipes.installed import package_file

GRAMMAR = "de-en"
#: pynini is timed on every so many entries, and its time is scaled up.
PEER_STEP = 100
FORMS = 5


def run() -> Iterator[Row]:
    grammar = fstcompile.load(GRAMMAR)
    expansion = fstcompile.expand_lexicon(grammar)
    seconds = best_time(lambda: fstcompile.expand_lexicon(grammar), 2)
    peer = f"pynini, unmerged and unpruned (1 entry in {PEER_STEP}, scaled)"
    yield Row("Expand, merge and prune CMUdict in five accents", seconds, peer, _with_pynini(grammar), 2)
    yield Row("Find its homophones and near-homophones", best_time(lambda: fstcompile.confusions(expansion), 2))
    with tempfile.TemporaryDirectory() as folder:
        own = str(package_file("cmudict", "data/cmudict.dict"))
        commands = {
            "fstc export --format sphinx": ("export", GRAMMAR, "--format", "sphinx"),
            "fstc export --format kaldi": ("export", GRAMMAR, "--format", "kaldi", "-o", folder),
            "fstc export --format mfa, CMUdict as one's own file": ("export", GRAMMAR, "-f", "mfa", "--lexicon", own),
            "fstc export --format far-bytes": ("export", GRAMMAR, "--format", "far-bytes"),
            "fstc confusability": ("confusability", GRAMMAR),
            "fstc map german pocketsphinx": ("map", "german", "pocketsphinx"),
        }
        for work, arguments in commands.items():
            seconds, megabytes = process(*FSTC, *arguments, repeats=1)
            yield Row(work, seconds, megabytes=megabytes)


def _with_pynini(grammar: fstcompile.Grammar) -> float:
    fsts = [grammar.fst(accent) for accent in grammar.accents]
    symbols = fsts[0].input_symbols()
    forms = grammar.lexicon().forms.texts()[::PEER_STEP]

    def work() -> None:
        for form in forms:
            word = pynini.accep(form, token_type=symbols)
            for fst in fsts:
                lattice = pynini.compose(word, fst).project("output").rmepsilon()
                best = pynini.shortestpath(lattice, nshortest=FORMS, unique=True)
                list(best.paths(symbols, symbols).items())

    return PEER_STEP * best_time(work, 1)
