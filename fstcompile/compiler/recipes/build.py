"""Compiles a lexicon from its recipe.

Each word of the source is cut into morphemes. Each distinct stem is aligned with its spelling, coded by the lists as
far as they go, and then by the grammar. A word is its coded morphemes with `+` between them, so it follows its stem.
"""

from collections.abc import Sequence
from pathlib import Path

from fstcompile.compiler.compiled import Grammar, load
from fstcompile.compiler.recipes.morphemes import Morpheme, Phones, Splitter
from fstcompile.compiler.recipes.schema import RecipeFile
from fstcompile.compiler.recipes.stems import StemLists
from fstcompile.errors import FstcError, located
from fstcompile.io.documents import read_document
from fstcompile.io.files import PathLike
from fstcompile.lexicon.entries import Lexicon
from fstcompile.lexicon.sources import load_lexicon
from fstcompile.phones.forms import Forms
from fstcompile.runtime.search import search
from fstcompile.runtime.speller import Speller


def build_lexicon(path: PathLike) -> Lexicon:
    """The lexicon of a recipe file, with the words of its source in their order. Nothing is cached."""
    folder, document = Path(path).parent, read_document(path)
    recipe = document.validated(RecipeFile)
    grammar = load(folder / recipe.grammar)
    lists = StemLists([folder / name for name in recipe.stems], grammar.inventory)
    source = load_lexicon(folder / recipe.source if (folder / recipe.source).is_file() else recipe.source)
    grammar.request(None, source)  # refuses a phone that the grammar cannot read
    with located(document.place("usual")):
        forms = _usual_first(source, recipe.usual)
    words = list(map(Splitter(source, recipe).split, source.words, forms))
    stems = list(dict.fromkeys(morpheme for word in words for morpheme in word if morpheme.spelling))
    spelled = spelled_stems(stems, grammar)
    listed = Forms.pack([lists.coded(stem.spelling, form) for stem, form in zip(stems, spelled, strict=True)])
    coded = dict(zip(stems, search(grammar.machine(), grammar.inputs.relabelled(listed)).forms, strict=True))
    return Lexicon(folder.name, source.words, Forms.pack([_joined(word, coded) for word in words]))


def spelled_stems(stems: Sequence[Morpheme], grammar: Grammar) -> Forms:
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
