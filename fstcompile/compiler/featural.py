"""Finds the phone that results from changing some features of another."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from fstcompile.errors import FstcError, shortened
from fstcompile.phones.chart import FEATURES, LETTERS, MARKS
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import TIE, Phone, normalised

_STRESS_FEATURES = ("stress", "primary", "secondary")
_AFFRICATES = ("pf", "bv", "ts", "dz", "tʃ", "dʒ", "tɕ", "dʑ", "ʈʂ", "ɖʐ", "kx")
#: Being a rhotic is a matter of use, not of articulation: a voiceless `ʁ` is `χ`.
_MAIN = frozenset(FEATURES) - {"rhotic"}
_DIACRITICS = frozenset(mark.name for mark in MARKS.values())
#: A phone that differs in more main features than were asked for, and than these, is no longer the same phone changed.
_MAX_SIDE_EFFECTS = 6
_DETAIL_WEIGHT = 0.1
_DIACRITIC_WEIGHT = 0.3
_FOREIGN_WEIGHT = 0.05


def mentions_stress(changes: Iterable[tuple[str, bool]]) -> bool:
    return any(name in _STRESS_FEATURES for name, _ in changes)


@lru_cache(maxsize=65536)
def with_features(phone: Phone, changes: tuple[tuple[str, bool], ...], inventory: Inventory) -> Phone:
    """The phone with those signs that differs least otherwise; the phone itself if IPA has none.

    A plain letter is preferred to a diacritic, and then a phone of the inventory to a foreign one:
    `z` with -voice is `s`, and `m` is `m̥`.
    """
    stress = _stress(phone.stress, dict(changes))
    changes = tuple(change for change in changes if change[0] not in _STRESS_FEATURES)
    best = phone = phone.stressed("")
    if not all(phone.has(name) == sign for name, sign in changes):
        asked = {name for name, _ in changes}
        scores = {}
        for candidate in _candidates(phone, changes, inventory):
            if candidate and all(candidate.has(name) == sign for name, sign in changes):
                differences = (candidate.features ^ phone.features) - asked
                side_effects = len(differences & _MAIN)
                if side_effects <= _MAX_SIDE_EFFECTS:
                    details = _DETAIL_WEIGHT * (len(differences) - side_effects)
                    details += _DIACRITIC_WEIGHT * len((differences - phone.features) & _DIACRITICS)
                    scores[candidate] = side_effects + details + _FOREIGN_WEIGHT * (candidate.symbol not in inventory)
        best = min(scores, key=scores.__getitem__, default=phone)
    return best.stressed(stress) if best.syllabic else best


def _stress(mark: str, changes: dict[str, bool]) -> str:
    if changes.get("secondary"):
        return "ˌ"
    if changes.get("primary") or (changes.get("stress") and changes.get("secondary") is False):
        return "ˈ"
    if changes.get("stress"):
        return "ˌ" if changes.get("primary") is False else mark or "ˈ"
    lost = changes.get("stress") is False or changes.get("primary" if mark == "ˈ" else "secondary") is False
    return "" if lost else mark


def _candidates(phone: Phone, changes: tuple[tuple[str, bool], ...], inventory: Inventory) -> Iterator[Phone | None]:
    """The inventory, every letter with this phone's diacritics, and this phone with a diacritic more or fewer."""
    text = normalised(phone.symbol) if phone.symbol not in inventory.symbols else phone.letters
    marks = "".join(character for character in text if character in MARKS and character != TIE)
    yield from map(inventory.find, inventory.phones)
    for letters in (*LETTERS, *_AFFRICATES):
        yield inventory.find(letters)
        if marks:
            yield inventory.find(letters + marks)
    helpful = []
    for name, sign in changes:
        effect = ("+" if sign else "-") + name
        fitting = [c for c, mark in MARKS.items() if effect in (*mark.effect.split(), f"+{mark.name}")]
        helpful += fitting[:1] if name != "spread" else ["ʱ" if phone.has("voice") else "ʰ"] * sign
        for mark in fitting if name != "spread" else ():
            yield inventory.find(text + mark)
    for mark in ("".join(helpful), *helpful, "\u0320"):
        yield inventory.find(text + mark)
    for mark in marks:
        yield inventory.find(text.replace(mark, ""))


def phone_with(changes: tuple[tuple[str, bool], ...], inventory: Inventory, *, sure: bool) -> Phone | None:
    """The plainest phone with those signs, of the inventory if it has one. If `sure`, there must be just one."""
    stress, changes = _stress("", dict(changes)), tuple(c for c in changes if c[0] not in _STRESS_FEATURES)
    for symbols in (inventory.phones, LETTERS):
        fitting = [p for p in map(inventory.phone, symbols) if all(p.has(name) == sign for name, sign in changes)]
        plain = [phone for phone in fitting if len(normalised(phone.symbol)) == 1] or fitting
        if sure and len(plain) > 1:
            listed = shortened(" ".join(phone.symbol for phone in plain))
            raise FstcError(f"the features to insert fit several phones: {listed}; add more, or write the phone")
        if plain:
            best = min(plain, key=lambda phone: len(phone.features))
            return best.stressed(stress) if best.syllabic else best
    if sure:
        raise FstcError("no phone has all the features to insert")
    return None
