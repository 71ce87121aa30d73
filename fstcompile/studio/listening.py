"""The jobs for looking and listening: a text in an accent, the rules behind a word, an accent's settings, sound."""

from base64 import b64encode

import fstcompile
from fstcompile.studio.desk import Desk, Source, checked, require_within
from fstcompile.studio.rendering import Answer, rendered

MAX_CHARACTERS = 1000


def row(desk: Desk, source: Source, accent: str, text: str, first: str) -> Answer:
    """`first` is the grammar's topmost accent on the page, against which one with no plain input is marked."""
    require_within(len(text), MAX_CHARACTERS, "characters")
    with desk.using(source) as grammar:
        (line,) = fstcompile.side_by_side(grammar, [text], [first if first in grammar.accents else accent, accent])
    if line.error:
        raise line.error
    against = (
        ("the input" if line.is_phones else "the dictionary") if line.words[0].given else first * (first != accent)
    )
    note = grammar.manifest.accents[accent].note
    phones = line.words[0].phones.get(accent, "") * line.is_phones
    return {"html": rendered("row.html", line=line, accent=accent), "against": against, "note": note, "phones": phones}


def word(desk: Desk, source: Source, accent: str, text: str, at: int | None = None, rule: str = "") -> Answer:
    with desk.using(source) as grammar:
        stories = fstcompile.explain_word(grammar, text, accent, at=at)
        derivation = stories[0].derivation
        definition = derivation.compiler.definition
        reason = fstcompile.why_not(derivation, rule) if rule in definition.rules else ""
    on = dict.fromkeys(change.rule for change in derivation.changes)
    return {"html": rendered("word.html", stories=stories, definition=definition, on=on, rule=rule, reason=reason)}


def settings(desk: Desk, source: Source, accent: str) -> Answer:
    with desk.using(source) as grammar:
        tree = fstcompile.accent_tree(grammar, accent)
        rules = grammar.compiler.definition.rules
    return {"html": rendered("settings.html", tree=tree, accent=accent, rules=rules)}


def sound(desk: Desk, source: Source, accent: str, text: str = "", phones: str = "") -> Answer:
    """A text as the accent says it, or else given phones."""
    require_within(len(text + phones), MAX_CHARACTERS, "characters")
    grammar = desk.load(source)
    voice = fstcompile.voice_for(grammar, grammar.accent(accent), desk.settings.voice, None)
    with desk.workspace.confined(also=voice.files):
        if text:
            speech = fstcompile.speak(grammar, text, accent, voice)
        else:
            speech = voice.say([phones], inventory=grammar.inventory)
    return {"wav": b64encode(speech.wav()).decode(), "starts": [word.start for word in speech.words]}


JOBS = checked(row, word, settings, sound)
