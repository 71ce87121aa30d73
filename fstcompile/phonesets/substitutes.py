"""Tables of what stands in for a phone: as people write them, and as they follow from confusions or an accent."""

import re
from collections import Counter

from fstcompile.compiler.compiled import Accent
from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError, Place, located
from fstcompile.io.files import PathLike
from fstcompile.io.tables import Table, read_table
from fstcompile.phones.customary import Substitutes
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.phones.transcription import is_phone

_GAPS = ("∅", "-", "<eps>")
_ACCENT_VARIANTS = 8
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def read_substitutes(path: PathLike, source: Inventory = IPA, target: Inventory = IPA) -> Substitutes:
    """A table with the columns phone and substitute. Every substitute must be in `target`."""
    table = _filled(path, ("phone", "substitute"))
    found: Substitutes = {}
    for row, (text, written) in enumerate(zip(table["phone"], table["substitute"], strict=True)):
        with located(table.place(row)):
            if not written:
                raise FstcError(f"{text!r} has no substitute; write ∅ to delete it")
            phones = _sequence(written, target)
            for phone in phones:
                target.check(phone)
            if found.setdefault(_one_phone(text, source), phones) != phones:
                raise FstcError(f"{text!r} has another substitute in an earlier row")
    return found


def most_confused(path: PathLike, source: Inventory, target: Inventory) -> Substitutes:
    """From a table with the columns a, b and count: the `b` in `target` that each `a` was most often taken for."""
    table = _filled(path, ("a", "b", "count"))
    counts: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for row, (a, b, count) in enumerate(zip(table["a"], table["b"], table.numbers("count"), strict=True)):
        with located(table.place(row)):
            if count is None or count < 0:
                raise FstcError(f"count must be a number from 0 up, not {table['count'][row]!r}")
            if _THOUSANDS.fullmatch(table["count"][row]):
                raise FstcError(
                    f"the count {table['count'][row]} can be read in two ways; write no thousands separator"
                )
            if not b:
                raise FstcError(f"{a!r} has no b; write ∅ for a phone that was not heard")
            heard = _unstressed(_sequence(b, target))
            if a not in _GAPS and count and all(phone in target for phone in heard):
                counts[split_stress(_one_phone(a, source))[1], heard] += count  # type: ignore[assignment]
    return dict(pair for pair, _ in reversed(counts.most_common()))


def as_accent_does(grammar: Grammar, accent: Accent, target: Inventory) -> Substitutes:
    """What an accent makes of each phone of its grammar: of a vowel alone, and of a consonant before a vowel.

    The likeliest variant that is wholly in `target` is taken, or else the likeliest.
    """
    phones = [grammar.inventory.phone(symbol) for symbol in grammar.inventory.phones]
    vowels = [phone for phone in phones if phone.syllabic]
    if not vowels:
        raise FstcError(f"{grammar.name} must list its phones, with at least one vowel, to give substitutes")
    carrier = "ˈ" + max(vowels, key=lambda vowel: (vowel.has("low") + vowel.has("back"), -len(vowel.symbol))).symbol
    found: Substitutes = {}
    for phone in phones:
        alone = phone.symbol if phone.has("reduced") else "ˈ" + phone.symbol
        variants = grammar.apply(alone if phone.syllabic else f"{phone.symbol} {carrier}", accent, _ACCENT_VARIANTS)
        forms = [_unstressed(tuple(filter(is_phone, variant.phones.split()))) for variant in variants]
        forms = [_part(form, grammar.inventory, syllabic=phone.syllabic) for form in forms]
        if forms:
            found[phone.symbol] = next((form for form in forms if all(p in target for p in form)), forms[0])
    return found


def _part(form: tuple[str, ...], inventory: Inventory, *, syllabic: bool) -> tuple[str, ...]:
    """A vowel's variant without a consonant put before it, or a consonant's variant without the carrier."""
    first = next((at for at, symbol in enumerate(form) if inventory.phone(symbol).syllabic), None)
    return form[first:] if syllabic else form[:first]


def _filled(path: PathLike, columns: tuple[str, ...]) -> Table:
    table = read_table(path, columns)
    if not len(table):
        raise FstcError("the table has no rows", Place(table.source))
    return table


def _unstressed(phones: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(split_stress(phone)[1] for phone in phones)


def _sequence(text: str, inventory: Inventory) -> tuple[str, ...]:
    phones = () if text in _GAPS else tuple(phone for token in text.split() for phone in inventory.split(token))
    for phone in phones:
        inventory.phone(phone)
    return phones


def _one_phone(text: str, inventory: Inventory) -> str:
    phones = inventory.split(text)
    phone = inventory.find(phones[0] if len(phones) == 1 else text)
    if not phone:
        raise FstcError(f"{text!r} is not one phone")
    return phone.symbol
