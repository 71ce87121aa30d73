"""Kaldi's dict directory with its lexicon transducers, and k2's text files."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from fstcompile.export.dictionaries import LEAST, encoded, probability_texts
from fstcompile.export.expansion import Expansion
from fstcompile.io.folders import Files
from fstcompile.phones.forms import EPSILON, Forms, offsets_of
from fstcompile.phones.keys import groups, keys_of, positions_in, running, terms
from fstcompile.runtime.arcs import Arcs

_START, _LOOP, _SILENCE, _AFTER_SILENCE = range(4)
_OLABEL_SORTED = 0x40000000  # OpenFst's kOLabelSorted


class _Language:
    """The entries with one for unknown words, over the labels of `phones.txt` and `words.txt`."""

    def __init__(self, expansion: Expansion, silence: str = "") -> None:
        forms, sounds = expansion.entries.forms, expansion.source.transcriber.sounds
        used = list(forms.used_symbols().values())
        noises = {name: sounds[name].symbol for name in used if not sounds[name].letters and name.isascii()}
        self.silence = silence or next((name for name in noises if noises[name] == "sil"), "SIL")
        self.headwords, self.probabilities = expansion.headwords(), expansion.entries.probabilities
        self.unknown = next((word for word in self.headwords if word.lower() == "<unk>"), "")
        if not self.unknown:
            self.unknown, noise = "<unk>", next((name for name in noises if noises[name] == "spn"), "SPN")
            noises[noise] = "spn"
            self.headwords = [self.unknown, *self.headwords]
            self.probabilities = np.concatenate([[1.0], self.probabilities])
            forms = Forms.concatenate([Forms.pack([[noise]]), forms])
        self.silences = list(dict.fromkeys([self.silence, *sorted(noises)]))
        self.speech = sorted(set(used) - set(self.silences))
        self.marks = _disambiguation(forms)
        numbered = (f"#{number}" for number in range(self.marks.max() + 2))
        self.phones = [EPSILON, *self.silences, *self.speech, *numbered]
        self.labels = {name: label for label, name in enumerate(self.phones)}
        self.forms = forms.relabelled(self.phones, np.array([self.labels.get(name, 0) for name in forms.symbols]))
        self.words = [EPSILON, *sorted(set(self.headwords)), "#0", "<s>", "</s>"]

    def marked(self) -> Forms:
        """The forms with their disambiguation symbols."""
        marked, ends = self.marks > 0, self.forms.offsets[1:]
        labels = np.insert(self.forms.labels, ends[marked], self.labels["#0"] + self.marks[marked])
        return Forms(self.phones, labels, self.forms.offsets + offsets_of(marked))

    def lines(self, forms: Forms, *, weighted: bool) -> Iterator[bytes]:
        numbers = [probability_texts(self.probabilities)] if weighted else []
        return encoded(map(" ".join, zip(self.headwords, *numbers, forms.each_text(), strict=True)))

    def transducer(self, silence_probability: float, *, marked: bool) -> Arcs:
        """Phones in and words out, as Kaldi's `prepare_lang.sh` builds it, with optional silence after each word."""
        forms = self.marked() if marked else self.forms
        index = {word: label for label, word in enumerate(self.words)}
        with_silence, without = -math.log(silence_probability), -math.log1p(-silence_probability)
        own = [(_START, 0, 0, without, _LOOP), (_START, 0, 0, with_silence, _SILENCE)]
        own += [(_SILENCE, self.labels[self.silence], 0, 0.0, _AFTER_SILENCE if marked else _LOOP)]
        if marked:
            own += [
                (_AFTER_SILENCE, len(self.phones) - 1, 0, 0.0, _LOOP),
                (_LOOP, self.labels["#0"], index["#0"], 0.0, _LOOP),
            ]
        shared = _AFTER_SILENCE + marked
        firsts, lasts = forms.offsets[:-1], forms.offsets[1:] - 1
        inner = np.ones(len(forms.labels), bool)
        inner[lasts] = False
        target = (shared - 1 + np.cumsum(inner)).astype(np.int32)
        source, target[lasts] = np.roll(target, 1), _LOOP
        source[firsts] = _LOOP
        olabel, weight = np.zeros(len(inner), np.int32), np.zeros(len(inner), np.float32)
        olabel[firsts] = list(map(index.__getitem__, self.headwords))
        weight[firsts] = 0 - np.log(np.maximum(self.probabilities, LEAST).round(6))
        pausing = (
            source[lasts],
            forms.labels[lasts],
            olabel[lasts],
            weight[lasts] + with_silence,
            np.full(len(lasts), _SILENCE),
        )
        weight[lasts] += without
        columns = zip((source, forms.labels, olabel, weight, target), pausing, zip(*own, strict=True), strict=True)
        finals = np.full(shared + inner.sum(), np.inf, np.float32)
        finals[_LOOP] = 0
        arcs = Arcs(_START, finals, *(np.concatenate(parts, dtype=parts[0].dtype) for parts in columns))
        return arcs.take(np.argsort(arcs.source.astype(np.int64) << 32 | arcs.olabel, kind="stable"))


def _disambiguation(forms: Forms) -> np.ndarray:
    """1, 2... for the entries with a form that is repeated or begins another, counted for each form; 0 for the rest."""
    sums = running(terms(forms.labels, positions_in(forms.offsets)))
    prefixes = sums[1:] - np.repeat(sums[forms.offsets[:-1]], np.diff(forms.offsets))
    prefixes.sort()
    keys = keys_of(forms)
    # Every form is among the prefixes once as itself, so a second time means another entry.
    second = np.searchsorted(prefixes, keys) + 1
    ambiguous = (second < len(prefixes)) & (prefixes.take(second, mode="clip") == keys)
    _, group = groups(keys)
    marks = np.empty(len(keys), np.int32)
    marks[np.argsort(group, kind="stable")] = 1 + positions_in(offsets_of(np.bincount(group)))
    return marks * ambiguous


def symbol_lines(symbols: Sequence[str]) -> Iterable[bytes]:
    return encoded(f"{symbol} {label}" for label, symbol in enumerate(symbols))


def kaldi_files(expansion: Expansion, silence_probability: float) -> Files:
    language = _Language(expansion)
    yield "lexicon.txt", language.lines(language.forms, weighted=False)
    yield "lexiconp.txt", language.lines(language.forms, weighted=True)
    yield "lexiconp_disambig.txt", language.lines(language.marked(), weighted=True)
    yield "silence_phones.txt", encoded(language.silences)
    yield "nonsilence_phones.txt", encoded(language.speech)
    yield "optional_silence.txt", encoded([language.silence])
    yield "extra_questions.txt", []
    yield "oov.txt", encoded([language.unknown])
    yield "phones.txt", symbol_lines(language.phones)
    yield "words.txt", symbol_lines(language.words)
    yield "L.fst", language.transducer(silence_probability, marked=False).file(_OLABEL_SORTED)
    yield "L_disambig.fst", language.transducer(silence_probability, marked=True).file(_OLABEL_SORTED)


def k2_files(expansion: Expansion) -> Files:
    language = _Language(expansion, "SIL")
    yield "lexicon.txt", language.lines(language.forms, weighted=False)
    yield "lexicon_disambig.txt", language.lines(language.marked(), weighted=False)
    yield "tokens.txt", symbol_lines(language.phones)
    yield "words.txt", symbol_lines(language.words)
