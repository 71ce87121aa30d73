"""How well a recogniser understands `speak`, beside the same voice with eSpeak NG's phones."""

import hashlib
import re
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

import fstcompile
from benchmarks.measure import Figure
from fstcompile.io import cache as store
from fstcompile.io.tables import read_table
from fstcompile.speech.scoring import word_errors
from fstcompile.voice.catalogue import default_voice, read_configuration
from fstcompile.voice.sentences import Cue
from fstcompile.voice.voice import Voice

RECOGNISER, RATE = "facebook/wav2vec2-base-960h", 16_000
HELD_OUT, FOR_EACH_LEVEL, PAIRS_FOR_EACH = 200, 40, 20
NATIVE = {"general-american": "en-US", "rp": "en-GB"}
DIRECTIONS = ("de-en", "es-en", "fr-en", "ja-en", "zh-en")
CARRIER = "now we say"
_SHORT = re.compile(r"[A-Z][a-z']*(,? [A-Za-z][a-z']*){3,7}\.")
_COMMON = 5  # times in the sentences


def _shuffled(texts: set[str]) -> list[str]:
    return sorted(texts, key=lambda text: hashlib.sha256(text.encode()).digest())


def _texts(data: Path) -> list[str]:
    return read_table(data / "homographs" / "sentences.tsv", ["text"])["text"]


def sentences(data: Path) -> tuple[list[str], list[str]]:
    """Those of four to eight words with no digits: some that are held out, and the rest, to tune the mapping on."""
    short = _shuffled(set(filter(_SHORT.fullmatch, _texts(data))))
    return short[:HELD_OUT], short[HELD_OUT:]


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z']+", text.lower())


@cache
def _recogniser():
    import torch
    from transformers import Wav2Vec2ForCTC, Wav2Vec2Processor

    model = Wav2Vec2ForCTC.from_pretrained(RECOGNISER).eval().to(torch.bfloat16)  # for speed
    return Wav2Vec2Processor.from_pretrained(RECOGNISER), model


