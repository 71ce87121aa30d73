"""Compiles a lexicon from its recipe.

Each word of the source is cut into morphemes. Each distinct stem is aligned with its spelling, coded by the lists as
far as they go, and then by the grammar. A word is its coded morphemes with `+` between them, so it follows its stem.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from fstcompile.compiler.cached import YamlSource
from fstcompile.compiler.compiled import Compiled
from fstcompile.errors import FstcError, located
from fstcompile.io.documents import read_document
from fstcompile.io.files import GRAMMARS, PathLike, is_file, locate
from fstcompile.lexicon.entries import Lexicon
from fstcompile.phones.forms import Forms
from fstcompile.recipes.morphemes import Morpheme, Phones, Splitter
from fstcompile.recipes.schema import RecipeFile
from fstcompile.recipes.stems import StemLists
from fstcompile.runtime.speller import Speller


def follow_recipe(path: PathLike, load_lexicon: Callable[[PathLike], Lexicon]) -> Lexicon:
    """`load_lexicon` finds the source, which may itself be made by a recipe."""
    folder, document = Path(path).parent, read_document(path)
    recipe = document.validated(RecipeFile)
    grammar = Compiled(YamlSource(locate("grammar", folder / recipe.grammar, GRAMMARS)))
    lists = StemLists([folder / name for name in recipe.stems], grammar.inventory)
    source = load_lexicon(folder / recipe.source if is_file(folder / recipe.source) else recipe.source)
    _, forms, refused = grammar.admit(source.forms)
    for entry, error in refused.items():
        raise FstcError(f"{source.words[entry]}: {error.cause}", source.place(entry))
    source = replace(source, forms=forms)
    with located(document.place("usual")):
        forms = _usual_first(source, recipe.usual)
    words = list(map(Splitter(source, recipe).split, source.words, forms))
    stems = list(dict.fromkeys(morpheme for word in words for morpheme in word if morpheme.spelling))
    spelled = spelled_stems(stems, grammar)
    listed = Forms.pack([lists.coded(stem.spelling, form) for stem, form in zip(stems, spelled, strict=True)])
    coded = dict(zip(stems, grammar.rewrite(listed), strict=True))
    return Lexicon(
        folder.name, source.words, Forms.pack([_joined(word, coded) for word in words]), inventory=grammar.inventory
    )


def spelled_stems(stems: Sequence[Morpheme], grammar: Compiled) -> Forms:
    """The stems' phones, each followed by its spelling whether or not a rule asks for that."""
    forms, table = Forms.pack([stem.phones for stem in stems]), grammar.manifest.spelling
    symbols = [*forms.symbols, *(f"{silent}<{group}>" for group in table for silent in ("", "∅"))]
    return Speller(table, symbols).spell([stem.spelling for stem in stems], Forms(symbols, forms.labels, forms.offsets))


def _usual_first(source: Lexicon, usual: dict[int, str]) -> Forms:
    """The source's forms, with the usual one of each listed word moved ahead of that word's others."""
    order = list(range(len(source.words)))
    for number, words in usual.items():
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
