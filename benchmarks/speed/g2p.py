"""Training on nine tenths of CMUdict and guessing the other, beside Phonetisaurus; and guessing word by word."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import fstcompile
from benchmarks.accuracy.g2p import split_cmudict, words_of
from benchmarks.measure import FSTC, Row, best_time, process, timed_command

PEER = "Phonetisaurus"
PHONETISAURUS = (sys.executable, "-m", "phonetisaurus")
SINGLE_WORDS = 1000


def _fed(words: Path, *command: str | Path) -> tuple[str | Path, ...]:
    """A command with a file as its standard input."""
    return ("sh", "-c", 'exec "$@" < "$0"', words, *command)


def _ours(train: Path, words: Path, model: Path) -> Iterator[Row]:
    seconds, megabytes = process(*FSTC, "g2p", train, "--hold-out", "0", "-o", model, repeats=1)
    yield Row("`fstc g2p --hold-out 0`", seconds, megabytes=megabytes)
    seconds, megabytes = process(*FSTC, "apply", model, "blick")
    yield Row("`fstc apply MODEL.far WORD`", seconds, megabytes=megabytes)
    loaded, some = fstcompile.load_g2p(model), words.read_text(encoding="utf-8").split()[:SINGLE_WORDS]
    for n in (1, 10):
        seconds = best_time(lambda n=n: [loaded.guess(word, n) for word in some]) / len(some)
        yield Row(f"`guess(word, {n})`, a call for each word (target: 2 ms)", seconds)


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        train, test = split_cmudict(folder := Path(name))
        words, model, peer_model = folder / "words.txt", folder / "model.far", folder / "model.fst"
        words.write_text("\n".join(words_of(test)), encoding="utf-8")
        yield from _ours(train, words, model)

        ours = timed_command("`fstc g2p`, with its held-out run", *FSTC, "g2p", train, "-o", model, repeats=1)
        peer_seconds, _ = process(*PHONETISAURUS, "train", "--model", peer_model, train, repeats=1)
        yield ours.beside(PEER, peer_seconds, 4)
        command = _fed(words, *FSTC, "apply", model, "-", "--skip-bad")
        ours = timed_command("`fstc apply MODEL.far -`, the other tenth", *command)
        peer_seconds, _ = process(*_fed(words, *PHONETISAURUS, "predict", "--model", peer_model), repeats=1)
        yield ours.beside(PEER, peer_seconds, 4)
