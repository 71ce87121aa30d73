"""The symbols that a form may hold when it is given to a grammar."""

from collections.abc import Iterable, Sequence

from fstcompile.grammar.model import Definition, Version
from fstcompile.notation.syntax import Symbol, spelling_symbols
from fstcompile.phones.phone import BOUNDARIES, NOISES, STRESS_BREAK, STRESSES, split_stress
from fstcompile.phones.transcription import is_phone


def input_symbols(definition: Definition, versions: Sequence[Version], extra_phones: Iterable[str]) -> list[str]:
    if definition.letters:
        return [*(f"‹{letter}›" for letter in definition.letters), "#", *extra_phones]
    inventory, rewrites = definition.inventory, [rewrite for version in versions for rewrite in version.every_rewrite()]
    named = set(extra_phones)
    if inventory.open:
        nodes = (node for rewrite in rewrites for node in rewrite.nodes())
        named |= {node.text for node in nodes if isinstance(node, Symbol) and node.text != "##"}
        named |= {s for a in definition.accents.values() for form in a.words.values() for s in form.split()}
    phones = [inventory.phone(symbol) for symbol in sorted(named) if is_phone(symbol)]
    further = [s + split_stress(p.symbol)[1] for p in phones for s in (STRESSES if p.syllabic else {"", p.stress})]
    further += [p.toned("").symbol for p in map(inventory.phone, further) if p.tone]
    toned = inventory.with_tones([*inventory.with_stress(), *sorted(further)], inventory.known_tones)
    spellings = sorted({symbol for rewrite in rewrites for symbol in spelling_symbols(rewrite)})
    breaks = [STRESS_BREAK] if inventory.stress_breaks else []
    return [*toned, *BOUNDARIES, *NOISES, *spellings, *breaks]
