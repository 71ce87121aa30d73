"""Writes the English weights from the sentences that are not held out, and says how often they choose rightly."""

import shutil
import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import mean

import click
import yaml

import fstcompile
from benchmarks.homographs import sentences
from benchmarks.homographs.fitting import examples, fit
from benchmarks.homographs.sentences import HELD_OUT_STEP, Sentence
from fstcompile.io.files import write_text
from fstcompile.text.homographs import FILE, Homographs
from fstcompile.text.homographs_files import WEIGHTS_FILE
from fstcompile.text.languages import language_folder
from fstcompile.text.tokens import Tokeniser

HEADER = """\
# Written by `make homographs`. See docs/language-files.md. Fitted to model-labelled everyday sentences and to
# the Wikipedia homograph data of Kyle Gorman, Gleb Mazovetskiy and Vitaly Nikolaev (2018; Apache-2.0).
"""
#: The data gives "she was upset" the stress of "an upset", which would teach a mistake. It still counts in the scores.
MISLABELLED = "upset"


def write_weights(path: Path, weights: dict[str, dict[str, float]]) -> None:
    write_text(path, HEADER + yaml.safe_dump({"format": 1, "weights": weights}, allow_unicode=True, sort_keys=False))


def _unfitted(language: Path) -> Homographs:
    """Without the old weights, which may name readings that are gone."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(language / FILE, folder)
        return Homographs(Path(folder))


def _fit(homographs: Homographs, typed: Iterable[Sentence], spoken: Iterable[Sentence]) -> None:
    sound = [s for s in typed if all(s.words[at].text.lower() != MISLABELLED for at in s.readings)]
    homographs.weights = fit(list(examples(homographs, sound, spoken)))


def _report(name: str, homographs: Homographs, tested: Sequence[Sentence]) -> None:
    for manner, versions in ("as typed", tested), ("in lower case, unpunctuated", [s.bare() for s in tested]):
        right = [homographs.choose(s.words, at) == reading for s in versions for at, reading in s.readings.items()]
        click.echo(f"{name}, {manner}: {mean(right):.1%} of {len(right)}")


def _split(whole: Sequence[Sentence], is_held: Callable[[int], bool]) -> tuple[list[Sentence], list[Sentence]]:
    return [s for s in whole if not is_held(s.id)], [s for s in whole if is_held(s.id)]


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--fold", type=click.IntRange(1, HELD_OUT_STEP - 1), help="To try a change: test on this part, and write nothing."
)
def main(data: Path, fold: int | None) -> None:
    english = language_folder("english")
    homographs = _unfitted(english)
    tokeniser = Tokeniser(english, fstcompile.load_lexicon("cmudict").__contains__)
    wikipedia = list(sentences.wikipedia(data, tokeniser, homographs))
    typed, typed_held = _split(wikipedia, lambda number: number % HELD_OUT_STEP == 0)
    spoken = list(sentences.everyday(sentences.EVERYDAY, tokeniser))
    spoken_held = list(sentences.everyday(sentences.EVERYDAY_HELD_OUT, tokeniser))
    if fold:
        typed, typed_held = _split(typed, lambda number: number % HELD_OUT_STEP == fold)
        spoken, spoken_held = _split(spoken, lambda number: number % HELD_OUT_STEP == fold)
    _fit(homographs, typed, spoken)
    if not fold:
        write_weights(english / WEIGHTS_FILE, homographs.weights)
    _report("Wikipedia", homographs, typed_held)
    _report("Everyday", homographs, spoken_held)


if __name__ == "__main__":
    main()
