"""What a rewrite writes for each string that its target matches.

A run is copied, changed phone by phone, or deleted as it is read. So what has a bound may move across it, but runs keep
their order and none is written twice: no transducer could do otherwise.
"""

from functools import cached_property
from typing import NamedTuple

from fstcompile.compiler.alphabet import NO_ROLES, Alphabet, Binding, Roles, signs
from fstcompile.compiler.bequests import Bequest, bequests
from fstcompile.compiler.columns import Aligner, Out, Path, Run
from fstcompile.compiler.featural import mentions_stress, phone_with, with_features
from fstcompile.compiler.matches import Match, Matcher, Read
from fstcompile.compiler.partners import partners, uncaptured
from fstcompile.compiler.prosody import Heirs, Room, bearers, changed_tone, parted
from fstcompile.errors import FstcError
from fstcompile.notation import syntax
from fstcompile.notation.syntax import Choice, Feature, Node, Pattern, Segment, Syllable, Symbol
from fstcompile.phones.metric import Metric
from fstcompile.phones.phone import split_stress

_COPY = Segment()

Partner = tuple[Node, Match] | None


class _Written(NamedTuple):
    symbol: str
    takes_stress: bool = False
    origin: Read | None = None
    roles: Roles = NO_ROLES
    each: Node = _COPY
    """For a run, what each of its elements becomes."""
    takes_tone: bool = True
    borrowed: bool = False
    """Whether it is copied from a context."""
    after: Read | None = None
    """For an item that writes nothing: the last read of the element whose output ends here."""


