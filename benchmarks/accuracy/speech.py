"""Lexicons in PocketSphinx: zh-en on Mandarin speakers' recordings, and mapped German on synthetic speech."""

import random
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import fstcompile
from benchmarks.measure import Figure
from benchmarks.speed.speech import speak
from fstcompile.io.tables import write_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.recordings import Recording
from fstcompile.speech.aligned import MISFIT
from fstcompile.speech.recognition import Recognition

GRAMMAR, LEVELS = "zh-en", ("1", "2", "3", "4")
HEARD, DEFAULT = "with the variants often heard", "all levels merged and pruned (the default export)"
UNPRUNED = fstcompile.Pruning(n=8, min_probability=0, collisions="keep")
GERMAN_WORDS, TRAINING_WORDS, WORDS_IN_SENTENCE = 200, 400, 8
OF_EACH_SPEAKER, POOR = 5, 5


def part_of(lexicon: Lexicon, words: Sequence[str]) -> Lexicon:
    return lexicon.take([entry for word in dict.fromkeys(words) for entry in lexicon.find(word)])


def figures_of(about: str, recognition: Recognition, targets: Mapping[str, str]) -> Iterator[Figure]:
    first, *others = recognition.table()
    yield Figure(f"{about}, {first.words:,} words: {first.lexicon}", first.accuracy, "", targets.get(first.lexicon, ""))
    for row in others:
        against = f"{row.gain:+.3f}, p = {row.p:.2g}"
        yield Figure(f"{about}: {row.lexicon}", row.accuracy, against, targets.get(row.lexicon, ""))


def _learners(corpus: Path, folder: Path) -> Iterator[Figure]:
    """Every third speaker is held out. The others give the language model, and the variants that are often heard."""
    recordings = fstcompile.read_recordings(corpus / "utterances.tsv")
    aside = set(sorted({recording.speaker for recording in recordings})[2::3])
    known = [recording for recording in recordings if recording.speaker not in aside]
    own = [recording for recording in recordings if recording.speaker in aside]
    sentences = [recording.text for recording in known]
    words = part_of(fstcompile.load_lexicon("cmudict"), [word for r in recordings for word in r.text.split()])

    heard = fstcompile.align_recordings(known, GRAMMAR, lexicon=words).heard_lexicon()
    yield Figure("Variants often heard from the other speakers", len(heard) - len(words))
    whole = fstcompile.recognise(own, {"canonical": words, HEARD: heard}, sentences=sentences)
    yield from figures_of(f"Word accuracy, {len(own)} recordings", whole, {HEARD: "gain, p < 0.05"})

    def exported(name: str, **options: Any) -> Path:
        fstcompile.export_grammar(GRAMMAR, "sphinx", folder / f"{name}.dict", lexicon=words, **options)
        return folder / f"{name}.dict"

    # Half of each speaker's recordings choose their level, so the keyword paper's comparison is on the other half.
    levels = _levels(own[::2], words)
    for level in set(levels.values()):
        exported(f"level-{level}", accents=[level], canonical=True)
    tested = [r._replace(columns=r.columns | {"level": levels[r.speaker]}) for r in own[1::2]]
    lexicons = {
        DEFAULT: exported("default"),
        "all levels merged, unpruned": exported("merged", pruning=UNPRUNED),
        "each speaker's nearest level": folder / "level-{level}.dict",
    }
    half = fstcompile.recognise(tested, lexicons, sentences=sentences)
    earlier = {decoded.recording.path: decoded for decoded in whole.decoded}
    pairs = ((earlier[decoded.recording.path], decoded) for decoded in half.decoded)
    joined = [a._replace(heard=a.heard + b.heard, errors=a.errors + b.errors) for a, b in pairs]
    half = replace(half, lexicons=whole.lexicons + half.lexicons, decoded=joined)
    yield from figures_of(f"Word accuracy, {len(tested)} recordings", half, {DEFAULT: "no harm"})


def _levels(recordings: Sequence[Recording], words: Lexicon) -> dict[str, str]:
    """For each speaker, the level above 0 that is nearest to the forms that the aligner hears."""
    heard = fstcompile.align_recordings(recordings, GRAMMAR, lexicon=words)
    results = fstcompile.evaluate(GRAMMAR, heard.rows()).table("speaker")
    ranked = sorted((result for result in results if result.accent in LEVELS), key=lambda result: -result.distance)
    return {result.group: result.accent for result in ranked}


