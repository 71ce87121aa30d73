"""Native speech from `fstc speak`, with wrong phones planted in it, so that what was said is known exactly."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import fstcompile
from fstcompile.io.tables import write_table
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.recordings import Recording
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.phone import split_stress
from fstcompile.speech.model import all_words

#: With how many sentences each says. The second is six times as slow.
TRAINING_VOICES = {"en_US-ljspeech-medium": 500, "en_GB-cori-high": 100}
NEW_VOICE = "en_US-john-medium"
NEAR = 6  # half of the wrong phones are among this many nearest to the right one

Form = tuple[str, ...]


class Said(NamedTuple):
    recording: Recording
    forms: list[Form]
    """What the voice was given for each word."""


class Slips:
    """Draws wrong forms in the phones of English."""

    def __init__(self, chance: random.Random) -> None:
        self.chance, self.inventory, cost = chance, fstcompile.load_inventory("english"), load_metric().substitution
        phones = list(map(self.inventory.phone, self.inventory.phones))
        self.rivals = {
            phone.symbol: [
                other.symbol
                for other in sorted(phones, key=lambda other: cost(phone, other))
                if other.syllabic == phone.syllabic and not any({phone.symbol, other.symbol} <= s for s in _ALIKE)
                if other != phone
            ]
            for phone in phones
        }

    def other(self, phone: str) -> str:
        stress, bare = split_stress(phone)
        return stress + self.chance.choice(self.rivals[bare][: self.chance.choice([NEAR, None])])

    def __call__(self, form: Form) -> Form:
        """With one phone replaced or, less often, a consonant left out or added."""
        at, kind = self.chance.randrange(len(form)), self.chance.random()
        is_vowel = self.inventory.phone(form[at]).syllabic
        if kind < 0.2 and not is_vowel and len(form) > 2:
            return form[:at] + form[at + 1 :]
        if kind < 0.2:
            return (*form[: at + 1], self.chance.choice([p for p in "sktnlpf" if p not in form]), *form[at + 1 :])
        return (*form[:at], self.other(form[at]), *form[at + 1 :])


_ALIKE = ({"ə", "ʌ"}, {"ɚ", "ɝ"})


def speak_all(
    folder: Path, voice: str, texts: Sequence[str], form_of: Callable[[str], Form], *, varied: bool = False
) -> list[Said]:
    """If `varied`, each is played faster or slower, which makes the speaker seem smaller or larger."""
    import soundfile

    speaker, chance, forms = fstcompile.load_voice(voice), random.Random(0), []
    for at, text in enumerate(texts):
        forms.append([form_of(word) for word in text.split()])
        speed, pitch = (chance.uniform(0.65, 1), chance.uniform(0.82, 1.25)) if varied else (0.9, 1)
        speech = speaker.say(map(" ".join, forms[-1]), seed=at, speed=speed)
        soundfile.write(folder / f"{voice}-{at}.wav", speech.samples, round(speech.rate * pitch))
    rows = [(voice, f"{voice}-{at}.wav", text) for at, text in enumerate(texts)]
    write_table(folder / f"{voice}.tsv", ("speaker", "audio", "text"), rows)
    return list(map(Said, fstcompile.read_recordings(folder / f"{voice}.tsv"), forms))


def training_speech(folder: Path, lexicon: Lexicon, sentences: Sequence[str]) -> list[Said]:
    """Each sentence has two words of the lexicon added, for its rarer phones, and a slip in a third of its words.

    The encoder was trained to spell, and leans towards real words. Slips teach the layer to hear what was said.
    """
    chance = random.Random(0)
    slips, words = Slips(chance), [word for word in all_words(lexicon) if word.isalpha() and 3 < len(word) < 9]

    def form_of(word: str) -> Form:
        form = lexicon.forms[lexicon.find(word)[0]]
        return slips(form) if chance.random() < 1 / 3 else form

    def text() -> str:
        return " ".join([*chance.choice(sentences).split()[:6], *chance.sample(words, 2)])

    return [
        said
        for voice, count in TRAINING_VOICES.items()
        for said in speak_all(folder, voice, [text() for _ in range(count)], form_of, varied=True)
    ]
