"""`fit`: decides which accents to make, from whose words and from which parents."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from fstcompile.assess.cascade import versions_in
from fstcompile.assess.evaluation import changes_nothing, measure_accents
from fstcompile.assess.expected import Expected, expect
from fstcompile.assess.fitted import Fit, FittedAccent, chance_of, fitted_rules
from fstcompile.assess.probabilities import Estimator
from fstcompile.compiler.compiled import Accent, Accents, accent_list
from fstcompile.engine.grammar import Grammar, load
from fstcompile.errors import FstcError, Place, Problems, shortened
from fstcompile.grammar.accents import MAX_ACCENTS
from fstcompile.grammar.model import Definition, Setting, Version, new_accent_name
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import remembers_inputs
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.observations import Observed
from fstcompile.observed.pairing import Where
from fstcompile.phones.metric import Metric
from fstcompile.phones.metric_files import load_metric

MIN_WORDS = 10
#: The parent accent weighs as much as this many places where a rule could apply.
SMOOTHING = 0.5


class _Plan(NamedTuple):
    """The accents to fit, and for each observation the index of its accent."""

    names: list[str]
    parents: list[str]
    models: np.ndarray
    speakers: dict[str, str]
    """For each accent that is one speaker's, their name."""


@remembers_inputs
def fit(
    grammar: PathLike | Grammar,
    observed: Observed,
    lexicon: PathLike | Lexicon | None = None,
    *,
    by: str | None = None,
    levels: bool = False,
    name: str = "fitted",
    parent: Accent = None,
    accents: Accents = None,
    rules: Iterable[str] = (),
    own_rules: bool = False,
    smoothing: float = SMOOTHING,
    where: Where | None = None,
    metric: PathLike | Metric = "default",
    broad: bool = False,
    notation: str = "ipa",
    skip_bad: bool = False,
) -> Fit:
    """Estimate the probabilities of a grammar's rules from what speakers said.

    The result has one accent called `name`, or one for each value of the column `by`. Each inherits from `parent`, or
    else from the nearest of `accents`. With `levels`, each of `accents` is itself fitted to its nearest speakers.
    `rules` limits the rules that may change, and `own_rules` limits them to the versions that the parent has on.
    """
    if levels and (by or parent is not None):
        raise FstcError("levels are fitted in place, each to its nearest speakers, so they take no by and no parent")
    if not 0 <= smoothing < np.inf:
        raise FstcError(f"the smoothing must be a number from 0 up, not {smoothing}")
    grammar, accents, rules = load(grammar), accent_list(accents), [rules] if isinstance(rules, str) else list(rules)
    definition = grammar.compiler.definition
    expected = expect(grammar, observed, lexicon, where, notation, Problems(skip_bad))
    expected.check_lengths()
    metric, chosen = load_metric(metric), grammar.chosen(accents)
    candidates = _candidates(grammar, chosen if parent is None else [grammar.accent(parent)], levels)
    plan, skipped = _with_enough(_plan(expected, candidates, by, levels, name, metric, broad), expected)
    names = [definition.rule(rule).name for rule in rules] or list(definition.rules)
    every = [version for rule in definition.rules.values() for version in rule.versions.values() if not version.cost]
    offered = set(versions_in(definition, chosen) if accents or levels else every)
    inherited = set(versions_in(definition, plan.parents))
    versions = [v for v in every if v in inherited or (v in offered and v.rule in names and not own_rules)]
    if not any(version.rule in names for version in versions):
        raise FstcError(f"{grammar.name} has no rule to fit" + (" among those chosen" if definition.rules else ""))
    settings = [[definition.accents[a].settings.get(v.rule, Setting()) for v in versions] for a in plan.parents]
    cells = [list(zip(own, versions, strict=True)) for own in settings]
    priors = np.array([[chance_of(s) if s.version is v else 0.0 for s, v in own] for own in cells])
    free = np.array([[v.rule in names and _may_take(definition, s, v, own_rules) for s, v in own] for own in cells])
    starts = {accent: expected.inputs(accent) for accent in set(plan.parents)}
    inputs = [starts[plan.parents[model]][row] for row, model in enumerate(plan.models.tolist())]
    estimator = Estimator(expected, versions, inputs, plan.models, metric, broad=broad)
    estimates = zip(*estimator.estimate(priors, free, smoothing), strict=True)
    speakers = expected.observations.groups()[1]
    fitted = [
        FittedAccent(
            name,
            parent,
            len(np.unique(speakers[plan.models == model])),
            int((plan.models == model).sum()),
            fitted_rules(versions, settings[model], free[model], *own),
            plan.speakers.get(name),
        )
        for model, (name, parent, own) in enumerate(zip(plan.names, plan.parents, estimates, strict=True))
    ]
    return Fit(definition, fitted, [*expected.skipped, *skipped], expected.unsaid)


