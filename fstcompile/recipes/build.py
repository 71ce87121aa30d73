"""Compiles a lexicon from its recipe.

Each word of the source is cut into morphemes. Each distinct stem is aligned with its spelling, coded by the lists as
far as they go, and then by the grammar. A word is its coded morphemes with `+` between them, so it follows its stem.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from fstcompile.errors import FstcError, Place, located
from fstcompile.io.files import PathLike, is_file
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.recipes.morphemes import Morpheme, Phones, Splitter
from fstcompile.recipes.recipe import coding_grammar, read_recipe
from fstcompile.recipes.stems import StemLists
from fstcompile.runtime.speller import Speller


class Coder:
    """Codes the words of a recipe's source, and any other word as if it were one of them."""

    def __init__(self, path: Path, load_lexicon: Callable[[PathLike], Lexicon]) -> None:
        """`load_lexicon` finds the source, which may itself be made by a recipe."""
        self.path, self.recipe = path, read_recipe(path)
        self.grammar = coding_grammar(path, self.recipe.grammar)
        beside = path.parent / self.recipe.source
        source = load_lexicon(beside if is_file(beside) else self.recipe.source)
        _, forms, refused = self.grammar.admit(source.forms)
        for entry, error in refused.items():
            raise FstcError(f"{source.words[entry]}: {error.cause}", source.place(entry))
        self.source = replace(source, forms=forms)
        self._splitter, self._lists = Splitter(self.source, self.recipe), StemLists(self.recipe.stems)
        # Each phone is followed by its spelling, whether or not a rule asks for that.
        table = self.grammar.manifest.spelling
        self._symbols = [*self.grammar.inputs.symbols, *(f"{silent}<{g}>" for g in table for silent in ("", "∅"))]
        self._speller = Speller(table, self._symbols)

    def lexicon(self) -> Lexicon:
        source = self.source
        with located(Place(str(self.path), self.recipe.usual_line)):
            ordered = _usual_first(source, self.recipe.usual)
        forms = Forms.pack(self.coded(source.words, ordered))
        name, inventory = self.path.parent.name, self.grammar.inventory
        return Lexicon(name, source.words, forms, inventory=inventory, language=source.language)

    def coded(self, words: Sequence[str], forms: Iterable[Phones]) -> list[Phones]:
        """The forms are in the source's phones."""
        split = list(map(self._splitter.split, words, forms))
        stems = list(dict.fromkeys(morpheme for word in split for morpheme in word if morpheme.spelling))
        spelled = zip(stems, self.spelled(stems), strict=True)
        listed = Forms.pack([self._lists.coded(stem.spelling, form) for stem, form in spelled])
        coded = dict(zip(stems, self.grammar.rewrite(listed), strict=True))
        return [_joined(word, coded) for word in split]

    def spelled(self, stems: Sequence[Morpheme]) -> Forms:
        _, forms, refused = self.grammar.admit(Forms.pack([stem.phones for stem in stems]))
        for error in refused.values():
            raise error
        forms = replace(self.grammar.inputs.relabelled(forms), symbols=self._symbols)
        return self._speller.spell([stem.spelling for stem in stems], forms)


def _usual_first(source: Lexicon, usual: dict[str, str]) -> Forms:
    """The source's forms, with the usual one of each listed word moved ahead of that word's others."""
    order = list(range(len(source.words)))
    for number, words in zip(map(int, usual), usual.values(), strict=True):
        for word in words.split():
            entries = list(source.find(word))[:number]
            if len(entries) < number:
                raise FstcError(f"the source has no form number {number} of {word!r}")
            for place, entry in zip(entries, [entries[-1], *entries[:-1]], strict=True):
                order[place] = entry
    return source.forms.take(order)


def _joined(morphemes: list[Morpheme], coded: dict[Morpheme, Phones]) -> Phones:
    form = coded[morphemes[0]]
    for morpheme in morphemes[1:]:
        form += ("+", *(coded[morpheme] if morpheme.spelling else morpheme.phones))
    return form
