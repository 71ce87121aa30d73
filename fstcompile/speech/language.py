"""A trigram language model from example sentences, with interpolated Kneser-Ney smoothing, as ARPA text.

PocketSphinx ships a builder too, but its back-off weights are made for command grammars and lose much accuracy on
sentences that it has not seen.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from fstcompile.speech.audio import extra

ORDER = 3
DISCOUNT = 0.8
START, END = "<s>", "</s>"

Gram = tuple[str, ...]


def everyday_model_path() -> Path:
    """The trigram model of US English that comes with PocketSphinx, in its binary form."""
    return Path(extra("pocketsphinx").get_model_path("en-us/en-us.lm.bin"))


def arpa_model(sentences: Iterable[Sequence[str]], vocabulary: Iterable[str]) -> str:
    """The model of `sentences`. Words of `vocabulary` that they lack share the discounted unigram mass."""
    counts = _counts(sentences)
    words = sorted({*vocabulary, END, *(gram[0] for gram in counts[0])})
    counts[0] = Counter({(word,): counts[0][(word,)] for word in words})
    probabilities: dict[Gram, float] = {(): 1 / len(words), (START,): 1e-99}
    backoffs: dict[Gram, float] = {}
    for grams in counts:
        totals: Counter[Gram] = Counter()
        spared: Counter[Gram] = Counter()
        for gram, count in grams.items():
            totals[gram[:-1]] += count
            spared[gram[:-1]] += count > 0
        backoffs |= {history: DISCOUNT * spared[history] / total if total else 1 for history, total in totals.items()}
        for gram, count in grams.items():
            own = count and (count - DISCOUNT) / totals[gram[:-1]]
            probabilities[gram] = own + backoffs[gram[:-1]] * probabilities[gram[1:]]
    return arpa_text(probabilities, backoffs)


def arpa_text(probabilities: Mapping[Gram, float], backoffs: Mapping[Gram, float]) -> str:
    orders = [sorted(gram for gram in probabilities if len(gram) == n) for n in range(1, ORDER + 1)]
    orders = [grams for grams in orders if grams]
    lines = ["\\data\\", *(f"ngram {n}={len(grams)}" for n, grams in enumerate(orders, 1))]
    for n, listed in enumerate(orders, 1):
        lines += ["", f"\\{n}-grams:"]
        for gram in listed:
            backoff = f" {math.log10(backoffs.get(gram, 1)):.5f}" if n < len(orders) else ""
            lines.append(f"{math.log10(probabilities[gram]):.5f} {' '.join(gram)}{backoff}")
    return "\n".join([*lines, "", "\\end\\", ""])


def _counts(sentences: Iterable[Sequence[str]]) -> list[Counter[Gram]]:
    """For each order, how often each n-gram occurs; below the highest, after how many different words."""
    counts: list[Counter[Gram]] = [Counter() for _ in range(ORDER)]
    for sentence in sentences:
        words = (START, *sentence, END)
        for stop in range(2, len(words) + 1):
            gram = words[max(0, stop - ORDER) : stop]
            counts[len(gram) - 1][gram] += 1
    for n in range(ORDER - 1, 0, -1):
        counts[n - 1].update(gram[1:] for gram in counts[n])
    return counts
