"""A grammar that is being edited. Its text may be on no disk, and what is built for it is kept in memory, by rule."""

from collections.abc import Sequence
from copy import copy
from pathlib import Path

from fstcompile.compiler.cached import YamlSource
from fstcompile.compiler.cascade import Compiler
from fstcompile.compiler.compose import composed, machine_of
from fstcompile.compiler.memo import Memo
from fstcompile.io import cache
from fstcompile.io.ledger import watching
from fstcompile.runtime.machine import Machine

_KEPT_MACHINES = 48


class DraftSource(YamlSource):
    """It stores nothing in the cache on disk, which each keystroke would add to."""

    def __init__(self, path: Path, text: str, memo: Memo, extra_phones: Sequence[str] = ()) -> None:
        self.path, self._absolute, self.extra_phones, self.content = path, path.absolute(), sorted(extra_phones), ""
        self._text, self._composes = text, True
        self._memo: Memo = memo
        with watching(streams={str(self._absolute): text.encode(errors="replace")}) as ledger:
            self._streams = ledger.streams
            self.manifest = self._describe()
            self.files, self._probes = list(ledger.inputs), list(ledger.probes)
            self.content = cache.fingerprint(self.files, self._probes)

    def is_current(self) -> bool:
        """Whether the other files that it reads are still as they were."""
        with watching(streams=self._streams):
            return cache.fingerprint(self.files, self._probes) == self.content

    def with_phones(self, phones: Sequence[str]) -> "DraftSource":
        wider = DraftSource(self.path, self._text, self._memo, [*self.extra_phones, *phones])
        return wider if self._composes else wider.uncomposed()

    def uncomposed(self) -> "DraftSource":
        """The same grammar with each rule as a stage. Composing takes longer than searching a word list does."""
        other = copy(self)
        vars(other).update(vars(self), _composes=False)  # with its compilers, which a copy leaves behind
        return other

    def machine(self, accent: str, *, letters: bool = False) -> Machine:
        if letters and not self.manifest.letters_only:
            return self._letters_machine(accent)
        return self._machine(self.compiler, accent)

    def _machine(self, compiler: Compiler, accent: str) -> Machine:
        stages = compiler.stages(accent)
        # The memo gives an unchanged step as the same object. Keeping the stages keeps their ids from being used again.
        key = self._composes, *((id(stage.fst), stage.functional) for stage in stages)
        return self._memo.made(
            "machine", key, lambda: (machine_of(composed(stages) if self._composes else stages), stages), _KEPT_MACHINES
        )[0]
