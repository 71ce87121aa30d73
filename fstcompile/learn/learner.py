"""`learn_grammar`: prepares the pairs, measures on a held-out slice, and learns from them all."""

import math
import os
from itertools import islice

import numpy as np

from fstcompile.engine.lexicons import load_lexicon
from fstcompile.errors import FstcError, Place, Problems, unknown
from fstcompile.grammar.reader import MAX_RULES
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import remembers_inputs
from fstcompile.learn.changes import Change
from fstcompile.learn.corpus import Corpus, Text
from fstcompile.learn.induction import ScoredRule, Transformation, induce, try_rule
from fstcompile.learn.learned import Accuracy, Example, Learned, LearnedRule
from fstcompile.learn.pairs import COUNTINGS, Pairs, counted_pairs, spellings
from fstcompile.learn.sounds import Sounds
from fstcompile.learn.vocabulary import sounds_of
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.observations import Observed, marks_stress
from fstcompile.observed.pairing import Where, chosen_observations, pair
from fstcompile.phones.forms import Forms, offsets_of
from fstcompile.phones.inventory import IPA, Inventory, load_inventory
from fstcompile.phones.transcription import is_phone
from fstcompile.runtime.comparer import cost_tables

MIN_WORDS = 5
MAX_PHONES = 4000
MIN_ACCURACY = 0.5
MOST_RULES = 1000
HELD_OUT = 0.1

#: The default minimum score is the square root of the number of phones over this, but at least 2.
_SCORE_DIVISOR = 80
_UNSTRESSING = Transformation(Change("V[+stress]", "[-stress]", 1), ())


