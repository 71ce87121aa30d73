"""From a grammar's files to its `Definition`. Every mistake is reported with its file, line and column."""

import os
import unicodedata
from functools import reduce
from pathlib import Path
from typing import Any

from fstcompile.errors import FstcError, located, unknown
from fstcompile.grammar.accents import AccentReader
from fstcompile.grammar.layers import Layer, listed, ordered_rules, read_layers
from fstcompile.grammar.model import Definition, Rule
from fstcompile.grammar.rules import read_rules
from fstcompile.grammar.spelling import SPELLINGS, read_spelling
from fstcompile.io.files import GRAMMARS, is_file, locate
from fstcompile.io.ledger import absolute, require_allowed
from fstcompile.notation.names import Scope
from fstcompile.notation.syntax import spelling_symbols
from fstcompile.notation.templates import Syllables, roles_named
from fstcompile.phones.inventory import Inventory, inventory_path, read_inventory
from fstcompile.phones.metric_files import METRICS, metric_path
from fstcompile.phones.phone import parse_phone
from fstcompile.phones.schema import UNSPELLED
from fstcompile.text.languages import LANGUAGES, language_folder
from fstcompile.text.marks import MARK

NATIVES = GRAMMARS / "native"
MAX_RULES = 5000


def read_definition(path: Path) -> Definition:
    layers = read_layers(path)
    try:
        return _definition(path, layers)
    except FstcError as error:
        raise reduce(lambda found, layer: layer.document.pinpointed(found), layers, error) from None


def _definition(path: Path, layers: list[Layer]) -> Definition:
    top = layers[-1]
    named: list[Path] = []
    inventory = _inventory(layers, named)
    typed = "".join("".join(layer.file.letters.lower().split()) for layer in layers)
    letters = list(dict.fromkeys(unicodedata.normalize("NFC", typed)))
    syllables = _syllables(layers, named, inventory)
    scope = _scope(layers, inventory, letters, syllables=bool(syllables))
    homes = ordered_rules(layers)
    if len(homes) > MAX_RULES:
        raise FstcError(f"more than the limit of {MAX_RULES:,} rules", top.document.place("rules"))
    rules = read_rules(homes, scope)
    if scope.tones:  # the rules say how tones are spelled, and whether they are phones of their own
        inventory = scope.inventory_with_tones()
        rules = read_rules(homes, _scope(layers, inventory, letters, syllables=bool(syllables)))
    rewrites = (r for rule in rules.values() for version in rule.versions.values() for r in version.every_rewrite())
    if syllables and (_last(layers, "syllables").file.syllables or roles_named(rewrites, inventory) is not None):
        inventory.stress_breaks = True
    accents = AccentReader(layers, rules, inventory).accents()
    spelling = _spelling(layers, rules, inventory, named)
    metric = _last(layers, "metric")
    with located(metric.document.place("metric")):
        costs = metric_path(metric.file.metric, metric.folder) if metric.file.metric else METRICS / "default.yaml"
    return Definition(
        path=path,
        name=top.file.name or path.stem,
        description=top.file.description,
        inventory=inventory,
        letters=letters,
        lexicon=_lexicon(_last(layers, "lexicon")),
        metric=costs,
        spelling=spelling,
        rules=rules,
        accents=accents,
        native=_named_by(named, "native", NATIVES),
        language=_language(layers, named),
        syllables=syllables,
        locale=_last(layers, "locale").file.locale or (read_inventory(named[0])[1].locale if named else ""),
        unspelled=(read_inventory(named[0])[1].unspelled if named else UNSPELLED).split(),
    )


def _last(layers: list[Layer], key: str) -> Layer:
    """The last file that sets a key, or the top one."""
    return next((layer for layer in reversed(layers) if getattr(layer.file, key)), layers[-1])


def _lexicon(layer: Layer) -> str:
    name = layer.file.lexicon
    beside = layer.folder / name
    if not (name and (is_file(beside) or beside.suffix or os.sep in name)):
        return name
    with located(layer.document.place("lexicon")):
        require_allowed(beside)
    return absolute(beside)


def _named_by(inventories: list[Path], key: str, folder: Path) -> Path | None:
    """The file of a language that the first of the inventories to have `key` names."""
    for path in inventories:
        _, file, document = read_inventory(path)
        if name := getattr(file, key):
            with located(document.place(key)):
                return locate(key, name, folder, path.parent)
    return None


def _language(layers: list[Layer], inventories: list[Path]) -> str:
    """That of the last file that names one, or else of the first inventory that does."""
    own = [(layer.file, layer.document, layer.folder) for layer in reversed(layers)]
    for file, document, beside in [*own, *((*read_inventory(path)[1:], path.parent) for path in inventories)]:
        if file.language:
            with located(document.place("language")):
                folder = language_folder(file.language, beside)
            return file.language if folder.parent == LANGUAGES else absolute(folder)
    return ""


