"""The transducer that marks a form's syllables. It is a short cascade of ordinary rules, made from the templates.

Each phone gets its roles, and each syllable an opening and a close. The rules are built for one phone of each kind that
the templates tell apart, and their arcs are then shared out among the others.
"""

import json
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pynini

from fstcompile.compiler.alphabet import NO_ROLES, Alphabet, Roles, members
from fstcompile.compiler.branches import BREAKS, Branches, Sight
from fstcompile.compiler.compose import optimised
from fstcompile.compiler.graph import classes
from fstcompile.compiler.manifest import Manifest
from fstcompile.compiler.memo import Memo
from fstcompile.compiler.rule_arcs import scanned
from fstcompile.notation import syntax
from fstcompile.notation.syntax import (
    CLOSE,
    FIRST,
    HEAVY,
    LIGHT,
    MARKERS,
    OPEN,
    Choice,
    Environment,
    Feature,
    Node,
    Pattern,
    Repeat,
    Rewrite,
    Segment,
    Symbol,
    any_of,
)
from fstcompile.notation.templates import Syllables
from fstcompile.phones.forms import EPSILON, gathered, offsets_of, owners_of
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.metric_files import load_metric
from fstcompile.phones.phone import NOISES, STRESS_BREAK
from fstcompile.runtime.arcs import Arcs
from fstcompile.runtime.machine import Machine

_NOTHING = syntax.Nothing()
_WORD_EDGE, _BREAK, _NUCLEUS = any_of("#", *NOISES), any_of(*BREAKS), any_of(LIGHT, HEAVY)
_ANY_EDGE = Choice(_WORD_EDGE.options + _BREAK.options)

_Output = tuple[str, Roles]
_NO_OUTPUT: _Output = EPSILON, NO_ROLES
_Marking = tuple[Arcs, list[_Output]]
"""Arcs, and the symbol with its roles for each of their output labels."""


class _Pass(NamedTuple):
    rewrites: list[Rewrite]
    direction: str = "simultaneous"
    inserts_late: bool = False


def _phone(signs: str, core: Node | None = None) -> Segment:
    return Segment(core, tuple(Feature(term[1:], term[0] == "+") for term in signs.split()))


def _rule(target: Node, output: Pattern, *places: tuple[Pattern, Pattern]) -> Rewrite:
    return Rewrite("", (target,), (output,), tuple(Environment(*place) for place in places or [((), ())]))


def _only(pattern: Pattern, signs: str) -> Pattern:
    """The pattern, for phones with those signs."""
    return syntax.replaced(pattern, lambda node: _phone(signs, node) if syntax.is_single(node) else None)


def _from_template(template: Rewrite, signs: str, output: Pattern, left: Pattern = (), right: Pattern = ()) -> Rewrite:
    """Rewrites all that a template matches among phones with those signs, between `left` and `right`."""
    target = _only(template.target, signs)
    if len(output) == 1:  # one role for each element, so that the strings need not be listed
        rewrite = replace(template, target=target, outputs=(output * len(target),))
    else:
        rewrite = replace(template, target=(Choice((target,)),), outputs=(output,))
    if template.environments == (Environment(),):
        return replace(rewrite, environments=(Environment(left, right),))
    marks = Repeat(_NUCLEUS)
    spaced = rewrite.in_contexts(lambda node: Choice(((marks, node),)) if syntax.is_single(node) else None)
    # A template's own context lies beyond the place where it must stand, so the place is said by what may not be there.
    wrong = [Environment(right=(Segment(),)), Environment(right=(_ANY_EDGE,))] if right else []
    wrong += [Environment(left=(_phone("-nucleus"),)), Environment(left=(_ANY_EDGE,))] if left else []
    return replace(spaced, exceptions=(*spaced.exceptions, *wrong))