def _wrong_texts(corpus: Path) -> Iterator[Figure]:
    """The share of recordings that `align` lists as not fitting, for the speakers who did not choose its threshold."""
    recordings, chance = (
        fstcompile.read_recordings(corpus / "utterances.tsv", corpus / "speakers.tsv"),
        random.Random(0),
    )
    speakers = sorted({recording.speaker for recording in recordings})[1::2]
    own = [r for name in speakers for r in chance.sample([r for r in recordings if r.speaker == name], OF_EACH_SPEAKER)]
    texts = [chance.choice([other.text for other in recordings if other.text != r.text]) for r in own]
    groups = {
        "another recording's text": [r._replace(text=t) for r, t in zip(own, texts, strict=True)],
        "the right text": own,
        f"the right text, speakers rated below {POOR}": [r for r in own if float(r.columns["rating"]) < POOR],
    }
    for grammar in (None, GRAMMAR):
        for name, group in groups.items():
            aligned = fstcompile.align_recordings(group, grammar)
            listed = sum(MISFIT in error.cause for error in aligned.skipped)
            total = listed + len(aligned.recordings)
            yield Figure(f"Not fitting, of {total} with {name}; {grammar or 'no grammar'}", listed / total)


def _spoken(folder: Path, name: str, texts: Sequence[tuple[str, str]]) -> Path:
    """A table of recordings in which espeak-ng says each text in the voice beside it."""
    for at, (voice, text) in enumerate(texts):
        speak(text, folder / f"{name}-{at}.wav", voice)
    rows = [(f"{name}-{at}.wav", text) for at, (_, text) in enumerate(texts)]
    write_table(folder / f"{name}.tsv", ("audio", "text"), rows)
    return folder / f"{name}.tsv"


def _german(folder: Path) -> Iterator[Figure]:
    """German words, one to a recording, in the English recogniser. The acoustic costs come from other words."""
    german, english = fstcompile.load_lexicon("german"), fstcompile.load_lexicon("cmudict")
    chance = random.Random(0)

    def sample(lexicon: Lexicon, other: Lexicon, count: int) -> list[str]:
        plain = {word.lower() for word in lexicon.words if word.isalpha() and 4 <= len(word) <= 8}
        return chance.sample([word for word in sorted(plain) if word not in other], count)

    drawn, english_words = (
        sample(german, english, GERMAN_WORDS + TRAINING_WORDS),
        sample(english, german, TRAINING_WORDS),
    )
    tested, german_words = drawn[:GERMAN_WORDS], drawn[GERMAN_WORDS:]
    sentences = [
        (voice, " ".join(words[start : start + WORDS_IN_SENTENCE]))
        for voice, words in (("de", german_words), ("en-us", english_words))
        for start in range(0, TRAINING_WORDS, WORDS_IN_SENTENCE)
    ]
    both = Lexicon.of(
        (w, form.split())
        for part in (part_of(german, german_words), part_of(english, english_words))
        for w, form in part
    )
    distances = fstcompile.acoustic_distances(_spoken(folder, "training", sentences), lexicon=both)
    write_table(folder / "costs.tsv", distances.columns, distances.rows())

    reading = fstcompile.load("en-letters")
    plain = {word: word.replace("ß", "ss") for word in tested}
    lexicons: dict[str, Path | Lexicon] = {
        "read by English spelling": Lexicon.of((w, reading.pronounce(plain[w])[0].phones.split()) for w in tested)
    }
    ways: dict[str, dict[str, Any]] = {
        "mapped by features": {"custom": False},
        "mapped as English speakers do (en-de 3)": {"grammar": "en-de", "accent": "3", "custom": False},
        "mapped by acoustic distances": {"metric": folder / "costs.tsv", "custom": False},
        "mapped by the default table": {},
    }
    for at, (name, options) in enumerate(ways.items()):
        fstcompile.map_inventory("german", "pocketsphinx", **options).save(folder / f"map-{at}.yaml")
        lexicons[name] = path = folder / f"map-{at}.dict"
        fstcompile.export_grammar(folder / f"map-{at}.yaml", "sphinx", path, lexicon=part_of(german, tested))
    recognition = fstcompile.recognise(_spoken(folder, "tested", [("de", w) for w in tested]), lexicons, isolated=True)
    yield from figures_of("Word accuracy, synthetic German", recognition, {})


def run(data: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _learners(data / "speechocean", Path(folder))
        yield from _wrong_texts(data / "speechocean")
        if shutil.which("espeak-ng"):
            yield from _german(Path(folder))
