"""Decodes one lot of recordings with PocketSphinx, once for each dictionary."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fstcompile.errors import FstcError, Place
from fstcompile.io.files import read_text
from fstcompile.observed.recordings import Recording
from fstcompile.speech.audio import read_audio
from fstcompile.speech.sphinx.engine import decode, new_decoder

# Learners hesitate, and fit the acoustic model badly, so that PocketSphinx's defaults fill their speech with short
# words. These values were chosen with the canonical lexicon, on the development speakers of speechocean762.
LANGUAGE_WEIGHT = 12.0
RESCORING_FACTOR = 1.7
SETTINGS = {"wip": 1e-3, "silprob": 0.1, "fillprob": 1e-3, "fwdflat": False, "maxhmmpf": 3000}


class Job(NamedTuple):
    recordings: Sequence[Recording]
    dictionaries: Sequence[Path]
    language: Path | None
    """A language model or, with None, any one word of the dictionary."""
    language_weight: float


def decode_job(job: Job) -> list[list[list[str]] | FstcError]:
    """For each recording, the words heard with each dictionary, or why it cannot be read."""
    decoders = [_decoder(dictionary, job) for dictionary in job.dictionaries]
    results: list[list[list[str]] | FstcError] = []
    for recording in job.recordings:
        try:
            samples = read_audio(recording.path)
        except FstcError as error:
            results.append(recording.problem(error.cause))
            continue
        heard = []
        for decoder in decoders:
            decode(decoder, samples)
            hypothesis = decoder.hyp()
            heard.append(hypothesis.hypstr.split() if hypothesis else [])
        results.append(heard)
    return results


def _decoder(dictionary: Path, job: Job) -> Any:
    if job.language is None:
        decoder = new_decoder(dict=str(dictionary), bestpath=False)
        words = [word for line in read_text(dictionary).splitlines() if not (word := line.split()[0]).endswith(")")]
        decoder.add_fsg("words", decoder.create_fsg("words", 0, 1, [(0, 1, 1 / len(words), word) for word in words]))
    else:
        weights = {"lw": job.language_weight, "bestpathlw": RESCORING_FACTOR * job.language_weight}
        decoder = new_decoder(dict=str(dictionary), **SETTINGS, **weights)
        try:
            decoder.add_lm_file("words", str(job.language))
        except RuntimeError:
            raise FstcError("not a language model in ARPA or Sphinx's binary form", Place(str(job.language))) from None
    decoder.activate_search("words")
    return decoder