def heard(samples: np.ndarray, rate: int) -> list[str]:
    """With no language model, which would hide what the voice got wrong."""
    import soxr
    import torch

    def listen():
        processor, model = _recogniser()
        sound = np.pad(soxr.resample(samples, rate, RATE), RATE // 10)
        with torch.inference_mode():
            scores = model(processor(sound, sampling_rate=RATE, return_tensors="pt").input_values.bfloat16()).logits
        return words_of(processor.decode(scores[0].argmax(-1))), {}

    return store.made(store.digest(RECOGNISER, samples.tobytes()), listen).value


def espeak_words(voice: Voice, text: str) -> list[tuple[str, str]]:
    """As Piper gives them to the voice: by the eSpeak NG voice that it was trained with, with the punctuation."""
    command, words = ["espeak-ng", "-q", "--ipa", "-v", read_configuration(voice.files[1]).espeak], []
    for clause, mark in re.findall(r"([^,.]+)([,.])", text):
        *first, last = subprocess.check_output([*command, clause + mark], encoding="utf-8").split()
        words += [*((word, "") for word in first), (last, mark)]
    return words


def by_espeak(voice: Voice, text: str) -> list[str]:
    return heard(voice.sound(espeak_words(voice, text), 0, 1)[0], voice.rate)


def by_accent(grammar: fstcompile.Grammar, accent: str, text: str, **options) -> list[str]:
    speech = fstcompile.speak(grammar, text, accent, **options)
    return heard(speech.samples, speech.rate)


def errors(texts: Sequence[str], transcripts: Sequence[list[str]]) -> np.ndarray:
    """Those in each text, as a percentage of all the words."""
    counts = [sum(word_errors(words_of(text), own)) for text, own in zip(texts, transcripts, strict=True)]
    return 100 * np.array(counts) / sum(len(words_of(text)) for text in texts)


def native(texts: Sequence[str], accent: str) -> Iterator[Figure]:
    english, voice = fstcompile.load("english"), fstcompile.load_voice(default_voice(NATIVE[accent]))
    ours = errors(texts, [by_accent(english, accent, text, voice=voice) for text in texts])
    theirs = errors(texts, [by_espeak(voice, text) for text in texts])
    margin = 1.96 * np.std(ours - theirs, ddof=1) * len(texts) ** 0.5
    baseline = f"espeak-ng: {theirs.sum():.1f}; the difference is {ours.sum() - theirs.sum():+.1f} ± {margin:.1f}"
    yield Figure(f"{accent}, {voice.name}, {len(texts)} sentences: word error, %", ours.sum(), baseline, "within 2")


def levels(texts: Sequence[str]) -> Iterator[Figure]:
    """The directions take turns at the sentences, and each keeps its own at every level."""
    grammars = list(map(fstcompile.load, DIRECTIONS))
    for level in "01234":
        found = [by_accent(grammars[at % len(grammars)], level, text) for at, text in enumerate(texts)]
        yield Figure(f"level {level}, {len(texts)} sentences: word error, %", errors(texts, found).sum(), "", "rising")


def merged_words(data: Path, direction: str) -> list[tuple[str, str, list[str]]]:
    """Each common word that level 3 turns into another, with its form there and the words that have that form."""
    grammar, lexicon = fstcompile.load(direction), fstcompile.load_lexicon("cmudict")
    counts = Counter(re.findall(r"(?<= )[a-z]{3,}(?= )", " ".join(_texts(data))))
    common = _shuffled({word for word, count in counts.items() if count >= _COMMON and len(lexicon.find(word)) == 1})
    native, accented = (grammar.expand(common, None, level).variants(level).best().texts() for level in "03")
    words: dict[str, list[str]] = {}
    for word, form in zip(common, native, strict=True):
        words.setdefault(form, []).append(word)
    changed = zip(common, native, accented, strict=True)
    return [(word, form, words[form]) for word, own, form in changed if form != own and form in words]


def other_words(pairs: Sequence[tuple[str, str, list[str]]]) -> Iterator[Figure]:
    """A word counts as heard if the transcript ends in it or in a homophone."""
    voice, lexicon = fstcompile.load_voice(default_voice("en-US")), fstcompile.load_lexicon("cmudict")
    carrier = [Cue(word.word, word.phones) for word in fstcompile.speak("de-en", f"{CARRIER} it", 0).words[:-1]]

    def share(transcripts: list[list[str]], words: list[str]) -> float:
        def forms(word: str) -> set[tuple[str, ...]]:
            return {lexicon.forms[entry] for entry in lexicon.find(word)}

        return 100 * np.mean(
            [bool(own and forms(own[-1]) & forms(w)) for own, w in zip(transcripts, words, strict=True)]
        )

    ours = [heard(voice.say([*carrier, Cue(word, form)]).samples, voice.rate) for word, form, _ in pairs]
    others = [own[0] for *_, own in pairs]
    ceiling = share([by_espeak(voice, f"{CARRIER} {other}.") for other in others], others)
    about = f"{len(pairs)} words that level 3 turns into another"
    yield Figure(f"{about}: the other is heard, %", share(ours, others), f"espeak-ng's other word: {ceiling:.0f}", "80")
    yield Figure(f"{about}: the word itself is heard, %", share(ours, [word for word, *_ in pairs]))


def held_out_pairs(data: Path) -> tuple[list, list]:
    """For each direction some words that no earlier one has; and the rest, to tune the mapping on."""
    held, rest = {}, {}
    for direction in DIRECTIONS:
        new = [pair for pair in merged_words(data, direction) if pair[:2] not in held]
        held |= {pair[:2]: pair for pair in new[:PAIRS_FOR_EACH]}
        rest |= {pair[:2]: pair for pair in new[PAIRS_FOR_EACH:]}
    forms = {form for _, form in held}
    return list(held.values()), [pair for pair in rest.values() if pair[1] not in forms]


def run(data: Path) -> Iterator[Figure]:
    texts = sentences(data)[0]
    for accent in NATIVE:
        yield from native(texts, accent)
    yield from levels(texts[:FOR_EACH_LEVEL])
    yield from other_words(held_out_pairs(data)[0])
