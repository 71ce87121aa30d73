"""The language model for recordings with no text: the commoner words and pairs of PocketSphinx's English model."""

import math
from collections.abc import Iterable

from fstcompile.errors import FstcError
from fstcompile.speech.audio import extra
from fstcompile.speech.language import END, START, Gram, arpa_text, everyday_model_path

WORDS, PAIRS = 20_000, 200_000
#: A pair is looked at if the product of its words' ranks is below this. The model has no way to list its pairs.
_MOST_RANKS = 400_000
_LOG_UNIT = math.log(1.0001)
_UNKNOWN = -500_000_000


def everyday_model(vocabulary: Iterable[str]) -> tuple[str, list[str]]:
    """A bigram model as ARPA text, and the words of `vocabulary` that it has."""
    score = extra("pocketsphinx").NGramModel.readfile(str(everyday_model_path())).prob
    known = {word: own for word in vocabulary if (own := score([word])) > _UNKNOWN and word not in (START, END)}
    words = sorted(known, key=known.__getitem__, reverse=True)[:WORDS]
    if not words:
        raise FstcError("recordings with no text are recognised as English, and the lexicon has no English word")
    alone = {word: math.exp(_LOG_UNIT * score([word])) for word in [END, *words]}
    following, gains = list(alone), []
    for rank, first in enumerate([START, *words], 1):
        for second in following[: _MOST_RANKS // rank]:
            chance = math.exp(_LOG_UNIT * score([second, first]))
            if chance > alone[second]:  # what the pair is worth, by weighted difference
                gains.append(
                    (alone.get(first, alone[END]) * chance * math.log(chance / alone[second]), first, second, chance)
                )
    probabilities: dict[Gram, float] = {(word,): chance for word, chance in alone.items()} | {(START,): 1e-99}
    left, spare = ({(word,): 1.0 for word in [START, *words]} for _ in range(2))
    for _, first, second, chance in sorted(gains, reverse=True)[:PAIRS]:
        probabilities[first, second] = chance
        left[first,] -= chance
        spare[first,] -= alone[second]
    return arpa_text(probabilities, {gram: max(left[gram], 1e-4) / spare[gram] for gram in left}), words
