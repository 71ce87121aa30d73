"""Says a whole corpus, and writes its recordings with the tables that describe them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from fstcompile.compiler.compiled import Accent
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Guess
from fstcompile.errors import FstcError, Place, Problems, located
from fstcompile.grouping import by_key
from fstcompile.io.cells import tab_separated
from fstcompile.io.files import PathLike, encoded
from fstcompile.io.folders import Files, declare_folder, write_folder
from fstcompile.io.ledger import watching
from fstcompile.io.progress import progress
from fstcompile.io.tables import Table, read_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.voice.script import Script
from fstcompile.voice.speaking import voice_for
from fstcompile.voice.speech import Speech
from fstcompile.voice.voice import Voice, check_settings
from fstcompile.words.corpus import accents_of

RECORDINGS, WORDS = "recordings.tsv", "words.tsv"
_RECORDING_COLUMNS = ("audio", "accent", "voice", "phones", "voiced")
_WORD_COLUMNS = ("audio", "speaker", "accent", "word", "observed", "voiced", "start", "end")


@dataclass
class SpokenCorpus:
    table: Path
    """The list of the recordings, which `read_recordings` and `align` take."""
    words: Path
    """A table of observations: each word with its phones and its times."""
    skipped: list[FstcError]
    recordings: int = 0
    seconds: float = 0.0
    substitutes: set[tuple[str, str]] = field(default_factory=set)
    """As those of a `Speech`."""

    def summary(self) -> str:
        return f"recordings: {self.recordings:,}, seconds: {self.seconds:,.0f}, skipped: {len(self.skipped):,}"


def speak_corpus(
    grammar: PathLike | Grammar,
    corpus: PathLike | Table,
    folder: PathLike,
    accent: Accent = None,
    voice: PathLike | Voice | None = None,
    *,
    speakers: PathLike | Mapping[str, str] | None = None,
    seed: int | None = None,
    speed: float = 1.0,
    mapping: PathLike | Grammar | None = None,
    lexicon: PathLike | Lexicon | None = None,
    guess: Guess = True,
    skip_bad: bool = False,
) -> SpokenCorpus:
    """Record each row of a table that has the column `text`.

    The folder also gets `recordings.tsv` and `words.tsv`.

    An utterance's accent is found as in `transcribe`, and its cell in a column `voice` goes before `voice`. The other
    options are those of `speak`. What is drawn for an utterance depends on the seed and its row alone.
    """
    check_settings(seed, speed)
    with watching():
        loaded = load(grammar)
        table = corpus if isinstance(corpus, Table) else read_table(corpus, ["text"])
        names = [f"audio/{row + 1:06}.wav" for row in range(len(table))]
        declare_folder(folder, [RECORDINGS, WORDS, *names])
        accents, problems = accents_of(loaded, table, accent, speakers), Problems(skip_bad)
        parts: dict[int, tuple[Voice, Script]] = {}
        cast = zip(accents, table.columns.get("voice", [""] * len(table)), strict=True)
        for (name, own), rows in by_key(zip(cast, range(len(table)), strict=True)).items():
            with located(table.place(rows[0]) if own else None):
                speaker = voice_for(loaded, name, own or voice, mapping)
            texts = [table["text"][row] for row in rows]
            script = Script(loaded, texts, name, speaker.spelling.inventory, lexicon, guess)
            parts |= dict.fromkeys(rows, (speaker, script))
        for row, text in enumerate(table["text"]):
            if error := parts[row][1].errors.get(text):
                problems.add(FstcError(str(error), table.place(row)))
                del parts[row]
        done = SpokenCorpus(Path(folder, RECORDINGS), Path(folder, WORDS), problems.skipped)
        said = _said(table, parts, seed, speed, problems)
        write_folder(folder, _files(table, names, accents, said, done, problems))
    return done


def _said(
    table: Table, parts: Mapping[int, tuple[Voice, Script]], seed: int | None, speed: float, problems: Problems
) -> Iterator[tuple[int, Speech]]:
    for row in progress(sorted(parts), "speaking"):
        (voice, script), random = parts[row], np.random.default_rng([seed or 0, row])
        try:
            with located(table.place(row)):
                cues = script.cues(table["text"][row], None if seed is None else random)
                speech = voice.say(cues, seed=int(random.integers(2**32)), speed=speed, inventory=script.inventory)
        except FstcError as error:
            problems.add(error)
        else:
            yield row, speech


def _files(
    table: Table,
    names: list[str],
    accents: list[str],
    said: Iterator[tuple[int, Speech]],
    done: SpokenCorpus,
    problems: Problems,
) -> Files:
    """Each recording as it is said, and then the tables. They are counted in `done`."""
    kept = [name for name in table.columns if name not in ("accent", "voice", "speaker")]
    columns = [f"{name}_corpus" if name in _RECORDING_COLUMNS else name for name in kept]
    recordings, words = [tab_separated(["speaker", *columns, *_RECORDING_COLUMNS])], [tab_separated(_WORD_COLUMNS)]
    for row, speech in said:
        audio, accent = names[row], accents[row]
        yield audio, [speech.wav()]
        speaker = ("speaker" in table and table["speaker"][row]) or accent
        phones = " # ".join(word.phones for word in speech.words)
        voiced = " # ".join(word.voiced for word in speech.words)
        own = [table.columns[name][row] for name in kept]
        recordings.append(tab_separated([speaker, *own, audio, accent, speech.voice, phones, voiced]))
        words += [tab_separated([audio, speaker, accent, *map(str, word)]) for word in speech.words]
        done.recordings, done.seconds = done.recordings + 1, done.seconds + speech.seconds
        done.substitutes |= speech.substitutes
    problems.require(done.recordings, FstcError("the corpus has no rows", Place(table.source)))
    yield WORDS, encoded(words)
    yield RECORDINGS, encoded(recordings)
