"""The keyword lexicon and the accents of English: building them, and each tool on the whole lexicon."""

import os
import random
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import fstcompile
from benchmarks.measure import FSTC, Row, process

UTTERANCES, WORDS_IN_EACH = 20_000, 15


def _row(work: str, *arguments: str | Path, repeats: int = 2, prefix: tuple[str, ...] = ()) -> Row:
    seconds, megabytes = process(*prefix, *FSTC, *arguments, repeats=repeats)
    return Row(work, seconds, megabytes=megabytes)


def _corpus(path: Path, words: list[str], accents: list[str]) -> Path:
    chooser = random.Random(0)
    rows = (
        f"{chooser.choice(accents)}\t{' '.join(chooser.choices(words, k=WORDS_IN_EACH))}" for _ in range(UTTERANCES)
    )
    path.write_text("accent\ttext\n" + "\n".join(rows), encoding="utf-8")
    return path


def run() -> Iterator[Row]:
    grammar = fstcompile.load("english")
    words, count = grammar.lexicon().words, len(grammar.accents)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        empty = (shutil.which("env") or "env", f"FSTC_CACHE={folder / 'cache'}")
        yield _row(
            "Build the keyword lexicon, empty cache", "lexicon", "english", "a", "--coded", repeats=1, prefix=empty
        )
        yield _row(f"Then compile the {count} accents of english", "apply", "english", "a", repeats=1, prefix=empty)
        yield _row(f"`fstc apply english WORD`, {count} accents", "apply", "english", "water", repeats=4)
        yield _row("`fstc apply english`, whole lexicon, rp", "apply", "english", "--lexicon", "keyword", "-a", "rp")
        yield _row(f"`fstc apply english`, whole lexicon, {count} accents", "apply", "english", "--lexicon", "keyword")
        yield _row(f"`fstc lexicon english`, {count} accents merged", "lexicon", "english", repeats=1)
        yield _row("`fstc diff`, whole lexicon", "diff", "english", "rp", "leeds", "--all-words")
        corpus = _corpus(folder / "corpus.tsv", [word for word in words if word.isalpha()], grammar.accents)
        yield _row(f"`fstc transcribe`, {UTTERANCES * WORDS_IN_EACH:,} words", "transcribe", "english", corpus)
        fstcompile.accent_lexicon(grammar, "rp").save(folder / "rp.tsv")
        sides = "general-american-phonemic", "cmudict", "rp", folder / "rp.tsv"
        yield _row("`fstc derive`, whole lexicon", "derive", "english", *sides, "--misfits", os.devnull, repeats=1)
