"""Says a text in an accent."""

import numpy as np

from fstcompile.compiler.compiled import Accent
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.pronouncer import Guess
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import remembers_inputs
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import Lexicon
from fstcompile.voice.catalogue import default_voice
from fstcompile.voice.script import Script
from fstcompile.voice.speech import Speech
from fstcompile.voice.voice import Voice, check_length, check_settings, load_voice

#: So many characters are surely too many phones, which spares reading them.
_CHARACTERS_PER_PHONE = 5


@remembers_inputs
def speak(
    grammar: PathLike | Grammar,
    text: str,
    accent: Accent = None,
    voice: PathLike | Voice | None = None,
    *,
    seed: int | None = None,
    speed: float = 1.0,
    mapping: PathLike | Grammar | None = None,
    lexicon: PathLike | Lexicon | None = None,
    guess: Guess = True,
) -> Speech:
    """Say a text aloud in an accent.

    The default voice is the one for the accent's locale. `voice` and `mapping` are as in `load_voice`.

    Each word has its best form or, with a `seed`, one drawn by its probability.
    """
    check_settings(seed, speed)
    check_length(len(text) // _CHARACTERS_PER_PHONE)
    loaded = load(grammar)
    name = loaded.accent(accent)
    speaker = voice_for(loaded, name, voice, mapping)
    script = Script(loaded, [text], name, speaker.spelling.inventory, lexicon, guess)
    cues = script.cues(text, None if seed is None else np.random.default_rng(seed))
    return speaker.say(cues, seed=seed or 0, speed=speed, inventory=script.inventory)


def voice_for(
    grammar: PathLike | Grammar, accent: str, voice: PathLike | Voice | None, mapping: PathLike | Grammar | None
) -> Voice:
    """Choose the voice that was asked for, or else the accent's.

    The user is told if that speaks another language.
    """
    grammar = load(grammar)
    locale = grammar.manifest.accents[grammar.accent(accent)].locale
    chosen = load_voice(default_voice(locale) if voice is None else voice, mapping)
    if voice is None and locale and locale.split("-")[0] != chosen.locale.split("-")[0]:
        notify(
            f"no voice is listed for {locale}, so {chosen.name} says its own nearest sounds; "
            "for a native voice, name one of Piper's with --voice"
        )
    return chosen
