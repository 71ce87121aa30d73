"""Writes the readings of a dictionary's sounds as an ordinary grammar."""

from collections.abc import Iterable, Iterator, Sequence

from fstcompile.dictionaries.candidates import Row
from fstcompile.dictionaries.names import SILENT
from fstcompile.grammar.writer import grammar_text
from fstcompile.lexicon.typed import Phones
from fstcompile.phones.inventory import SEPARATE, Inventory
from fstcompile.phones.phone import NOISES

#: Far enough apart that the usual reading is the cheapest, whatever its change costs.
_SELDOM, _USUALLY = 0.05, 0.95
_COMMENT = """\
How a dictionary's sounds are read as a grammar's phones. Edit it as any grammar.
Where the rules give several forms, the one nearest to the grammar's own lexicon is taken, or else the likeliest."""


def reading_grammar(rows: Sequence[Row], sounds: Iterable[str], inventory: Inventory) -> str:
    """Sounds are joined first, so that a half is never read by itself."""
    rules = {}
    for name, note, own in (
        ("joined", "Two sounds are one phone", [row for row in rows if len(row.sounds) > 1]),
        ("read", "A sound is read so", [row for row in rows if len(row.sounds) == 1]),
    ):
        seldom = [_rewrite(row, others) for row in own if (others := [r for r in row.readings[1:] if r != row.sounds])]
        usually = [_rewrite(row, row.readings[:1]) for row in own if row.sounds in row.readings[1:]]
        always = [_rewrite(row, row.readings[:1]) for row in own if row.sounds not in row.readings]
        for how, rewrites, probability in (
            ("seldom", seldom, _SELDOM),
            ("usually", usually, _USUALLY),
            ("always", always, None),
        ):
            if rewrites:
                when = " only in a word that the lexicon has so" if how == "seldom" else ""
                when = ", unless the lexicon has the word otherwise" if how == "usually" else when
                rules[f"{how}-{name}"] = {"note": f"{note}{when}.", "probability": probability, "rewrite": rewrites}
    phones = dict.fromkeys(sound for sound in (*sounds, *inventory.phones) if sound not in NOISES and "/" not in sound)
    fields = {
        "phones": " ".join(phones) if len(phones) > 1 else list(phones) or None,
        "open": True,
        "tones": SEPARATE if inventory.separate_tones else None,
        "symbols": inventory.symbols or None,
        "features": inventory.features or None,
        "rules": rules or None,
    }
    return grammar_text(fields, _COMMENT)


def _rewrite(row: Row, readings: Sequence[Phones]) -> str:
    target = " ".join(_target(row))
    context = " / # _" if row.at_start else f" / _ {{{', '.join(row.before)}}}" if row.before else ""
    return f"{target} -> {' | '.join(' '.join(own) or SILENT for own in readings)}{context}"


def _target(row: Row) -> Iterator[str]:
    yield row.sounds[0] + f"[{row.stress}]" * bool(row.stress)
    yield from (f"{sound}[-stress]" for sound in row.sounds[1:])