def _names_inventory(layer: Layer) -> bool:
    phones = layer.file.phones
    one_word = isinstance(phones, str) and len(phones.split()) == 1
    return one_word and not parse_phone(str(phones)) and phones not in layer.file.symbols


def _inventory(layers: list[Layer], files: list[Path]) -> Inventory:
    """The phones, symbols and features of all the files together. The inventories that they name go into `files`."""
    phones: list[str] = []
    symbols: dict[str, str] = {}
    features: dict[str, str] = {}
    allophones: dict[str, str] = {}
    tones: list[str] = []
    is_open = None
    inventory = Inventory()
    for layer in layers:
        file = layer.file
        symbols |= file.symbols
        with located(layer.document.place("symbols")):
            Inventory(symbols=file.symbols, features=dict.fromkeys(features | file.features, ""))
        with located(layer.document.place("phones")):
            if _names_inventory(layer):
                files.append(inventory_path(str(file.phones), layer.folder))
                named = read_inventory(files[-1])[0]
                allophones |= named.allophones
                phones += named.fields()["phones"]
                tones += named.fields().get("tones", ())
                symbols, features = named.symbols | symbols, features | named.features
            else:
                phones += " ".join(listed(file.phones)).replace(",", " ").split()
            Inventory(phones, symbols=symbols, features=dict.fromkeys(features | file.features, ""))
        features |= file.features
        is_open = is_open if file.open is None else file.open
        with located(layer.document.place("features")):
            inventory = Inventory(phones, symbols=symbols, features=features, allophones=allophones, open=bool(is_open))
        tones += " ".join(listed(file.tones)).replace(",", " ").split()
        with located(layer.document.place("tones")):
            inventory = inventory.changed(tones=tones) if tones else inventory
    return inventory


def _definitions(layers: list[Layer], key: str) -> dict[str, str]:
    """The text of each of the `classes` or `sequences`."""
    return {name: " ".join(listed(text)) for layer in layers for name, text in getattr(layer.file, key).items()}


def _scope(layers: list[Layer], inventory: Inventory, letters: list[str], *, syllables: bool) -> Scope:
    classes, sequences = _definitions(layers, "classes"), _definitions(layers, "sequences")
    scope = Scope(inventory, classes, letters, sequences, syllables=syllables)
    for key, kind in (("classes", "class"), ("sequences", "sequence")):
        for name, layer in {name: own for own in layers for name in getattr(own.file, key)}.items():
            with located(layer.document.place(key, name), f"{kind} {name}"):
                if name in inventory.phones or (name in classes and name in sequences):
                    raise FstcError(
                        f"a {kind} cannot have the name of a {'phone' if name in inventory.phones else 'sequence'}"
                    )
                scope.named_class(name)
    return scope


def _syllables(layers: list[Layer], inventories: list[Path], inventory: Inventory) -> Syllables | None:
    """Those of the last file that has any, or else of the first inventory, which knows no classes of the grammar's."""
    own = [(layer.file, layer.document, layers) for layer in reversed(layers)]
    for file, document, visible in [*own, *((*read_inventory(path)[1:], []) for path in inventories)]:
        if file.syllables == "none":
            return None
        if file.syllables:
            fields: dict[str, Any] = {part: listed(texts) for part, texts in file.syllables}
            with located(document.place("syllables"), "syllables"):
                return Syllables.read(
                    fields | {key: _definitions(visible, key) for key in ("classes", "sequences")}, inventory
                )
    return None


def _spelling(
    layers: list[Layer], rules: dict[str, Rule], inventory: Inventory, inventories: list[Path]
) -> dict[str, list[list[str]]]:
    versions = (version for rule in rules.values() for version in rule.versions.values())
    wanted = {s: version for version in versions for r in version.every_rewrite() for s in sorted(spelling_symbols(r))}
    if all(symbol.startswith(MARK) for symbol in wanted):
        return {}
    layer = _last(layers, "spelling")
    with located(layer.document.place("spelling")):
        own = layer.file.spelling and locate("spelling table", layer.file.spelling, SPELLINGS, layer.folder)
    path = own or _named_by(inventories, "spelling", SPELLINGS)
    if not path:
        return {}  # the rules then fire only on forms that carry their spelling, such as `l ʌ<o> n`
    table = read_spelling(path, inventory)
    for symbol, version in wanted.items():
        letters = symbol.strip("∅<>")
        if letters not in table and not symbol.startswith(MARK):
            error = unknown("spelling", letters, table)
            raise FstcError(f"rule {version.rule}: in {path.name}, {error.cause}", version.place)
    return table
