"""Finds the phone that results from changing some features of another.

What is asked for and what that implies make a goal. A phone meets it if it differs only where the goal leaves it free.
Of those that do, one of the inventory comes first, then a plain letter, and then a letter with diacritics.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from fstcompile.errors import FstcError, shortened
from fstcompile.phones.chart import FEATURES, LETTERS, MARKS, NAMES
from fstcompile.phones.implications import (
    MARKABLE,
    MARKS_BY_NAME,
    Goal,
    Signs,
    goal_of,
    holds,
    marks_for,
    signs_in,
)
from fstcompile.phones.inventory import IPA, Inventory
from fstcompile.phones.phone import TIE, Phone, around_letter, normalised

_STRESS_FEATURES = ("stress", "primary", "secondary")
_AFFRICATES = "pf bv pɸ bβ ts dz tθ dð tʃ dʒ tɕ dʑ ʈʂ ɖʐ tɬ dɮ cç ɟʝ kx ɡɣ qχ ɢʁ"
_MAIN = frozenset((*FEATURES, "affricate", "diphthong", "either:"))
#: Diacritics that only their name tells of, such as ʲ. The others are judged by the features that they set.
_OPAQUE = frozenset(mark.name for mark in MARKS.values() if not mark.effect) - {"retracted"}
#: A difference in one of these counts for less than one in another main feature, and for more than one in spelling.
_FINE = frozenset({"labiodental", "distributed", "tense", "raised", "reduced", "rhotic"})
#: A phone that has one of these keeps it by its letter, or not at all: `χ` as an approximant is not `ʌ̯`.
_BY_LETTER = frozenset({("syllabic", True), ("syllabic", False), ("tense", True), ("tense", False), ("voice", True)})
#: In a phone with parts, these hold for every part.
_VOICING = frozenset({"voice", "voiceless", "devoiced"})
_THROUGHOUT = _VOICING | {"nasal", "nasalised", "spread", "breathy", "constricted", "creaky"}
#: What is written after an affricate, and after a diphthong.
_RELEASE = frozenset({"long", "round", "spread", "constricted", "velarised", *MARKS_BY_NAME}) - _VOICING
_ENDING = frozenset({"long", "lengthened", "rhotic", "rhoticised"})


def mentions_stress(changes: Iterable[tuple[str, bool]]) -> bool:
    return any(name in _STRESS_FEATURES for name, _ in changes)


def has_features(phone: Phone, changes: Iterable[tuple[str, bool]]) -> bool:
    """Whether a phone has those signs, leaving stress aside."""
    return holds(_without_stress(changes), phone.described)


@lru_cache(maxsize=65536)
def with_features(phone: Phone, changes: tuple[tuple[str, bool], ...], inventory: Inventory) -> Phone:
    """The phone with those signs that differs least otherwise; the phone itself if IPA has none.

    `z` with -voice is `s`, `m` is `m̥`, and `b` with +nasal is `m`.
    """
    stress, best = _stress(phone.stress, dict(changes)), phone.stressed("")
    if phone.letters and not has_features(best, changes):
        best = _changed(best, tuple(_without_stress(changes).items()), inventory) or best
    return best.stressed(stress) if best.syllabic else best


def phone_with(changes: tuple[tuple[str, bool], ...], inventory: Inventory, *, sure: bool) -> Phone | None:
    """The plainest phone with those signs, of the inventory if it has one. If `sure`, there must be just one."""
    asked = _without_stress(changes)
    named = "".join(MARKS_BY_NAME[name].character for name, sign in asked.items() if sign and name in MARKS_BY_NAME)
    marked = (inventory.find(base.symbol + named + marks_for(base, asked)) for base in bases())
    for phones in (_listed(inventory), marked):
        if fitting := [phone for phone in phones if phone and holds(asked, phone.described)]:
            fewest = min(len(normalised(phone.symbol)) for phone in fitting)
            plain = [phone for phone in fitting if len(normalised(phone.symbol)) == fewest]
            if sure and len(plain) > 1:
                listed = shortened(" ".join(phone.symbol for phone in plain))
                raise FstcError(f"the features to insert fit several phones: {listed}; add more, or write the phone")
            best = min(plain, key=lambda phone: len(phone.features))
            return best.stressed(_stress("", dict(changes))) if best.syllabic else best
    if sure:
        raise FstcError("no phone has all the features to insert")
    return None


def _without_stress(changes: Iterable[tuple[str, bool]]) -> dict[str, bool]:
    return {name: sign for name, sign in changes if name not in _STRESS_FEATURES}


def _stress(mark: str, changes: dict[str, bool]) -> str:
    if changes.get("secondary"):
        return "ˌ"
    if changes.get("primary") or (changes.get("stress") and changes.get("secondary") is False):
        return "ˈ"
    if changes.get("stress"):
        return "ˌ" if changes.get("primary") is False else mark or "ˈ"
    lost = changes.get("stress") is False or changes.get("primary" if mark == "ˈ" else "secondary") is False
    return "" if lost else mark


@cache
def bases() -> list[Phone]:
    """The letters and the usual affricates."""
    return [IPA.phone(letters) for letters in (*LETTERS, *_AFFRICATES.split())]


@lru_cache(maxsize=64)
def _listed(inventory: Inventory) -> list[Phone]:
    return [phone for phone in map(inventory.phone, inventory.phones) if phone.letters]


@lru_cache(maxsize=65536)
def _changed(phone: Phone, changes: tuple[tuple[str, bool], ...], inventory: Inventory) -> Phone | None:
    """For a phone without stress, so that its three stresses share the work."""
    asked = dict(changes)
    goal = _goal(phone, asked)
    kept = _MAIN | _OPAQUE | {name for name in goal.features if name.startswith("before:")}

    def meets(other: Phone, free: frozenset[str]) -> bool:
        if not (other.features ^ goal.features) & kept <= free or not holds(asked, other.described):
            return False
        if phone.has("diphthong") and other.has("diphthong"):
            return _glides(other) == _glides(phone)
        return _is_double(other) == _is_double(phone)

    def distance(other: Phone) -> tuple[int, int]:
        differences = other.features ^ goal.features
        return 2 * len(differences & _MAIN) - len(differences & _FINE), len(differences)

    if listed := [other for other in _listed(inventory) if meets(other, goal.free_if_listed)]:
        return min(listed, key=distance)
    model = IPA.phone(inventory.symbols[phone.symbol].split()[0]) if phone.symbol in inventory.symbols else phone
    model = model.stressed("")
    if model.parts and (whole := inventory.find(_by_parts(model, asked))) and holds(asked, whole.described):
        return whole
    if model.parts and not model.has("affricate"):
        return None
    spelled = ((inventory.find(text), marks) for text, marks in _spellings(model, goal, asked))
    fitting = {other: marks for other, marks in spelled if other and meets(other, goal.free)}
    return min(
        fitting, key=lambda other: (fitting[other], distance(other), other.letters != phone.letters), default=None
    )


def _glides(diphthong: Phone) -> list[str]:
    return [part.letters for part in diphthong.parts if part is not _head(diphthong)]


def _is_double(phone: Phone) -> bool:
    """As `k͡p` is, whose features are those of its first part alone."""
    return bool(phone.parts) and not phone.has("affricate") and not phone.has("diphthong")


def _head(phone: Phone) -> Phone:
    return next((part for part in phone.parts if part.syllabic), phone.parts[0])


def _goal(phone: Phone, asked: Signs) -> Goal:
    """A diacritic that is asked for by name brings its own effect, and implies nothing: `b` +nasalised is `b̃`."""
    named = {name: sign for name, sign in asked.items() if name in MARKS_BY_NAME and phone.has(name) != sign}
    effects = {
        feature: plus if sign else feature in IPA.phone(phone.letters[0]).features
        for name, sign in named.items()
        for feature, plus in signs_in(MARKS_BY_NAME[name].effect).items()
        if feature not in asked
    }
    goal = goal_of(phone, asked)
    features = goal.features.union(effects).difference(name for name, sign in effects.items() if not sign)
    # The table knows nothing of a user's own feature, so any phone of the inventory may be its bearer.
    loose = _MAIN - {"syllabic"} | _OPAQUE if any(name not in NAMES for name in asked) else frozenset()
    # Nothing is given up for the sake of a plain letter that the phone has a diacritic to say.
    said = {feature for name in features.intersection(MARKS_BY_NAME) for feature in _effect(name)}
    placed = {"anterior", "distributed", "labiodental"} if named.keys() & {"dentalised", "retracted"} else set()
    return Goal(features, goal.free - said | placed, goal.free_if_listed | loose)


@cache
def _effect(name: str) -> dict[str, bool]:
    return signs_in(MARKS_BY_NAME[name].effect)


def _spellings(phone: Phone, goal: Goal, asked: Signs) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each letter that diacritics could bring to the goal, with the phone's own and any more; and how many of each."""
    before, _, after = around_letter(normalised((phone.parts or (phone,))[-1].symbol))
    after += "".join(mark.character for name, mark in MARKS_BY_NAME.items() if name in goal.features - phone.features)
    own = [c for c in after if MARKS[c].name in goal.features and holds(_effect(MARKS[c].name), goal.features)]
    needed = {name: name in goal.features for name in MARKABLE - goal.free}
    needed = {name: sign for name, sign in needed.items() if (name, sign) not in _BY_LETTER or phone.has(name) != sign}
    unmarkable = _MAIN.difference(goal.free, needed, *(_effect(MARKS[c].name) for c in own))
    for base in bases():
        if unmarkable.isdisjoint(base.features ^ goal.features):
            same = base.letters == phone.letters
            useful = [c for c in own if same or MARKS[c].name in asked or not _is_idle(c, base)]
            text = before + base.symbol + "".join(useful)
            more = marks_for(marked, needed) if (marked := IPA.find(text)) else ""
            yield text + more, (len(more), 0 if same else len(useful))


def _is_idle(mark: str, base: Phone) -> bool:
    """Whether a letter says already what a diacritic would."""
    effect = _effect(MARKS[mark].name)
    return bool(effect) and holds(effect, base.features)


def _by_parts(phone: Phone, asked: Signs) -> str:
    """The spelling of a diphthong or affricate whose parts are each changed. An affricate's place is not theirs."""
    head, last = _head(phone), phone.parts[-1]
    of_all, of_last = (_VOICING, _RELEASE) if phone.has("affricate") else (_THROUGHOUT, _ENDING)
    if phone.has("affricate") and not asked.keys() <= of_all | of_last:
        return ""
    symbols = []
    for part in [head] if asked.get("diphthong") is False else phone.parts:
        own = tuple(
            (name, sign)
            for name, sign in asked.items()
            if name in of_all or (part is last or not sign if name in of_last else part is head)
        )
        symbols.append(with_features(part, tuple(c for c in own if c[0] != "diphthong"), IPA).symbol)
    symbols = symbols[:1] if len(set(symbols)) == 1 else symbols
    return ("/" if phone.has("either:") else TIE).join(symbols)
