"""Works out each accent's settings from its own entries and its ancestors'."""

import re

from fstcompile.errors import FstcError, Place, located, unknown
from fstcompile.grammar.layers import Layer, listed
from fstcompile.grammar.model import DEFAULT_ACCENT, Accent, Example, Rule, Setting
from fstcompile.grammar.schema import Texts
from fstcompile.io.files import GRAMMARS, candidates, is_file, locate
from fstcompile.io.ledger import require_allowed
from fstcompile.lexicon.entries import folded
from fstcompile.lexicon.reader import read_lexicon
from fstcompile.phones.inventory import Inventory

MAX_ACCENTS = 5000
MAX_ANCESTORS = 50

_NAME = re.compile(r"\w[\w .@+-]{0,99}")
#: In a stored file with no `speaker` keys, only this note from `fit` tells a numbered speaker from a level.
_FITTED_TO_ONE = re.compile(r"Fitted to [\d,]+ words\.")
_ON, _OFF = ("on", "true", "yes"), ("off", "false", "no")


def examples_at(layer: Layer, examples: dict[str, Texts], *key: str) -> list[Example]:
    place = layer.document.place
    return [Example(given, listed(expected), place(*key, "examples", given)) for given, expected in examples.items()]


def with_probability(setting: Setting, probability: float) -> Setting:
    if probability == 0:
        return Setting()
    return setting._replace(optional=probability < 1, probability=probability)


def read_setting(text: str, rule: Rule, inherited: Setting) -> Setting:
    """`on`, `off`, `optional`, `0.3`, `linking` or `linking 0.3`. A chance alone keeps the inherited version."""
    if text in rule.versions and text:
        return rule.on._replace(version=rule.versions[text])
    if text.lower() in _ON + _OFF:
        return rule.on if text.lower() in _ON else Setting()
    name, _, chance = text.rpartition(" ")
    if not name or name in rule.versions:
        setting = Setting(rule.versions[name] if name else inherited.version or next(iter(rule.versions.values())))
        if chance.lower() == "optional":
            return setting._replace(optional=True)
        if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", chance):
            if not 0 <= float(chance) <= 1:
                raise FstcError(f"the probability of {rule.name!r} must be from 0 to 1, not {chance}")
            return with_probability(setting, float(chance))
    raise unknown(f"setting of {rule.name!r}:", text, ["on", "off", "optional", *filter(None, rule.versions)])


