"""Where users wait: small commands beside `import numpy`, and single calls in a service."""

import contextlib
import io
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import fstcompile
from benchmarks.measure import FSTC, Row, best_time, one_thread, process
from benchmarks.speed.speakers import readings
from fstcompile.io.tables import write_table

TRIES, CALLS, BATCH = 7, 5000, 2000
SENTENCE = "They live in Zorbtown."


def run() -> Iterator[Row]:
    words = random.Random(0).sample([w for w in fstcompile.load_lexicon("cmudict").words if w.isalpha()], CALLS)
    with tempfile.TemporaryDirectory() as folder:
        yield from _starting(Path(folder), words[:1000])
    for name, accent in (("de-en", "2"), ("english", "rp")):
        yield from _serving(name, accent, words)
    yield from _other_calls(words[:500])
    yield from _threads(words)
    yield from _piped(words[:1000])


def _starting(folder: Path, words: list[str]) -> Iterator[Row]:
    said, texts = list(readings(1, 70 * (TRIES + 1))), [folder / f"{at}.tsv" for at in range(TRIES + 1)]
    for at, path in enumerate(texts):
        write_table(path, ("speaker", "word", "observed"), said[70 * at : 70 * (at + 1)])
    commands = {
        "`apply de-en`, one word": ("apply", "de-en", "think"),
        "`apply de-en`, 1,000 words": ("apply", "de-en", *words),
        "`apply english -a rp`, 1,000 words": ("apply", "english", "-a", "rp", *words),
        "`apply de-en`, a sentence with a guessed word": ("apply", "de-en", SENTENCE),
        "`apply english -a rp`, the same": ("apply", "english", "-a", "rp", SENTENCE),
        "`distance`, one pair": ("distance", "θɪŋk", "sɪŋk"),
        "`lookup` in CMUdict": ("lookup", "sɪŋk", "--lexicon", "cmudict"),
        "`lookup` through `de-en`": ("lookup", "sɪŋk", "--grammar", "de-en"),
        "`lookup` through `english`": ("lookup", "sɪŋk", "--grammar", "english"),
        "`diagnose es-en`, 70 words that it has seen": ("diagnose", "es-en", texts[0]),
    }

    def row(work: str, seconds: float, megabytes: float) -> Row:
        numpy, _ = process(sys.executable, "-c", "import numpy", repeats=TRIES)
        return Row(f"{work}: {seconds / numpy:.1f} times `import numpy`", seconds, megabytes=megabytes)

    for work, arguments in commands.items():
        yield row(work, *process(*FSTC, *arguments, repeats=TRIES))
    new = min(process(*FSTC, "diagnose", "es-en", path, repeats=1) for path in texts[1:])
    yield row("`diagnose es-en`, 70 new words", *new)


def _latencies(work: str, call: Callable[[str], object], words: Sequence[str]) -> Row:
    times = []
    for word in words:
        start = time.perf_counter()
        call(word)
        times.append(time.perf_counter() - start)
    return Row(f"{work} (slowest: {max(times) * 1e3:.1f} ms)", statistics.median(times))


def _serving(name: str, accent: str, words: list[str]) -> Iterator[Row]:
    fstcompile.load(name).warm(accent)
    start, grammar = time.perf_counter(), fstcompile.load(name)
    grammar.warm(accent)
    yield Row(f"`load` and `warm`, {name} {accent}", time.perf_counter() - start)
    blends = (first[:4] + second[-4:] for first, second in zip(words, reversed(words), strict=True))
    unknown = [word for word in blends if word not in grammar.lexicon()][:500]

    def refused(word: str) -> None:
        with contextlib.suppress(fstcompile.UnknownWordError):
            grammar.pronounce(word, accent, guess=False)

    say = partial(grammar.pronounce, accent=accent)
    yield _latencies(f"A known word, {name} {accent}", say, words)
    yield _latencies(f"The error for an unknown word, {name} {accent}", refused, unknown)
    with contextlib.redirect_stderr(io.StringIO()):
        guessed = _latencies(f"A guessed word, {name} {accent}", say, unknown)
    yield guessed


def _other_calls(words: list[str]) -> Iterator[Row]:
    grammar, index = fstcompile.load("de-en"), fstcompile.Index("cmudict")
    forms = [grammar.lexicon()[word][0] for word in words]
    calls: dict[str, tuple[Callable[[str], object], list[str]]] = {
        "`apply`, one form": (partial(grammar.apply, accent="2"), forms),
        "`pronounce`, a sentence": (lambda word: grammar.pronounce(f"They live in the old {word}.", "2"), words),
        "`distance`, one pair": (partial(fstcompile.distance, "θ ˈɪ ŋ k"), forms),
        "`compare`, one pair": (partial(fstcompile.compare, "θ ˈɪ ŋ k"), forms),
        "`Index.lookup`, one form": (lambda form: index.lookup(form + " ə"), forms),
        "`explain`, one word": (lambda word: fstcompile.explain(grammar, [word], accents="2"), words[:50]),
    }
    for work, (call, arguments) in calls.items():
        call(arguments[0])
        yield _latencies(work, call, arguments)


def _threads(words: list[str]) -> Iterator[Row]:
    """The caller's threads, with none of our own."""
    grammar = fstcompile.load("de-en")
    forms, index = grammar.lexicon().forms.texts(), fstcompile.Index("cmudict")
    lots = [forms[at : at + BATCH] for at in range(0, len(forms), BATCH)]
    halves = [words[::2], words[1::2]]
    jobs: dict[str, tuple[Callable[..., object], Sequence[object]]] = {
        f"`apply_all`, {BATCH:,} forms a call": (partial(grammar.apply_all, accent="2"), lots),
        "`lookup`, one form a call": (index.lookup, [form + " ə z" for form in forms[::400]]),
        "`pronounce`, one known word a call": (lambda own: [grammar.pronounce(word, "2") for word in own], halves),
    }
    for work, (call, arguments) in jobs.items():
        with one_thread(), ThreadPoolExecutor(1) as one, ThreadPoolExecutor(2) as two:
            alone, both = (best_time(partial(_each, pool, call, arguments), 5) for pool in (one, two))
        yield Row(f"{work}, from two threads", both, "from one", alone)


def _each(pool: ThreadPoolExecutor, call: Callable[..., object], arguments: Sequence[object]) -> None:
    list(pool.map(call, arguments))


def _piped(words: list[str]) -> Iterator[Row]:
    lexicon, pipe = fstcompile.load_lexicon("cmudict"), subprocess.PIPE
    single = [word for word in words if len(lexicon.find(word)) == 1]
    with subprocess.Popen([*FSTC, "apply", "de-en", "-a", "2", "-"], stdin=pipe, stdout=pipe, text=True) as command:

        def ask(word: str) -> None:
            print(word, file=command.stdin, flush=True)
            while not command.stdout.readline().startswith(word + "\t"):
                pass

        ask("weather")
        yield _latencies("A line through `fstc apply de-en -a 2 -`", ask, single)