class Outputs(Matcher):
    """Works out the paths of one rewrite, with its variables bound, over the labels that can reach it."""

    def __init__(self, alphabet: Alphabet, metric: Metric, present: int, binding: Binding) -> None:
        super().__init__(alphabet, present, binding)
        self._aligner = Aligner(alphabet, metric)
        self._bequests: dict[tuple[Run, Room], list[tuple[Run, Bequest]]] = {}
        self._runs: dict[tuple[Node, Node | None], Run] = {}

    def paths(self, target: Pattern, outputs: tuple[Pattern, ...]) -> list[Path]:
        """A path for every string that `target` matches and for each of the outputs."""
        pairings = [partners(target, output) for output in outputs]
        return [
            path
            for matches in self.combinations(target)
            for output, pairing in zip(outputs, pairings, strict=True)
            for path in self._paths(target, self._write_all(output, pairing, target, matches, matches), matches)
        ]

    def _write_all(
        self,
        output: Pattern,
        pairing: list[int | None],
        target: Pattern,
        own: tuple[Match, ...],
        whole: tuple[Match, ...],
    ) -> list[_Written]:
        """`own` are the matches of `target`, which is the rewrite's or a part of it, and `whole` are the rewrite's."""
        written = []
        for place, (node, at) in enumerate(zip(output, pairing, strict=True)):
            written += self._write(node, None if at is None else (uncaptured(target[at]), own[at]), whole)
            if len(target) == len(output) > place + 1 and own[place].reads:
                written.append(_Written("", after=own[place].reads[-1]))
        return written

    def _copies(self, reads: tuple[Read, ...] | list[Read]) -> list[_Written]:
        return [_Written(self.alphabet.symbols[r.label], False, r, self.alphabet.roles[r.label]) for r in reads]

    def _write(self, node: Node, partner: Partner, whole: tuple[Match, ...]) -> list[_Written]:
        if partner and node == partner[0] and not (isinstance(node, Segment) and node.capture in self.binding):
            return self._copies(partner[1].reads)
        repeat = syntax.as_repeat(node)
        if partner and (times := syntax.as_repeat(partner[0])):
            return self._write_each(repeat.inner if repeat else node, times.inner, partner[1], whole)
        match node:
            case syntax.Repeat(inner, least):
                return self._write(inner, None, whole) * least
            case Symbol(text):
                return [_Written(text, not split_stress(text)[0])]
            case syntax.Reference(capture):
                captured = ([read for read in match.reads if capture in read.captures] for match in whole)
                bound = [_Written(str(self.binding[capture]), True, borrowed=True)] if capture in self.binding else []
                return self._copies(next(filter(None, captured), [])) or bound
            case Choice(options):
                return self._write_option(options[partner[1].option if partner else 0], partner, whole)
            case Segment(features=features) | Syllable(features):
                changes = tuple(signs(features, self.binding))
                if isinstance(node, Segment) and node.core:
                    items = self._write(node.core, partner, whole)
                elif partner:
                    items = self._copies(partner[1].reads)
                else:
                    segmental, changes = parted(changes)
                    phone = phone_with(segmental, self.alphabet.inventory, sure=not syntax.variables((node,)))
                    items = [_Written(phone.symbol)] if phone else []
                return [self._changed(item, changes) for item in items] if changes else items
        return []

    def _write_each(self, node: Node, inner: Node, match: Match, whole: tuple[Match, ...]) -> list[_Written]:
        """`node` for each time that `inner` matched."""
        written = []
        for part in match.parts:
            if len(part.reads) == 1 and part.reads[0].run == syntax.Repeat(inner):
                written.append(_Written("", origin=part.reads[0], each=node))
            else:
                written += self._write(node, (uncaptured(inner), part), whole)
        return written

    def _write_option(self, option: Pattern, partner: Partner, whole: tuple[Match, ...]) -> list[_Written]:
        if partner and isinstance(partner[0], Choice) and len(option) > 1:
            target = partner[0].options[partner[1].option]
            return self._write_all(option, partners(target, option), target, partner[1].parts, whole)
        if partner and isinstance(partner[0], Choice) and len(partner[1].parts) == 1 and option[0] != syntax.Nothing():
            partner = uncaptured(partner[0].options[partner[1].option][0]), partner[1].parts[0]
            partner = None if isinstance(option[0], Symbol) else partner
        return [item for inner in option for item in self._write(inner, partner, whole)]

    def _changed(self, item: _Written, changes: tuple[tuple[str, bool], ...]) -> _Written:
        inventory = self.alphabet.inventory
        if item.origin and item.origin.run:
            features = tuple(Feature(*change) for change in changes)
            return item._replace(each=Segment(None if item.each == _COPY else item.each, features))
        phone = inventory.find(item.symbol)
        if not phone:
            return item
        if all(name in syntax.ROLES and name not in inventory.features for name, _ in changes):
            return item._replace(roles=item.roles.union(name for name, _ in changes))
        takes_stress = item.takes_stress and not mentions_stress(changes)
        segmental, tonal = parted(changes)
        new = with_features(phone.toned(""), segmental, inventory) if segmental else phone
        tone = phone.tone if new.syllabic or not phone.syllabic else ""
        if tonal:
            tone = changed_tone(tone, tonal, self._tones)
        symbol = inventory.with_tone(new, tone).symbol if new.letters else new.symbol
        return item._replace(symbol=symbol, takes_stress=takes_stress, takes_tone=item.takes_tone and not tonal)

    @cached_property
    def _tones(self) -> list[str]:
        """The spellings of the tones that there are, those of vowels first."""
        phones = sorted((p for p in self.alphabet.phones.values() if p.tone), key=lambda phone: not phone.syllabic)
        return list(dict.fromkeys([*self.alphabet.inventory.known_tones, *(phone.tone for phone in phones)]))

    def _paths(self, target: Pattern, written: list[_Written], matches: tuple[Match, ...]) -> list[Path]:
        """The paths for one string of the target. There are several where the result depends on what a run reads."""
        reads = [read for match in matches for read in match.reads]
        heirs = Heirs(
            [item.symbol for item in written],
            [at for at, item in enumerate(written) if item.takes_stress],
            [at for at, item in enumerate(written) if item.takes_tone],
            [at for at, item in enumerate(written) if item.borrowed],
            target,
            self.alphabet.inventory,
        )
        kept = {id(item.origin) for item in written}
        runs = [id(item.origin) for item in written if item.origin and item.origin.run]
        if runs and runs != [id(read) for read in reads if id(read) in runs]:
            cause = "what has no bound, such as C* or σ, cannot be written twice or moved past another like it"
            raise FstcError(f"{cause}; give it one, as in C{{0,3}} or (C) V (C)")
        return [
            path
            for deleted, replaced in self._losses([read for read in reads if id(read) not in kept], heirs)
            for path in self._aligner.paths(reads, list(map(self._out, written, heirs.marked(replaced))), deleted)
        ]

    def _losses(self, lost: list[Read], heirs: Heirs) -> list[tuple[dict[int, Run], Bequest]]:
        """Each case of what is not copied: the run for each such read, by its identity, and the vowels that go."""
        cases: list[tuple[dict[int, Run], Bequest]] = [({}, ())]
        for read in lost:
            if read.run:
                key = self._run(read.run, None), heirs.room()
                if key not in self._bequests:
                    self._bequests[key] = bequests(*key, self.alphabet.phones)
                cases = [(runs | {id(read): run}, old + own) for runs, old in cases for run, own in self._bequests[key]]
            elif phone := self.alphabet.phones.get(read.label):
                cases = [(runs, old + bearers([phone])) for runs, old in cases]
        return cases

    def _out(self, item: _Written, symbol: str) -> Out:
        if item.origin and item.origin.run:
            return Out(0, item.origin, self._run(item.origin.run, item.each))
        return Out(0, item.after) if item.after else Out(self.alphabet.add(symbol, item.roles), item.origin)

    def _run(self, node: syntax.Repeat | Syllable, each: Node | None) -> Run:
        """In a syllable only the head changes, unless all is deleted."""
        if (node, each) not in self._runs:
            elements = node.parts() if isinstance(node, Syllable) else (node.inner,)
            middle = len(elements) // 2
            outputs = [() if each is None else (each if at == middle else _COPY,) for at in range(len(elements))]
            parts = [self.paths((element,), (output,)) for element, output in zip(elements, outputs, strict=True)]
            self._runs[node, each] = Run(parts, not isinstance(node, Syllable), each is not None)
        return self._runs[node, each]
