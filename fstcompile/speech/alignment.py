"""Forced alignment: which form of each word was spoken, when, and how well each phone fits."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Entry, Guess, Pronouncer
from fstcompile.errors import FstcError
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import Derived, note_inputs, remembers_inputs, watching
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.observed.observations import PHONE_SCORES
from fstcompile.observed.recordings import (
    Listing,
    Recording,
    in_order,
    lexicon_or_default,
    nothing_usable,
    read_recordings,
    words_said,
)
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.compiled_mapping import Mapping
from fstcompile.phonesets.phone_sets import PhoneSet
from fstcompile.speech.aligned import MISFIT, AlignedRecording, Alignment
from fstcompile.speech.audio import FRAME_RATE
from fstcompile.speech.model import AcousticModel, Candidates, Script, mapping_into
from fstcompile.speech.models import Model, load_acoustic_model

VARIANTS = 8
MAX_VARIANTS = 100
# A rarer variant draws more of other words to itself than it wins back of its own.
MIN_HEARD_COUNT, MIN_HEARD_SHARE = 3, 0.15
COLUMNS = ("speaker", "audio", "word", "observed", "canonical", "start", "end", "score")


@dataclass(frozen=True, repr=False)
class AlignedRecordings(Derived):
    recordings: list[AlignedRecording]
    lexicon: Lexicon
    inventory: Inventory
    skipped: list[FstcError]
    """Why each recording that was left out could not be read or aligned, or does not fit its text."""
    symbols: Sequence[str]
    """Those that the grammar can write."""
    model: AcousticModel

    def __repr__(self) -> str:
        return f"<AlignedRecordings: {len(self.recordings):,} aligned, {len(self.skipped):,} skipped>"

    @property
    def columns(self) -> list[str]:
        own = (name for aligned in self.recordings for name in aligned.recording.columns if name != "text")
        return list(dict.fromkeys([*COLUMNS, *[PHONE_SCORES] * self.model.scores_canonical, *own]))

    def rows(self) -> Iterator[dict[str, Any]]:
        """One row of observations for each word, with the columns of its recording."""
        for recording, seconds, words in self.recordings:
            for word in words:
                row: dict[str, Any] = recording.columns | {
                    "word": word.word,
                    "observed": " ".join(word.phones),
                    "canonical": " ".join(word.canonical),
                    "start": int(word.bounds[0]) / FRAME_RATE,
                    "end": min(int(word.bounds[-1]) / FRAME_RATE, seconds),
                    "score": word.score,
                }
                if self.model.scores_canonical:
                    row[PHONE_SCORES] = " ".join(f"{score:.2f}" for score in word.scores)
                yield row

    def heard_lexicon(self, min_count: int = MIN_HEARD_COUNT, min_share: float = MIN_HEARD_SHARE) -> Lexicon:
        """The lexicon, and after it each variant heard that many times and for that share of its word.

        A phone that the lexicon never uses is written as the one that the model listened for.
        """
        forms = Counter((folded(word.word), word.phones) for aligned in self.recordings for word in aligned.words)
        totals = Counter(word for word, _ in forms.elements())
        often = [
            (word, form) for (word, form), n in forms.most_common() if n >= max(min_count, min_share * totals[word])
        ]
        own, heard = self.lexicon, Forms.pack([phones for _, phones in often])
        mapping = _lexicon_mapping(own, self.model.phone_set, self.inventory, [*self.symbols, *heard.symbols])
        added: dict[tuple[str, tuple[str, ...]], None] = {}
        for (word, phones), form in zip(often, mapping(heard), strict=True):
            entries = own.find(word)
            if form and all(tuple(filter(is_phone, own.forms[entry])) not in (phones, form) for entry in entries):
                added[own.words[entries[0]], form] = None
        return Lexicon.of([*zip(own.words, own.forms, strict=True), *added], own.source)

    def write_textgrids(self, folder: PathLike) -> None:
        """One TextGrid for each recording, in a subfolder for each speaker."""
        from fstcompile.speech.textgrids import write_textgrids

        with watching():
            note_inputs(*self.made_from)
            write_textgrids(self.recordings, folder)


@remembers_inputs
def align_recordings(
    recordings: Listing,
    grammar: PathLike | Grammar | None = None,
    *,
    lexicon: PathLike | Lexicon | None = None,
    accents: Accents = (),
    n: int = VARIANTS,
    model: Model = None,
    guess: Guess = True,
) -> AlignedRecordings:
    """Align each recording with its text, choosing for each word a canonical form or one of the grammar's variants.

    A neural `model` tries every variant, whatever `n` is, and any other phones too. A recording with no text is
    recognised first.
    """
    if n > MAX_VARIANTS:
        raise FstcError(f"{n:,} variants of each word pass the limit of {MAX_VARIANTS}")
    candidates, listed = load_candidates(grammar, lexicon, accents)._replace(n=n), read_recordings(recordings)
    candidates = candidates._replace(lexicon=_with_guesses(candidates, listed, guess))
    acoustic, words, loaded = load_acoustic_model(model), candidates.lexicon, candidates.grammar
    skipped: list[FstcError] = []
    found = [aligned for aligned, _, _ in aligned_stream(listed, acoustic, candidates, skipped, fitting_only=True)]
    inventory, symbols = (loaded.inventory, loaded.manifest.symbols) if loaded else (words.inventory, [])
    return AlignedRecordings(found, words, inventory, skipped, symbols, acoustic)


def _with_guesses(candidates: Candidates, recordings: Sequence[Recording], guess: Guess) -> Lexicon:
    """One name in a text that a whole class reads would otherwise lose every recording."""
    lexicon, grammar = candidates.lexicon, candidates.grammar
    pronouncer = grammar.shelf.pronouncer(lexicon) if grammar else Pronouncer(lexicon)
    words = {folded(word): word for script in read_scripts(recordings, lexicon)[0] for word in script.words}
    missing = [word for word in words.values() if word not in lexicon]
    if not missing or not pronouncer.can_guess(guess):
        return lexicon
    entries = [entry for entry in pronouncer.guessed(missing, guess).values() if isinstance(entry, Entry)]
    return lexicon.plus([entry.word for entry in entries], Forms.pack([entry.form for entry in entries]))


def load_candidates(
    grammar: PathLike | Grammar | None, lexicon: PathLike | Lexicon | None, accents: Accents
) -> Candidates:
    if grammar is None:
        if accents:
            raise FstcError("accents are a grammar's, but no grammar is named")
        return Candidates(lexicon_or_default(lexicon))
    loaded = load(grammar)
    return Candidates(loaded.lexicon(lexicon), loaded, loaded.chosen(accents))


def read_scripts(recordings: Sequence[Recording], lexicon: Lexicon) -> tuple[list[Script], list[FstcError]]:
    """Those of the recordings whose text has words, or that have no text; and what is wrong with the others."""
    written = [recording for recording in recordings if recording.text]
    said, failures = words_said(written, [Pronouncer(lexicon).words] * len(written))
    texts = {recording.text: words for recording, words in zip(written, said, strict=True) if words}
    texts[""] = []
    return [Script(recording, texts[recording.text]) for recording in recordings if recording.text in texts], failures


def aligned_stream(
    recordings: Sequence[Recording],
    model: AcousticModel,
    candidates: Candidates,
    skipped: list[FstcError],
    *,
    fitting_only: bool = False,
) -> Iterator[Alignment]:
    """The recordings that can be aligned, in order. The others are added to `skipped`; it is an error if all are."""
    scripts, failures = read_scripts(recordings, candidates.lexicon)
    if untold := sum(not script.words for script in scripts):
        notify(f"recordings with no text, whose words are recognised first: {untold:,}")
    for script, result in zip(scripts, model.align(scripts, candidates), strict=True):
        if isinstance(result, FstcError):
            failures.append(result)
        elif fitting_only and script.words and not result.fits:
            failures.append(script.recording.problem(MISFIT))
        else:
            yield result
    if len(failures) == len(recordings):
        raise nothing_usable(failures)
    skipped += in_order(failures)


def _lexicon_mapping(lexicon: Lexicon, heard: PhoneSet, inventory: Inventory, symbols: Iterable[str]) -> Mapping:
    """Keeps the phones that the lexicon uses, and writes any other as the phones that are `heard` for it."""
    used = {split_stress(symbol)[1] for symbol in lexicon.forms.used_symbols().values() if is_phone(symbol)}
    images = mapping_into(heard, inventory, symbols).images
    others = {symbol: tuple(image) for symbol, image in images.items() if split_stress(symbol)[1] not in used}
    phones = Inventory([*sorted(used), *chain(*others.values())], symbols=inventory.symbols)
    return Mapping(inventory, PhoneSet(lexicon.source, phones, substitutes=others), [*used, *others])
