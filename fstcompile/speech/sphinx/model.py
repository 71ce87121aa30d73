"""PocketSphinx behind the interface of acoustic models."""

import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from fstcompile.errors import FstcError
from fstcompile.export.dictionaries import numbered_lines
from fstcompile.io.files import write_lines
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.recordings import JOBS_WORTH_CORES, in_jobs
from fstcompile.phonesets.phone_sets import PhoneSet, load_phone_set
from fstcompile.speech.aligned import Alignment
from fstcompile.speech.language import everyday_model_path
from fstcompile.speech.model import NO_WORDS, AcousticModel, Candidates, Script, Task, all_words, recognised
from fstcompile.speech.sphinx.aligner import Lot, align_lot
from fstcompile.speech.sphinx.choices import word_choices
from fstcompile.speech.sphinx.decoding import LANGUAGE_WEIGHT, Job, decode_job
from fstcompile.speech.sphinx.engine import on_cores

POCKETSPHINX = "pocketsphinx"

#: PocketSphinx keeps brackets for its own words, and for the numbers of further pronunciations.
_RESERVED = re.compile(r"^[<\[+]|\)$|[\s\0]")


class Sphinx(AcousticModel):
    name, scores_canonical = POCKETSPHINX, False

    @cached_property
    def phone_set(self) -> PhoneSet:  # type: ignore[override]
        return load_phone_set(POCKETSPHINX)

    def align(self, scripts: Sequence[Script], candidates: Candidates) -> Iterator[Alignment | FstcError]:
        told = self._with_words(scripts, candidates.lexicon)
        usable = [script for script in told if isinstance(script, Script)]
        choices, rest = word_choices((word for _, words in usable for word in words), *candidates), iter(usable)
        parts = [list(islice(rest, len(job))) for job in in_jobs(script.recording for script in usable)]
        lots = [Lot(part, {word: choices.get(word, []) for _, words in part for word in words}) for part in parts]
        results = chain.from_iterable(on_cores(align_lot, lots, "aligning", worthwhile=len(lots) >= JOBS_WORTH_CORES))
        return (next(results) if isinstance(script, Script) else script for script in told)

    def _with_words(self, scripts: Sequence[Script], lexicon: Lexicon) -> list[Script | FstcError]:
        told: list[Script | FstcError] = list(scripts)
        if untold := {at: script.recording for at, script in enumerate(scripts) if not script.words}:
            dictionary = self.dictionary(lexicon, all_words(lexicon))
            results = self.decode([Task(list(untold.values()), [dictionary], everyday_model_path())])
            for (at, recording), heard in zip(untold.items(), results, strict=True):
                if isinstance(heard, FstcError):
                    told[at] = heard
                else:
                    told[at] = recognised(recording, heard[0]) if heard[0] else recording.problem(NO_WORDS)
        return told

    def dictionary(self, lexicon: Lexicon, words: Iterable[str]) -> Lexicon:
        return super().dictionary(lexicon, (word for word in words if not _RESERVED.search(word)))

    def decode(self, tasks: Sequence[Task]) -> Iterator[list[list[str]] | FstcError]:
        with tempfile.TemporaryDirectory(prefix="fstc-") as folder:
            paths: dict[int, Path] = {}
            for key, dictionary in {id(own): own for task in tasks for own in task.dictionaries}.items():
                paths[key] = Path(folder, f"{len(paths)}.dict")
                write_lines(paths[key], numbered_lines(dictionary))
            jobs = [
                Job(lot, [paths[id(own)] for own in dictionaries], language, weight or LANGUAGE_WEIGHT)
                for recordings, dictionaries, language, weight in tasks
                for lot in in_jobs(recordings)
            ]
            worthwhile = len(in_jobs(recording for task in tasks for recording in task.recordings)) > 1
            yield from chain.from_iterable(on_cores(decode_job, jobs, "decoding", worthwhile=worthwhile))
