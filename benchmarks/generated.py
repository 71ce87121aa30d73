"""Seeded grammars and words, written for fstcompile, foma and pynini alike."""

import json
import random
from pathlib import Path
from typing import NamedTuple

import pynini

CONSONANTS = "p b t d k ɡ tʃ dʒ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j".split()  # noqa: SIM905
VOWELS = "i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɝ ɚ aɪ aʊ".split()  # noqa: SIM905
PHONES = CONSONANTS + VOWELS
#: One ASCII character for each phone, which is what foma reads fastest.
CHARACTERS = dict(zip(PHONES, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMN", strict=True))

_CLASSES = {"C": CONSONANTS, "V": VOWELS} | {phone: [phone] for phone in PHONES}
_ONSETS = ["C", "{p, b, k, ɡ, f} {l, ɹ}", "{t, d, θ} {ɹ, w}", "s {p, t, k, m, n, l}", "s {p, t, k} ɹ"]
_STRESS = [
    {"rewrite": "σ[+heavy] -> [+stress] / _ σ #", "otherwise": "σ -> [+stress] / _ σ σ #, # _ (σ) #"},
    {"rewrite": "σ -> [+secondary] / _ σ[-stress] σ[+stress]", "direction": "right-to-left"},
]
_CONSONANT_SHAPES = ["{}[+coda] -> {}", "{}[+onset] -> {}", "{} -> {} / _ .", "{} -> {} / . _ V[+stress]"]
_VOWEL_SHAPES = ["{} -> {} / _ .", "{}[-stress] -> {} / _ C[+coda]", "{} -> {} / _ σ[+stress]", "{} -> {} / _ σ #"]


class Rule(NamedTuple):
    target: str
    output: str
    left: str
    right: str
    optional: bool


def rules(count: int, seed: int, optional: float = 0.0) -> list[Rule]:
    """Substitutions and a few deletions. Each side's context is a phone, a class, a word edge or nothing."""
    rng = random.Random(seed)
    made = []
    while len(made) < count:
        target, output = rng.sample(rng.choice([CONSONANTS, VOWELS]), 2)
        left, right = (rng.choice(["", "", "#", "C", "V", rng.choice(PHONES), rng.choice(PHONES)]) for _ in range(2))
        if left or right:
            made.append(Rule(target, "" if rng.random() < 0.05 else output, left, right, rng.random() < optional))
    return made


def words(count: int, seed: int) -> list[str]:
    """Words of one to four syllables."""
    rng = random.Random(seed)
    shapes = ("".join(rng.choices(["CV", "CV", "CVC", "CCV", "VC"], k=rng.randint(1, 4))) for _ in range(count))
    return [" ".join(rng.choice(_CLASSES[slot]) for slot in shape) for shape in shapes]


def write_grammar(path: Path, cascade: list[Rule]) -> Path:
    entries = {
        f"r{at}": {"rewrite": f"{r.target} -> {r.output or '∅'} / {r.left} _ {r.right}", "optional": r.optional}
        for at, r in enumerate(cascade)
    }
    path.write_text(json.dumps({"phones": " ".join(PHONES), "rules": entries}, ensure_ascii=False), encoding="utf-8")
    return path


def write_syllabic_grammar(path: Path, count: int, seed: int) -> Path:
    """Stress by weight and by feet among generated rules, of which every third asks about syllables or stress."""
    rng, grammar = random.Random(seed), json.loads(write_grammar(path, rules(count - len(_STRESS), seed)).read_bytes())
    entries = [entry["rewrite"] for entry in grammar["rules"].values()]
    for at in range(0, len(entries), 3):
        phones, shapes = rng.choice([(CONSONANTS, _CONSONANT_SHAPES), (VOWELS, _VOWEL_SHAPES)])
        entries[at] = rng.choice(shapes).format(*rng.sample(phones, 2))
    entries[count // 4 : count // 4] = _STRESS
    grammar |= {"syllables": {"onsets": _ONSETS}, "rules": {f"r{at}": entry for at, entry in enumerate(entries)}}
    path.write_text(json.dumps(grammar, ensure_ascii=False), encoding="utf-8")
    return path


def foma_regex(cascade: list[Rule]) -> str:
    names = {name: "[" + "|".join(CHARACTERS[p] for p in phones) + "]" for name, phones in _CLASSES.items()}
    names |= {"": "", "#": ".#."}
    lines = (f"[{names[r.target]} -> {names[r.output] or 0} || {names[r.left]} _ {names[r.right]}]" for r in cascade)
    return " .o. ".join(lines)


def cdrewrite_cascade(cascade: list[Rule]) -> pynini.Fst:
    """The usual way with pynini: a `cdrewrite` for each rule, composed from left to right and optimised each time."""
    sets = {name: pynini.union(*(CHARACTERS[p] for p in phones)).optimize() for name, phones in _CLASSES.items()}
    sigma = pynini.union(*CHARACTERS.values()).closure().optimize()
    fst = sigma
    for target, output, left, right, optional in cascade:
        change = pynini.cross(CHARACTERS[target], CHARACTERS.get(output, ""))
        before, after = sets.get(left, "[BOS]" if left else ""), sets.get(right, "[EOS]" if right else "")
        fst = (fst @ pynini.cdrewrite(change, before, after, sigma, mode="opt" if optional else "obl")).optimize()
    return fst
