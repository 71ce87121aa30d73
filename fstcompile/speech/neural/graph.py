"""The decoding graph of a CTC model, and Kaldi's decoder over it.

    T ∘ det(L ∘ G)

L is the lexicon transducer that `fstc export --format kaldi` writes, with each form's probability. G is the language
model, from kaldilm. T lets each unit take several frames, with blanks anywhere.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from fstcompile.errors import FstcError, Place
from fstcompile.export.entries import Entries
from fstcompile.export.language import Language, symbol_lines
from fstcompile.export.lexicon_fst import LexiconFst
from fstcompile.io.files import read_text, write_pieces, write_text
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.phones.keys import numbered
from fstcompile.runtime.arcs import Arcs
from fstcompile.speech.neural.lattices import by_source
from fstcompile.speech.neural.networks import extra
from fstcompile.speech.neural.units import BLANK, Units

#: Chosen with the canonical lexicon, on the development speakers of speechocean762.
LANGUAGE_WEIGHT, BLANK_COST = 1.5, 1.5
BEAM, MOST_ACTIVE = 16.0, 3000
#: The graph of a larger model takes gigabytes to build.
MAX_NGRAMS = 1_000_000

_PAUSE = "a pause"  # L has a silence between words, which is no unit here: the blank takes it
_COUNT = re.compile(r"^ngram \d+ *= *(\d+)", re.MULTILINE)


class Decoder:
    def __init__(self, graph: Arcs, words: list[str]) -> None:
        self._words, decoders = words, extra("kaldi_decoder")
        with tempfile.TemporaryDirectory(prefix="fstc-") as folder:
            write_pieces(path := Path(folder, "graph.fst"), graph.file())
            self._graph = extra("kaldifst").StdVectorFst.read(str(path))
        self._decoder = decoders.FasterDecoder(self._graph, decoders.FasterDecoderOptions(BEAM, MOST_ACTIVE))

    def __call__(self, logs: np.ndarray) -> list[str]:
        logs = logs - np.float32(BLANK_COST) * (np.arange(logs.shape[1]) == BLANK)
        self._decoder.decode(extra("kaldi_decoder").DecodableCtc(logs))
        found, path = self._decoder.get_best_path()
        return [self._words[label] for label in extra("kaldifst").get_linear_symbol_sequence(path)[2]] if found else []


def build_graph(dictionary: Lexicon, units: Units, model: Path | None, weight: float | None) -> tuple[Arcs, list[str]]:
    """With the words of its output labels. With no `model`, it allows any one word."""
    import pynini

    headwords, owners = numbered(dictionary.words)
    entries = Entries.of(dictionary.forms, owners, np.asarray(dictionary.probabilities))
    language = Language(headwords, entries, [], [*units.names[1:], _PAUSE], _PAUSE, marks_silence=True)
    lexicon = pynini.Fst.read_from_string(b"".join(LexiconFst(language, 0.5, marked=True).file()))
    grammar, weight = _language_model(model, language) if model else _any_word(language), weight or LANGUAGE_WEIGHT
    grammar = grammar._replace(weight=weight * grammar.weight, finals=weight * grammar.finals)
    both = Arcs.of(pynini.determinize(pynini.compose(lexicon, grammar.fst().arcsort("ilabel")).rmepsilon()))
    if not len(both.source):
        raise FstcError("the language model has no sentence of the lexicon's words", Place(str(model)))
    both = both._replace(ilabel=np.where(both.ilabel < len(units), both.ilabel, 0))
    return _with_frames(both, len(units)), language.words


def _with_frames(graph: Arcs, units: int) -> Arcs:
    """`T ∘ graph`, which reads columns plus 1. A state has a copy for each unit that leads to it, to repeat that."""
    states, reads = len(graph.finals), graph.ilabel > 0
    pairs, copy = np.unique(graph.target[reads].astype(np.int64) * units + graph.ilabel[reads], return_inverse=True)
    (originals, repeated), copies = np.divmod(pairs, units), states + np.arange(len(pairs))
    targets, waiting = graph.target.copy(), np.unique(np.r_[graph.start, originals])
    targets[reads] = states + copy
    parts: list[Any] = [
        (graph.source, graph.ilabel + reads, graph.olabel, graph.weight, targets),
        (waiting, BLANK + 1, 0, 0, waiting),
        (copies, repeated + 1, 0, 0, copies),
        (copies, 0, 0, 0, originals),
    ]
    columns = (own.astype(like.dtype) for own, like in zip(by_source(parts), graph[2:], strict=True))
    return Arcs(graph.start, np.r_[graph.finals, np.full(len(pairs), np.inf, np.float32)], *columns)


def _any_word(language: Language) -> Arcs:
    words = np.arange(1, language.word_mark)
    return Arcs(0, np.array([np.inf, 0]), 0 * words, words, words, np.zeros(len(words)), 0 * words + 1)


def _language_model(path: Path, language: Language) -> Arcs:
    """kaldilm ends the process on a file that it cannot read, so it has a process of its own."""
    import pynini

    extra("kaldilm")
    unreadable = FstcError("not a language model in ARPA form, which a neural model needs", Place(str(path)))
    try:
        text = read_text(path)
    except FstcError:
        raise unreadable from None
    if (count := sum(map(int, _COUNT.findall(text)))) > MAX_NGRAMS:
        raise FstcError(f"{count:,} n-grams pass the limit of {MAX_NGRAMS:,}; prune the model", Place(str(path)))
    with tempfile.TemporaryDirectory(prefix="fstc-") as folder:
        write_text(Path(folder, "model.arpa"), folded(text))
        write_pieces(Path(folder, "words.txt"), symbol_lines([word.replace(" ", "_") for word in language.words]))
        options = ["--disambig-symbol=#0", "--read-symbol-table=words.txt", "model.arpa", "model.fst"]
        command, quiet = [sys.executable, "-m", "kaldilm", *options], subprocess.DEVNULL
        if subprocess.run(command, cwd=folder, stdout=quiet, stderr=quiet).returncode:
            raise unreadable
        return Arcs.of(pynini.Fst.read(str(Path(folder, "model.fst"))))