class AccentReader:
    def __init__(self, layers: list[Layer], rules: dict[str, Rule], inventory: Inventory) -> None:
        self.rules = rules
        self.inventory = inventory
        self._again = [rule for rule in rules.values() if rule.uses]
        self._entries: dict[str, list[Layer]] = {}
        self._done: dict[str, Accent] = {}
        self._naming_speakers = {own.path for own in layers if any(a.speaker for a in own.file.accents.values())}
        for layer in layers:
            for name in layer.file.accents:
                self._entries.setdefault(name, []).append(layer)
        # Files with no accents have the accent `default`, which a file that extends them can take as a parent.
        plain = [rule for layer in layers if not layer.file.accents for rule in layer.file.rules]
        wanted = not self._entries or any(self._parent(name)[0] == DEFAULT_ACCENT for name in self._entries)
        if wanted and DEFAULT_ACCENT not in self._entries and (plain or not self._entries):
            self._done[DEFAULT_ACCENT] = Accent(
                DEFAULT_ACCENT,
                layers[0].document.place(),
                settings={name: rules[name].on for name in plain},
                origins={name: DEFAULT_ACCENT for name in plain if not rules[name].uses},
            )
        if len(self._entries) > MAX_ACCENTS:
            raise FstcError(f"more than the limit of {MAX_ACCENTS:,} accents", layers[-1].document.place("accents"))

    def accents(self) -> dict[str, Accent]:
        return {name: self._accent(name, {}) for name in [*self._done, *self._entries]}

    def _parent(self, name: str) -> tuple[str, Place | None]:
        for layer in reversed(self._entries[name]):
            if parent := str(layer.file.accents[name].parent):
                return parent, layer.document.place("accents", name, "parent")
        return "", None

    def _accent(self, name: str, chain: dict[str, Place | None]) -> Accent:
        if name in self._done:
            return self._done[name]
        parent_name, parent_place = self._parent(name)
        if name in chain:
            circle = " > ".join(f"{accent} ({place})" for accent, place in chain.items())
            raise FstcError(f"parent goes in a circle: {circle} > {name}", parent_place)
        if len(chain) > MAX_ANCESTORS:
            raise FstcError(f"the accent has more than the limit of {MAX_ANCESTORS} ancestors", parent_place)
        accent = Accent(name, self._entries[name][-1].document.place("accents", name), parent_name)
        if not _NAME.fullmatch(name):
            raise FstcError(f"an accent's name has letters, digits and - _ . only, unlike {name!r}", accent.place)
        if parent_name:
            if parent_name not in self._entries and parent_name not in self._done:
                raise unknown("parent", parent_name, self._entries, parent_place)
            parent = self._accent(parent_name, chain | {name: parent_place})
            accent.settings, accent.origins = dict(parent.settings), dict(parent.origins)
            accent.letter_to_sound, accent.reads, accent.locale = parent.letter_to_sound, parent.reads, parent.locale
            accent.second_forms = parent.second_forms
        for layer in self._entries[name]:
            self._update(accent, layer)
        self._follow_used_rules(accent)
        if accent.reads == "letters" and not accent.letter_to_sound:
            raise FstcError(f"the accent {name!r} reads letters, but has no letter-to-sound grammar", accent.place)
        self._done[name] = accent
        return accent

    def _follow_used_rules(self, accent: Accent) -> None:
        """A rule that uses another is set like it, unless it has a setting of its own."""
        for rule in self._again:
            if rule.name not in accent.origins:
                setting = accent.settings.get(rule.uses, Setting())
                accent.settings[rule.name] = setting._replace(
                    version=setting.version and rule.versions[setting.version.name]
                )

    def _update(self, accent: Accent, layer: Layer) -> None:
        entry = layer.file.accents[accent.name]
        key = ("accents", accent.name)
        for name, text in entry.rules.items():
            with located(layer.document.place(*key, "rules", name)):
                if name not in self.rules:
                    raise unknown("rule", name, self.rules)
                accent.settings[name] = read_setting(str(text), self.rules[name], accent.settings.get(name, Setting()))
                accent.origins[name] = accent.name
                version, optional, _ = accent.settings[name]
                if optional and version and version.cost:
                    raise FstcError(f"{name} is a constraint, so it is on or off; to make it weaker, lower its cost")
        if entry.letter_to_sound:
            with located(layer.document.place(*key, "letter-to-sound")):
                accent.letter_to_sound = locate("grammar", entry.letter_to_sound, GRAMMARS, layer.folder)
        accent.second_forms = accent.second_forms if entry.second_forms is None else entry.second_forms
        accent.note, accent.weight = entry.note or accent.note, entry.weight or accent.weight
        if entry.speaker or layer is self._entries[accent.name][0]:
            numbered = accent.name if accent.name.isdecimal() and _FITTED_TO_ONE.fullmatch(entry.note) else None
            accent.speaker = entry.speaker if layer.path in self._naming_speakers else numbered
        accent.reads, accent.locale = entry.reads or accent.reads, entry.locale or accent.locale
        if entry.examples or entry.rules:  # other settings outdate the examples of an extended file
            accent.examples = examples_at(layer, entry.examples, *key)
        if isinstance(entry.words, str):
            path = next(filter(is_file, candidates(entry.words, GRAMMARS, layer.folder)), layer.folder / entry.words)
            with located(layer.document.place(*key, "words")):
                require_allowed(path)
            lexicon = read_lexicon(path, inventory=self.inventory)
            words = [(word, form, lexicon.place(at)) for at, (word, form) in enumerate(lexicon)][::-1]
        else:
            words = [(word, form, layer.document.place(*key, "words", word)) for word, form in entry.words.items()]
        for word, form, place in words:
            with located(place, word):
                symbols = self.inventory.split(form)
                for symbol in symbols:
                    self.inventory.check(symbol)
            accent.words[folded(word)] = " ".join(symbols)
