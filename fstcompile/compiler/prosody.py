"""Sets tones, and carries stress and tone from the vowels that a rewrite replaces to those that it writes."""

from collections.abc import Sequence

from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Pattern, Segment, Symbol
from fstcompile.notation.tones import tone_feature
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import Phone, split_stress
from fstcompile.phones.tones import TONE_IS, spelled_as

Changes = tuple[tuple[str, bool], ...]


def parted(changes: Changes) -> tuple[Changes, Changes]:
    """The changes that are not of tone, and those that are."""
    tonal = tuple(change for change in changes if change[0] == "tone" or change[0].startswith(TONE_IS))
    return tuple(change for change in changes if change not in tonal), tonal


def changed_tone(tone: str, changes: Changes, spellings: Sequence[str]) -> str:
    """A tone after the changes. A new one is spelled as among `spellings`."""
    values = [name.removeprefix(TONE_IS) for name, sign in changes if sign and name != "tone"]
    if len(set(values)) > 1:
        raise FstcError("a phone has one tone; write a contour as one, as in [+˥˩]")
    if values:
        return spelled_as(values[0], spellings)
    if ("tone", True) in changes and not tone:
        raise FstcError("+tone does not say which tone; write one, as in [+high-tone] or [+˧˥], or copy it by αtone")
    return "" if {("tone", False), (tone_feature(tone).name, False)}.intersection(changes) else tone


def tones_carried_over(
    replaced: Sequence[Phone], symbols: list[str], takers: Sequence[int], target: Pattern, inventory: Inventory
) -> list[str]:
    """`symbols`, in which the toneless vowels at `takers` get the tones of the `replaced` phones, in order.

    Where two vowels become one, it has its own tone if it is one of them, and otherwise the first that there is.
    """
    old = [phone for phone in replaced if phone.syllabic or phone.tone]
    if not any(phone.tone for phone in old):
        return symbols
    free = {at: phone for at in takers if (phone := inventory.find(symbols[at])) and phone.letters and not phone.tone}
    new = [at for at in free if free[at].syllabic] or [at for at in free if not any(p.syllabic for p in old)]
    given: dict[int, str] = {}
    for index, phone in enumerate(old if new else ()):
        unchanged = [at for at in new if free[at].plain == phone.plain] if len(old) != len(new) else []
        at = unchanged[0] if unchanged else new[min(index, len(new) - 1)]
        if phone.tone and (unchanged or at not in given) and not _loses_tone(phone, free[at], target):
            given[at] = phone.tone
    return [inventory.with_tone(free[at], given[at]).symbol if at in given else s for at, s in enumerate(symbols)]


def _loses_tone(old: Phone, new: Phone, target: Pattern) -> bool:
    """`á -> a` can only mean that the tone goes."""
    named = (n for n in syntax.walk(target) if isinstance(n, Segment) and tone_feature(old.tone) in n.features)
    return old.plain == new.plain and any(n.core in (Symbol(old.plain.symbol), Symbol(new.symbol)) for n in named)


def carried_over(
    replaced: Sequence[Phone], symbols: list[str], takers: Sequence[int], target: Pattern, inventory: Inventory
) -> list[str]:
    """`symbols`, in which the vowels at `takers` get the stress of the `replaced` vowels, in order."""
    old = [phone.toned("").symbol for phone in replaced if phone.syllabic]
    if not any(split_stress(symbol)[0] for symbol in old):
        return symbols
    new = [at for at in takers if getattr(inventory.find(symbols[at]), "syllabic", False)]
    for index, symbol in enumerate(old if new else ()):
        stress, bare = split_stress(symbol)
        unchanged = [at for at in new if symbols[at] == bare] if len(old) != len(new) else []
        at = unchanged[0] if unchanged else new[min(index, len(new) - 1)]
        if symbols[at] == bare and Symbol(symbol) in syntax.walk(target):
            continue  # `ˌa -> a` can only mean that the stress goes
        if stress and not symbols[at].startswith("ˈ"):
            symbols[at] = stress + split_stress(symbols[at])[1]
    return symbols