def _may_take(definition: Definition, setting: Setting, version: Version, own_rules: bool) -> bool:
    """A probability alone keeps the inherited version, so a version with no name cannot take the place of another."""
    if setting.version is version:
        return True
    return not own_rules and not (setting.version and "" in definition.rules[version.rule].versions)


def _candidates(grammar: Grammar, accents: list[str], levels: bool) -> list[str]:
    """The accents to start from. Rules do not apply where letters are read.

    A canonical level is never fitted in place. It is a poor parent too, as it says nothing of which rules are likely.
    """
    spoken = [a for a in grammar.accents if a in accents and grammar.manifest.accents[a].reads != "letters"]
    candidates = [accent for accent in spoken if not changes_nothing(grammar, accent)] or ([] if levels else spoken)
    if not candidates:
        raise FstcError(f"the accent {accents[0]!r} has no rules to fit: it is canonical, or reads by letters")
    return candidates


def _plan(
    expected: Expected, candidates: list[str], by: str | None, levels: bool, name: str, metric: Metric, broad: bool
) -> _Plan:
    observations = expected.observations
    column = "speaker" if levels else by
    values, groups = observations.groups(column) if column else ([name], np.zeros(len(observations), np.int64))
    if by and (np.bincount(groups) >= MIN_WORDS).sum() + len(expected.grammar.accents) > MAX_ACCENTS:
        cause = f"the fitted grammar would pass the limit of {MAX_ACCENTS:,} accents; select fewer speakers"
        raise FstcError(cause, Place(observations.source))
    nearest = np.zeros(len(values), np.int64)
    if len(candidates) > 1:
        nearest = (
            measure_accents(expected, candidates, metric=metric, broad=broad)
            .mean_distances(groups)[:, 1:]
            .argmin(axis=1)
        )
    if levels:
        return _Plan(candidates, candidates, nearest[groups], {})
    taken = set(expected.grammar.accents)
    names = [new_accent_name(value, by or "", taken) for value in values]
    return _Plan(
        names,
        [candidates[at] for at in nearest],
        groups,
        dict(zip(names, values, strict=True)) if column and column.casefold() == "speaker" else {},
    )


def _with_enough(plan: _Plan, expected: Expected) -> tuple[_Plan, list[FstcError]]:
    """The plan without the accents that have too few words, and why each was left out."""
    sizes = np.bincount(plan.models, minlength=len(plan.names))
    place = Place(expected.observations.source)
    errors = [
        FstcError(f"the accent {shortened(name)!r} needs at least {MIN_WORDS} observed words, and has {size}", place)
        for name, size in zip(plan.names, sizes.tolist(), strict=True)
        if size < MIN_WORDS
    ]
    kept = np.flatnonzero(sizes >= MIN_WORDS)
    if not len(kept):
        raise errors[sizes.argmax()]
    numbers = np.full(len(sizes), -1)
    numbers[kept] = np.arange(len(kept))
    return _Plan(
        [plan.names[at] for at in kept], [plan.parents[at] for at in kept], numbers[plan.models], plan.speakers
    ), errors
