"""`fit` on sampled and on real speakers, and `diagnose` on native and on rated speakers."""

import random
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import fstcompile
from benchmarks.measure import FSTC, Figure, process
from fstcompile.errors import Problems
from fstcompile.io.tables import read_table
from fstcompile.observed.observations import Observations
from fstcompile.observed.pairing import chosen_observations
from fstcompile.phones.inventory import IPA

GRAMMARS = {"spanish": "es-en", "french": "fr-en", "german": "de-en", "italian": "it-en", "dutch": "nl-en"}
ARCTIC_GRAMMARS = {"spanish": "es-en", "mandarin": "zh-en"}

#: Rules that feed one another, each with its probability and with the same rule as a regular expression.
KNOWN = {
    "th-as-s": ("θ -> s", 0.7, r"θ", "s"),
    "cluster": ("t -> ∅ / s _ #", 0.4, r"(?<=s) t$", ""),
    "prothesis": ("∅ -> ɛ / # _ s", 0.25, r"^(?=s )", "ɛ "),
    "tensing": ("ɪ -> i", 0.55, r"(?<![aeɔ])ɪ", "i"),
    "devoicing": ("z -> s / _ #", 0.9, r"z$", "s"),
}
SAMPLED_WORDS = 10_000
NOISE = 0.05


def run(data: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        yield from recovery(Path(folder))
        yield from halves(data / "accent-archive", GRAMMARS, Path(folder))
        yield from halves(data / "l2-arctic", ARCTIC_GRAMMARS, Path(folder))
        yield from verdicts(data / "accent-archive")
        given = "es-en", data / "accent-archive/observed.tsv", "--lexicon", data / "accent-archive/canonical.tsv"
        for command in ("fit", "--by", "speaker"), ("diagnose", "--html", f"{folder}/report.html"):
            seconds, _ = process(*FSTC, *command, *given)
            yield Figure(f"Seconds for `{' '.join(command[:2])}` on all of accent-archive", seconds, target="under 20")


def recovery(folder: Path) -> Iterator[Figure]:
    """The words are sampled with regular expressions, so no code is shared with what is measured."""
    grammar = folder / "known.yaml"
    rules = (f'  {name}: {{rewrite: "{rule[0]}", probability: 0.5}}\n' for name, rule in KNOWN.items())
    grammar.write_text("phones: english\nrules:\n" + "".join(rules), encoding="utf-8")
    entries, phones = list(fstcompile.load_lexicon("cmudict")), fstcompile.load_inventory("english").phones
    for noise in 0, NOISE:
        chance, said = random.Random(0), []
        for word, form in chance.sample(entries, SAMPLED_WORDS):
            heard = [chance.choice(phones) if chance.random() < noise else p for p in _sampled(form, chance).split()]
            said.append({"word": word, "canonical": form, "observed": " ".join(heard)})
        worst = max(abs(row.probability - KNOWN[row.rule][1]) for row in fstcompile.fit(grammar, said).table())
        yield Figure(f"Largest error in five known probabilities, {noise:.0%} of phones replaced at random", worst)


def _sampled(form: str, chance: random.Random) -> str:
    for _, probability, pattern, output in KNOWN.values():
        for match in reversed(list(re.finditer(pattern, form))):
            if chance.random() < probability:
                form = form[: match.start()] + output + form[match.end() :]
    return form


def halves(corpus: Path, grammars: dict[str, str], folder: Path) -> Iterator[Figure]:
    """Each speaker is fitted on half of the distinct words and measured on the others, both ways round."""
    everyone, lexicon = fstcompile.read_observations(corpus / "observed.tsv"), corpus / "canonical.tsv"
    speakers = []
    for l1, grammar in grammars.items():
        rows = chosen_observations(everyone, {"l1": l1}, IPA, "ipa", Problems())
        half = np.unique(rows.words, return_inverse=True)[1] % 2
        a, b = (rows.take(np.flatnonzero(half == side)) for side in (0, 1))
        pair = np.mean([_held_out(grammar, a, b, lexicon, folder), _held_out(grammar, b, a, lexicon, folder)], axis=0)
        speakers.append(pair)
        yield _compared(f"{corpus.name}, {l1}", pair)
    every = np.concatenate(speakers)
    yield _compared(f"{corpus.name}, all", every)
    yield _compared(f"{corpus.name}, every second speaker", np.concatenate([pair[1::2] for pair in speakers]))
    yield Figure(f"Share of speakers whom fitting brings nearer: {corpus.name}", (every[:, 0] < every[:, 1]).mean())


def _held_out(grammar: str, seen: Observations, unseen: Observations, lexicon: Path, folder: Path) -> np.ndarray:
    """For each speaker, the mean distance to their own accent, and to the level that is best on the unseen words."""
    fstcompile.fit(grammar, seen, lexicon, by="speaker").save(fitted := folder / "fitted.yaml")
    names, codes = unseen.groups()
    own = fstcompile.evaluate(fitted, unseen, lexicon, accents=names)
    means, levels = own.mean_distances(codes), fstcompile.evaluate(grammar, unseen, lexicon)
    best = levels.mean_distances(codes)[:, levels.distances.mean(axis=0).argmin()]
    return np.array([(means[at, own.names.index(name)], best[at]) for at, name in enumerate(names)])


def _compared(who: str, pairs: np.ndarray) -> Figure:
    fitted, level = pairs.mean(axis=0)
    measure = f"Distance of unseen words to the speaker's fitted accent: {who} ({len(pairs)} speakers)"
    return Figure(measure, fitted, f"{level:.4f} (the group's best level)", "lower")


def verdicts(corpus: Path) -> Iterator[Figure]:
    def flagged(file: str, native: str | None = None) -> dict[str, list[bool]]:
        speakers: dict[str, list[bool]] = {}
        for row in fstcompile.diagnose("es-en", corpus / file, corpus / "canonical.tsv", native=native).table():
            speakers.setdefault(row.speaker, []).append(row.verdict != "correct")
        return speakers

    natives, strictly = (list(flagged("us-reference.tsv", native).values()) for native in (None, "none"))
    for who, chosen in ("all US readers", slice(None)), ("held-out US readers", slice(1, None, 2)):
        baseline = f"{np.concatenate(strictly[chosen]).mean():.3f} (narrow detail ignored, but no native variation)"
        yield Figure(f"False alarms, {who}", np.concatenate(natives[chosen]).mean(), baseline, "under 0.10")
    learners, table = flagged("observed.tsv"), read_table(corpus / "speakers.tsv", ("speaker", "rating"))
    foreign = [learners[name] for name, l1 in zip(table["speaker"], table["l1"], strict=True) if l1 != "english"]
    yield Figure("Share of non-native speakers' words that are flagged", np.concatenate(foreign).mean())
    rated = [(np.mean(learners[s]), r) for s, r in zip(table["speaker"], table.numbers("rating"), strict=True) if r]
    yield Figure("Correlation of a speaker's flagged share with the human rating", np.corrcoef(np.array(rated).T)[0, 1])
