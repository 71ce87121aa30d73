"""Dictionaries write `r` for the English `ɹ`, and so do most teachers. To a phonetician it is a trill."""

from collections.abc import Sequence
from dataclasses import replace

from fstcompile.assess.broad import respelled
from fstcompile.assess.expected import Expected
from fstcompile.assess.findings import Finding


def keyboard_letters(expected: Expected, findings: Sequence[Finding]) -> dict[str, str]:
    """The plain letters that the transcriber seems to have typed for a phone with no key, each with that phone.

    The inventory lists the letter as an allophone, the phone itself is never written, and no rule explains the letter.
    """
    heard = expected.observations.observed
    used = set(heard.used_symbols().values())

    def is_never_explained(letter: str) -> bool:
        having = (found for form, found in zip(heard, findings, strict=True) if letter in form)
        return all(any(edit.endswith(f" {letter}") for edit in found.edits) for found in having)

    return {
        letter: phone
        for letter, phone in expected.grammar.inventory.allophones.items()
        if letter.isascii() and not phone.isascii() and letter in used and phone not in used
        if is_never_explained(letter)
    }


def read_as(expected: Expected, phones: dict[str, str]) -> Expected:
    observed = respelled(expected.observations.observed, lambda symbol: phones.get(symbol, symbol).split())
    return replace(expected, observations=replace(expected.observations, observed=observed))