class Syllabifier:
    """For every label of an alphabet, which must be whole before a transducer is asked for."""

    def __init__(self, syllables: Syllables, alphabet: Alphabet, memo: Memo | None = None) -> None:
        self.templates, self.alphabet, self._memo = syllables.templates, alphabet, memo or Memo()
        self._context = json.dumps([syllables.fields, alphabet.inventory.fields()])

    def _passes(self) -> Iterator[_Pass]:
        onsets, nuclei, codas, heavy = (self.templates[part] for part in ("onsets", "nuclei", "codas", "heavy"))
        margin, free = Repeat(_phone("-nucleus")), "-nucleus -onset -coda"
        rhyme, start = Choice(((_phone("+nucleus"),), (_phone("+coda"),))), Choice(((_phone("+onset"),), (_NUCLEUS,)))
        yield _Pass([_from_template(own, "", (Symbol(LIGHT), _phone("+nucleus"))) for own in nuclei])
        # A written boundary goes unless it has a nucleus on both sides.
        no_nucleus_yet = (_WORD_EDGE, Repeat(Choice(((margin.inner,), (_BREAK,)))))
        yield _Pass([_rule(_BREAK, (), ((), (margin, _ANY_EDGE)), (no_nucleus_yet, ()))])
        in_onsets = [_from_template(own, free, (_phone("+onset"),), right=(_NUCLEUS,)) for own in onsets]
        yield _Pass(in_onsets, "right-to-left")
        stray = _rule(_phone(free), (_phone("+onset +stray"),), ((_ANY_EDGE, margin), (margin, _NUCLEUS)))
        yield _Pass([stray])
        yield _Pass([_from_template(own, free, (_phone("+coda"),), left=(_phone("+nucleus"),)) for own in codas])
        weights = [
            replace(own, target=(Symbol(LIGHT),), outputs=((Symbol(HEAVY),),)).with_contexts(
                lambda e, own=own: Environment(e.left, (*_only(own.target, "-onset"), *e.right))  # type: ignore[misc]
            )
            for own in heavy
        ]
        yield _Pass([_rule(_phone(free), (_phone("+coda +stray"),)), *weights])
        glides, vowel = Repeat(_phone("+nucleus -syllabic")), _phone("+nucleus +syllabic")
        openings = [
            _rule(_NOTHING, (Symbol(OPEN),), ((rhyme,), (start,))),
            _rule(_NOTHING, (Symbol(FIRST),), ((_WORD_EDGE,), (start,))),
        ]
        yield _Pass(openings, inserts_late=True)  # so a `+` between two syllables is in neither
        marking = [
            _rule(_NOTHING, (Symbol(CLOSE),), ((rhyme,), (_ANY_EDGE,)), ((rhyme,), (Symbol(OPEN),))),
            _rule(_NUCLEUS, ()),
        ]
        for mark, roles in ((Symbol(LIGHT), "+head"), (Symbol(HEAVY), "+head +heavy")):
            marking.append(_rule(vowel, (_phone(roles),), ((mark, glides), ())))
            consonant = _rule(glides.inner, (_phone(roles),), ((mark,), ()))
            marking.append(replace(consonant, exceptions=(Environment(right=(glides, vowel)),)))
        yield _Pass(marking)

    @cached_property
    def _kinds(self) -> list[tuple[int, int]]:
        """The labels in sets that no template tells apart, each with one of its members."""
        alphabet = self.alphabet
        nodes = (node for own in self.templates.values() for template in own for node in template.nodes())
        singles = [node for node in nodes if syntax.is_single(node)]
        sets = [
            alphabet.segments,
            alphabet.plus("syllabic"),
            alphabet.spellings,
            alphabet.silent,
            alphabet.set_of(NOISES),
        ]
        sets += [alphabet.set_of([symbol]) for symbol in ("#", "+", *BREAKS)] + [sum(1 << at for at in alphabet.phones)]
        if any(syntax.variables((node,)) or syntax.captures((node,)) or syntax.references((node,)) for node in singles):
            sets = [1 << label for label in range(len(alphabet.symbols))]
        else:
            sets += [alphabet.matching(node, {}) for node in singles]
        return classes((1 << len(alphabet.symbols)) - 2, sets)

    def _for_kinds(self, symbols: tuple[str, ...]) -> _Marking:
        """Kind `k`, for which `symbols[k]` stands, has the label `k + 1`."""
        small, metric = Alphabet(self.alphabet.inventory), load_metric("levenshtein")
        present = sum(1 << small.add(symbol) for symbol in symbols)
        sight = Sight(small.set_of("+") | unseen_phones(small) | small.silent)
        fst = None
        for rewrites, direction, late in self._passes():
            branches = Branches(rewrites, small, metric, present, sight=sight._replace(inserts_late=late))
            rule = scanned(branches, direction, optional=False).fst()
            fst = rule if fst is None else optimised(pynini.compose(fst, rule))
            present = sum(1 << label for label in np.unique(Arcs.of(fst).olabel).tolist() if label)
        arcs = Arcs.of(fst)
        return arcs._replace(weight=0 * arcs.weight), list(zip(small.symbols, small.roles, strict=True))

    def _writing(self, way: Hashable, written: Callable[[str, Roles], _Output]) -> _Marking:
        """The optimised transducer for every label, with other outputs. `way` tells `written` from any other."""
        symbols = tuple(self.alphabet.symbols[label] for label, _ in self._kinds)

        def for_kinds() -> _Marking:
            arcs, outputs = self._memo.made("syllables", (self._context, symbols), lambda: self._for_kinds(symbols))
            numbers = {_NO_OUTPUT: 0}
            labels = np.array([numbers.setdefault(written(*output), len(numbers)) for output in outputs])
            return Arcs.of(optimised(arcs._replace(olabel=labels[arcs.olabel]).fst())), list(numbers)

        return self._shared_out(*self._memo.made("marking", (self._context, symbols, way), for_kinds))

    def _shared_out(self, arcs: Arcs, outputs: list[_Output]) -> _Marking:
        """An arc that reads a kind stands for one arc for each of its members."""
        symbols, groups = self.alphabet.symbols, [(0,), *(members(labels) for _, labels in self._kinds)]
        places, bounds = gathered(offsets_of(list(map(len, groups))), arcs.ilabel)
        arcs, reads = arcs.take(owners_of(bounds)), np.concatenate(groups)[places]
        pairs, written = np.unique(reads * len(outputs) + arcs.olabel, return_inverse=True)
        stands_for = {0: EPSILON} | {at: symbols[label] for label, labels in self._kinds for at in members(labels)}
        own = []
        for read, output in (divmod(pair, len(outputs)) for pair in pairs.tolist()):
            symbol, roles = outputs[output]
            own.append((symbols[read] if symbol == stands_for[read] else symbol, roles))
        return arcs._replace(ilabel=reads, olabel=written), own

    def marking(self, marked: Alphabet, roles: Roles) -> Arcs:
        """Writes the labels of `marked`, with only some of the roles."""
        arcs, outputs = self._writing(roles, lambda symbol, own: (symbol, own & roles))
        labels = np.array([0 if symbol == EPSILON else marked.add(symbol, own) for symbol, own in outputs])
        return arcs._replace(olabel=labels[arcs.olabel])

    def tidying(self, *, shown: bool) -> pynini.Fst:
        """Keeps the written boundaries that still part two syllables, and writes the rest if they are `shown`."""
        marks = dict.fromkeys(MARKERS, EPSILON) | dict.fromkeys((OPEN, STRESS_BREAK), "." if shown else EPSILON)
        arcs, outputs = self._writing(shown, lambda symbol, _: (marks.get(symbol, symbol), NO_ROLES))
        labels = np.array([self.alphabet.labels[symbol] for symbol, _ in outputs])
        return arcs._replace(olabel=labels[arcs.olabel]).fst().arcsort("ilabel")

    def possible_roles(self, label: int) -> list[Roles]:
        """Those that a phone can have. It may be any part of a syllable that the templates leave open."""
        alphabet, nuclei = self.alphabet, self.templates["nuclei"]
        if not alphabet.segments >> label & 1:
            return [NO_ROLES]
        always = [
            n.target[0]
            for n in nuclei
            if n == replace(n, environments=(Environment(),), exceptions=()) and len(n.target) == 1
        ]
        nodes = [node for template in nuclei for node in syntax.walk(template.target)]

        def fits(node: Node) -> bool:
            return (
                syntax.is_single(node)
                and not syntax.variables((node,))
                and not syntax.references((node,))
                and bool(alphabet.matching(node, {}) >> label & 1)
            )

        texts = [] if any(map(fits, always)) else ["onset", "onset stray", "coda", "coda stray"]
        if any(fits(node) or syntax.variables((node,)) for node in nodes):
            texts += ["nucleus", "nucleus head", "nucleus head heavy"]
        return [frozenset(text.split()) for text in texts]


def unseen_phones(alphabet: Alphabet) -> int:
    """Those that are no part of a syllable and do not end one either, such as ↗."""
    return sum(1 << label for label in alphabet.phones) & ~alphabet.segments & ~alphabet.set_of(NOISES)


def showing(manifest: Manifest, inventory: Inventory) -> Machine:
    """The machine that writes the syllable boundaries of a compiled grammar's forms."""
    alphabet = Alphabet(inventory)
    for symbol in manifest.symbols[1:]:
        alphabet.add(symbol)
    fst = Syllabifier(Syllables.read(manifest.syllables or {}, inventory), alphabet).tidying(shown=True)
    return Machine.of([Arcs.of(fst)], [True])
