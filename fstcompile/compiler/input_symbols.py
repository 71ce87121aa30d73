"""The symbols that a form may hold when it is given to a grammar."""

from collections.abc import Iterable, Sequence

from fstcompile.grammar.model import Definition, Version
from fstcompile.notation.syntax import Rewrite, Segment, Syllable, Symbol, spelling_symbols
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import BOUNDARIES, NOISES, STRESS_BREAK, STRESSES, split_stress
from fstcompile.phones.tones import TONE_NAMES
from fstcompile.phones.transcription import is_phone

#: These stand for the tones that no one has named yet. No tone letters spell them, so they respell no input.
_OTHER_TONES = TONE_NAMES["extra-high-tone"], TONE_NAMES["extra-low-tone"]


def _tones(inventory: Inventory, rewrites: Sequence[Rewrite]) -> tuple[str, ...]:
    """Those to compile for. A rule about any tone needs some to work on, or it would seem never to fire."""
    nodes = (node for rewrite in rewrites for node in rewrite.nodes() if isinstance(node, Segment | Syllable))
    general = not inventory.tones and any(feature.name == "tone" for node in nodes for feature in node.features)
    return inventory.known_tones + _OTHER_TONES * general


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
    toned = inventory.with_tones([*inventory.with_stress(), *sorted(further)], _tones(inventory, rewrites))
    spellings = sorted({symbol for rewrite in rewrites for symbol in spelling_symbols(rewrite)})
    breaks = [STRESS_BREAK] if inventory.stress_breaks else []
    return [*toned, *BOUNDARIES, *NOISES, *spellings, *breaks]