@remembers_inputs
def learn_grammar(
    pairs: Observed,
    lexicon: PathLike | Lexicon | None = None,
    *,
    min_score: float | None = None,
    min_accuracy: float = MIN_ACCURACY,
    max_rules: int = MOST_RULES,
    counting: str = "log",
    held_out: float = HELD_OUT,
    where: Where | None = None,
    inventory: PathLike | Inventory = IPA,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Learned:
    """Learn rules that turn canonical forms into observed ones.

    The canonical forms come from `lexicon`, or else from the column or tier `canonical`. A word that was heard `n`
    times counts `1 + ln n` times, or `n` times with `counting="tokens"`, or once with `"types"`. Rules are first
    learned without the share `held_out` of the words, to be measured on those, and then learned from all.
    """
    _check(min_score, min_accuracy, max_rules, counting, held_out)
    inventory, problems = load_inventory(inventory), Problems(skip_bad)
    rows = chosen_observations(pairs, where, inventory, notation, problems)
    source = (
        None if lexicon is None else load_lexicon(lexicon, inventory=inventory, notation=notation, skip_bad=skip_bad)
    )
    inventory = inventory if source is None or inventory is not IPA else source.inventory
    pairing = pair(rows, source, problems)
    data = counted_pairs(pairing.without(pairing.long_rows(), problems), inventory)
    if (words := len(set(data.kinds.tolist()))) < MIN_WORDS:
        cause = f"learning needs at least {MIN_WORDS} different words, and hundreds to learn well; there are {words}"
        raise FstcError(cause, Place(rows.source))
    if len({*data.canonical.symbols, *data.observed.symbols}) > MAX_PHONES:
        raise FstcError(f"the data has more than the limit of {MAX_PHONES:,} different phones", Place(rows.source))
    weights = data.weights(counting)
    if min_score is None:
        min_score = max(2, round(math.sqrt(weights @ np.diff(data.canonical.offsets)) / _SCORE_DIVISOR))
    aside, everything = data.held_out(held_out), np.arange(len(data))
    spelled = spellings(rows, inventory) if notation == "ipa" else {}
    sounds = sounds_of(data, weights, inventory, spelled, min_score, everything[~aside])
    learner = _Learner(data, weights, sounds, min_score, min_accuracy, max_rules)
    measured = learner.accuracy_of(learner.steps(everything[~aside]), everything[aside])[0] if aside.any() else None
    steps = learner.steps(everything)
    training, predicted = learner.accuracy_of(steps, everything)
    return Learned(
        rules=[_rule(number, step, data.words) for number, step in enumerate(steps, 1)],
        inventory=sounds.inventory,
        classes=sounds.classes,
        min_score=min_score,
        min_accuracy=min_accuracy,
        training=training,
        held_out=measured,
        predictions=dict(zip(Text.of(sounds, learner.canonical).texts(), predicted.texts(), strict=True)),
        unwritten=[mark for mark in "+.#" if mark in data.canonical.symbols and mark not in data.observed.symbols],
        lexicon=lexicon if isinstance(lexicon, str) and lexicon != "-" and not os.path.exists(lexicon) else "",
        skipped=problems.skipped,
        unsaid=pairing.unsaid,
    )


def _check(min_score: float | None, min_accuracy: float, max_rules: int, counting: str, held_out: float) -> None:
    if min_score is not None and not 1 <= min_score < math.inf:
        raise FstcError(f"the minimum score must be a number from 1 up, not {min_score}")
    if not 0 <= min_accuracy <= 1:
        raise FstcError(f"the minimum accuracy must be from 0 to 1, not {min_accuracy}")
    if not 1 <= max_rules <= MAX_RULES - 2:
        raise FstcError(f"the number of rules must be from 1 to the limit of {MAX_RULES - 2:,}, not {max_rules}")
    if not 0 <= held_out <= 0.5:
        raise FstcError(f"the held-out share must be from 0 to 0.5, not {held_out}")
    if counting not in COUNTINGS:
        raise unknown("way of counting", counting, COUNTINGS)


class _Learner:
    """Learns from some of the pairs, and measures on others."""

    def __init__(
        self, data: Pairs, weights: np.ndarray, sounds: Sounds, least: float, accuracy: float, most: int
    ) -> None:
        self.sounds, self.weights, self.counts = sounds, weights, data.counts
        self.least, self.accuracy, self.most = least, accuracy, most
        labels = {symbol: label for label, symbol in enumerate(sounds.symbols)}

        def table(forms: Forms) -> np.ndarray:
            phones = (sounds.inventory.phone(s).symbol if is_phone(s) else sounds.symbols[0] for s in forms.symbols)
            return np.array([labels.setdefault(phone, len(labels)) for phone in phones], np.int32)

        before, after = table(data.canonical), table(data.observed)
        self.truth = data.observed.relabelled(list(labels), after)
        # Rules see through every boundary but that of a word, which stays as label 0.
        kept = ((before != 0) | (np.array(data.canonical.symbols) == "#"))[data.canonical.labels]
        self.canonical = Forms(
            list(labels), before[data.canonical.labels[kept]], offsets_of(kept)[data.canonical.offsets]
        )
        self.costs = cost_tables(self.truth.symbols, inventory=sounds.inventory)
        self.unstressed = marks_stress(data.canonical) and not marks_stress(data.observed)

    def _corpus(self, text: Text, chosen: np.ndarray) -> Corpus:
        return Corpus.of(text, self.truth.take(chosen), self.weights[chosen], self.costs)

    def steps(self, chosen: np.ndarray) -> list[ScoredRule]:
        """Stress that was not transcribed is kept to the end, so that every rule can depend on it."""
        corpus = self._corpus(Text.of(self.sounds, self.canonical.take(chosen)), chosen)
        steps, text = [], corpus.text
        for step, after in islice(
            induce(corpus.stressed() if self.unstressed else corpus, self.least, self.accuracy), self.most
        ):
            steps.append(step)
            text = after.text
        return [*steps, try_rule(_UNSTRESSING, self._corpus(text, chosen))[0]] if self.unstressed else steps

    def accuracy_of(self, steps: list[ScoredRule], chosen: np.ndarray) -> tuple[Accuracy, Text]:
        text = first = Text.of(self.sounds, self.canonical.take(chosen))
        for step in steps:
            text = step.rule.applied(text)
        counts, errors = self.counts[chosen], [self._corpus(own, chosen).errors for own in (first, text)]
        phones = max(counts @ np.diff(self.truth.offsets)[chosen], 1)
        words = [float(np.average(own == 0, weights=counts)) for own in errors]
        return Accuracy(
            int(counts.sum()), *words, *(max(0.0, float(1 - counts @ own / phones)) for own in errors)
        ), text


def _rule(number: int, step: ScoredRule, words: list[str]) -> LearnedRule:
    examples = [Example(words[index], before, after) for index, before, after in step.examples]
    return LearnedRule(f"{step.rule.change.kind}-{number}", step.rewrite, step.score, step.accuracy, examples)
