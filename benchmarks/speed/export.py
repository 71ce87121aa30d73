"""Exports and confusability reports of all of CMUdict, in every accent of de-en, and of ten times as much."""

import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import pynini

import fstcompile
from benchmarks.measure import FSTC, Row, best_time, process, timed
from fstcompile.recipes.installed import package_file

GRAMMAR = "de-en"
#: pynini is timed on every so many entries, and its time is scaled up.
PEER_STEP = 100
FORMS = 5
#: The formats that hold a lexicon. One accent of far-words is as much work as all five of another.
GROWING = ("kaldi", "k2", "mfa", "sphinx", "htk", "festival", "pls", "far-words -a 3")
#: Each copy of CMUdict has a schwa and one of these consonants after its words, so that no two share forms or endings.
ENDINGS = "bdfklmnpst"


def run() -> Iterator[Row]:
    grammar = fstcompile.load(GRAMMAR)
    expansion = fstcompile.expand_lexicon(grammar)
    ours = timed("Expand, merge and prune CMUdict in five accents", lambda: fstcompile.expand_lexicon(grammar), 2)
    peer = f"pynini, unmerged and unpruned (1 entry in {PEER_STEP}, scaled)"
    yield ours.beside(peer, _with_pynini(grammar), 2)
    yield Row("Find its homophones and near-homophones", best_time(lambda: fstcompile.confusions(expansion), 2))
    with tempfile.TemporaryDirectory() as folder:
        own = str(package_file("cmudict", "data/cmudict.dict"))
        commands = {
            "fstc export --format sphinx": ("export", GRAMMAR, "--format", "sphinx"),
            "fstc export --format kaldi": ("export", GRAMMAR, "--format", "kaldi", "-o", folder),
            "fstc export --format mfa, CMUdict as one's own file": ("export", GRAMMAR, "-f", "mfa", "--lexicon", own),
            "fstc export --format far-bytes": ("export", GRAMMAR, "--format", "far-bytes"),
            "fstc export --format far-words": ("export", GRAMMAR, "--format", "far-words"),
            "fstc confusability": ("confusability", GRAMMAR),
            "fstc map german pocketsphinx": ("map", "german", "pocketsphinx"),
        }
        for work, arguments in commands.items():
            seconds, megabytes = process(*FSTC, *arguments, repeats=1)
            yield Row(work, seconds, megabytes=megabytes)
    yield from _reading(grammar)
    yield from _growth(grammar.lexicon())


def _reading(grammar: fstcompile.Grammar) -> Iterator[Row]:
    """A new comment at the end makes the file one that the cache has not seen."""
    text, runs = Path(str(package_file("pocketsphinx", "model/en-us/cmudict-en-us.dict"))).read_text(), count()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "own.dict")

        def first_run() -> None:
            path.write_text(f"{text};;; {folder} {next(runs)}\n")
            grammar.lexicon(path)

        yield Row("Read PocketSphinx's dictionary, and supply its stress", best_time(first_run, 2))
        yield Row("The same again, from the cache", best_time(lambda: grammar.lexicon(path), 2))


def _growth(lexicon: fstcompile.Lexicon) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        one, ten = Path(folder, "one.tsv"), Path(folder, "ten.tsv")
        for path, endings in ((one, ENDINGS[0]), (ten, ENDINGS)):
            lines = (f"{word}a{ending}\t{form} ə {ending}\n" for ending in endings for word, form in lexicon)
            path.write_text("".join(lines), encoding="utf-8")
        for options in GROWING:
            tenth, (seconds, megabytes) = _export(options, one, repeats=2)[0], _export(options, ten, repeats=1)
            work = f"fstc export --format {options}, {len(ENDINGS) * len(lexicon):,} entries"
            yield Row(work, seconds, "11 times the time for a tenth of them", 11 * tenth, 1, megabytes)


def _export(options: str, lexicon: Path, repeats: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        arguments = "export", GRAMMAR, "--lexicon", lexicon, "-o", Path(folder, "out"), "--format", *options.split()
        return process(*FSTC, *arguments, repeats=repeats)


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
