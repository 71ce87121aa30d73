"""Every command that reads a lexicon or a table, as a whole process: on a small input, a usual one, and ten times that.

The inputs are seeded samples of CMUdict, with made-up speakers, and no part of the product was tuned to them.
"""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

import fstcompile
from benchmarks.measure import FSTC, Row, process
from fstcompile.io.tables import write_table

#: Entries of the lexicon. Tables have a quarter as many rows, in which speakers read the same 60 words.
SIZES = 100, 12_000, 120_000
COMMANDS = {
    "apply": "apply fr-en --lexicon {lexicon} -n 3",
    "check": "check fr-en --lexicon {lexicon} -a 2",
    "lexicon": "lexicon fr-en --lexicon {lexicon}",
    "diff": "diff fr-en 1 3 --lexicon {lexicon}",
    "export kaldi": "export fr-en --lexicon {lexicon} --format kaldi -o {folder}/kaldi",
    "export pls": "export fr-en --lexicon {lexicon} --format pls",
    "confusability": "confusability fr-en --lexicon {lexicon}",
    "lookup": "lookup --queries {observed} --lexicon cmudict",
    "distance": "distance --pairs {pairs}",
    "transcribe": "transcribe fr-en {corpus} -a 2",
    "score": "score {observed} --reference cmudict",
    "evaluate": "evaluate fr-en {observed} --html {folder}/report.html",
    "diagnose": "diagnose fr-en {observed}",
    "fit": "fit fr-en {observed}",
    "identify": "identify {observed} -g fr-en -g nl-en",
    "learn": "learn {pairs}",
    "fit-metric": "fit-metric {pairs} -o {folder}/metric.yaml",
    "g2p": "g2p {lexicon} --hold-out 0 -o {folder}/model.far",
    "symbols": "symbols fr-en {lexicon}",
}


def _inputs(folder: Path, size: int) -> dict[str, Path]:
    rng, grammar = random.Random(size), fstcompile.load("fr-en")
    cmudict = grammar.lexicon()
    lexicon = cmudict.take(sorted(rng.sample([at for at, word in enumerate(cmudict.words) if word.isalpha()], size)))
    heard = [rng.choice(variants).phones for variants in grammar.pronounce_all(lexicon, "2", n=3)]
    paths = {name: folder / f"{name}.tsv" for name in ("lexicon", "observed", "pairs", "corpus")}
    paths["lexicon"].write_text("".join(f"{word}\t{form}\n" for word, form in lexicon), encoding="utf-8")
    pairs = [(word, form, said, form, said) for (word, form), said in zip(lexicon, heard, strict=True)][::4]
    write_table(paths["pairs"], ("word", "canonical", "observed", "a", "b"), pairs)
    text = {word: grammar.pronounce(word, "2", n=9) for word in rng.sample(lexicon.words, 60)}
    spoken = [
        (f"s{speaker}", word, rng.choice(text[word]).phones) for speaker in range(size // 240 + 1) for word in text
    ]
    write_table(paths["observed"], ("speaker", "word", "observed"), spoken)
    write_table(paths["corpus"], ("text",), ([" ".join(rng.choices(lexicon.words, k=8))] for _ in range(size // 4)))
    return paths | {"folder": folder}


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        inputs = {}
        for size in SIZES:
            Path(name, str(size)).mkdir()
            inputs[size] = _inputs(Path(name, str(size)), size)
        for command, arguments in COMMANDS.items():
            for size, paths in inputs.items():
                # A first run fills the caches, which the largest can then rely on.
                repeats = 1 if size == SIZES[-1] else 2
                seconds, megabytes = process(*FSTC, *(a.format(**paths) for a in arguments.split()), repeats=repeats)
                yield Row(f"`{command}`, {size:,}", seconds, megabytes=megabytes)
