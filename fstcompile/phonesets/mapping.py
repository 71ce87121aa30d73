"""Maps one inventory to another, as a grammar that can be read, edited and compiled like any other."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fstcompile.compiler.compiled import Accent
from fstcompile.engine.grammar import Grammar, load
from fstcompile.engine.lexicons import lexicon_names, load_lexicon
from fstcompile.errors import FstcError
from fstcompile.grammar.writer import write_grammar_file
from fstcompile.grouping import by_key
from fstcompile.io.files import PathLike, bundled
from fstcompile.io.ledger import Derived, protect, remembers_inputs
from fstcompile.phones.customary import Substitutes
from fstcompile.phones.forms import Forms
from fstcompile.phones.inventory import INVENTORIES, Inventory
from fstcompile.phones.metric import Metric
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.phone import NOISES, split_stress
from fstcompile.phones.phone_map import PhoneMap
from fstcompile.phones.transcription import is_phone
from fstcompile.phonesets.mapping_rules import MappingRules
from fstcompile.phonesets.phone_sets import PhoneSet, load_phone_set
from fstcompile.phonesets.substitutes import as_accent_does, most_confused, read_substitutes
from fstcompile.runtime.comparer import Comparer


class Substitution(NamedTuple):
    phone: str
    substitute: str
    """Phones of the target, or `∅`."""
    method: str
    """`same`, `table`, `accent`, `data`, `custom` or `features`."""
    cost: float
    collides_with: str
    """The other phones of the source that have the same substitute."""


@dataclass(frozen=True)
class InventoryMap(Derived):
    source: PhoneSet
    target: PhoneSet
    substitutions: list[Substitution]
    phone_map: PhoneMap
    lexicon: str = ""
    """The source's lexicon, by name or path, if it has one."""

    def __getitem__(self, phone: str) -> str:
        return {row.phone: row.substitute for row in self.substitutions}[self.source.inventory.phone(phone).symbol]

    def summary(self) -> str:
        rows = self.substitutions
        shared, colliding = sum(row.method == "same" for row in rows), sum(bool(row.collides_with) for row in rows)
        return (
            f"{self.target.name} has {shared} of the {len(rows)} phones of {self.source.name} "
            f"({shared / len(rows):.0%}); {colliding} share their substitute with another"
        )

    def _reads_back(self, substitute: str) -> bool:
        """Alone in an example, a diphthong that the source lacks would be read as two phones."""
        target = self.target.inventory
        return substitute != "∅" and (" " in substitute or not target.phone(substitute).parts)

    def save(self, path: PathLike) -> None:
        """Write the grammar. Its one accent rewrites all the phones at once, so no substitute is replaced again."""
        protect(path, self.made_from)
        fields, lexicon = MappingRules(self.phone_map, self.target).fields(), self.lexicon
        changed = [row for row in self.substitutions if row.phone != row.substitute]
        if examples := {row.phone: row.substitute for row in changed if self._reads_back(row.substitute)}:
            fields["rules"]["substitutes"]["examples"] = examples
        if os.path.isfile(lexicon):
            lexicon = os.path.join(".", os.path.relpath(lexicon, Path(path).resolve().parent))
        name, description = f"{self.source.name}-to-{self.target.name}", self.summary() + "."
        write_grammar_file(path, {"name": name, "description": description, "lexicon": lexicon or None, **fields})


@remembers_inputs
def map_inventory(
    source: PathLike | Inventory,
    target: PathLike | Inventory,
    *,
    table: PathLike | None = None,
    grammar: PathLike | Grammar | None = None,
    accent: Accent = None,
    confusions: PathLike | None = None,
    metric: PathLike | Metric = "default",
    custom: bool = True,
) -> InventoryMap:
    """Find a substitute in `target` for each phone of `source`.

    `source` is an inventory or a lexicon file.

    The first of these that has a phone decides: `table`, with the columns phone and substitute; what an `accent` of
    `grammar` does; `confusions`, with the columns a, b and count; the costs that `metric` lists; unless `custom` is
    off, the bundled table for the target; and the distance by features. Only `table` changes a phone that both have.
    """
    (origin, lexicon), goal = _source(source), load_phone_set(target)
    ours, theirs = origin.inventory, goal.inventory
    if not (ours.phones and theirs.phones):
        raise FstcError("both inventories must list their phones")
    tables: dict[str, Substitutes] = {}
    if table is not None:
        tables["table"] = read_substitutes(table, ours, theirs)
    if grammar is not None:
        tables["accent"] = _for_lacking(as_accent_does(load(grammar), accent, theirs), theirs)
    if confusions is not None:
        tables["data"] = _for_lacking(most_confused(confusions, ours, theirs), theirs)
    costs = load_metric(metric)
    into = PhoneMap(ours, theirs, tables=tables, metric=costs, custom=custom, prefer=origin.name)
    images = [into.image(phone) for phone in ours.phones]
    sharing = by_key(zip((tuple(map(goal.written, image.phones)) for image in images), ours.phones, strict=True))
    before, after = Forms.pack([[phone] for phone in ours.phones]), Forms.pack([image.phones for image in images])
    prices = Comparer(before, after, costs, inventory=ours.joined(theirs)).costs(None, None).tolist()
    rows = []
    for phone, (phones, method), cost in zip(ours.phones, images, prices, strict=True):
        others = [other for other in sharing[tuple(map(goal.written, phones))] if other != phone and phones]
        rows.append(Substitution(phone, " ".join(phones) or "∅", method, cost, " ".join(others)))
    return InventoryMap(origin, goal, rows, into, lexicon)


def _for_lacking(table: Substitutes, target: Inventory) -> Substitutes:
    return {phone: phones for phone, phones in table.items() if phone not in target}


def _source(source: PathLike | Inventory) -> tuple[PhoneSet, str]:
    """The phones, and the lexicon that goes with them."""
    if isinstance(source, Inventory):
        return load_phone_set(source), ""
    name = os.fspath(source)
    is_lexicon = name in lexicon_names() and name not in bundled(INVENTORIES)
    if not (is_lexicon or os.path.isfile(name)) or Path(name).suffix.lower() in (".yaml", ".yml"):
        return load_phone_set(name), name if name in lexicon_names() else ""
    symbols = filter(is_phone, load_lexicon(name).forms.used_symbols().values())
    phones = sorted({split_stress(symbol)[1] for symbol in symbols} - set(NOISES))
    return PhoneSet(Path(name).stem, Inventory(phones)), name
