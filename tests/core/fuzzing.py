"""Mutation fuzzers for the readers. Tests run a few seeds; `make fuzz` runs each for minutes, with bounds checks.

Any exception but FstcError is a fault, and so is an input that takes long.
"""

import json
import random
import sys
import tempfile
import time
from pathlib import Path

import fstcompile
from fstcompile.lexicon.reader import parse_lexicon
from fstcompile.phones.form_reader import FormReader
from fstcompile.phones.inventory import IPA
from fstcompile.phones.transcription import alternatives

RULES = [
    "[+nasal] -> [αplace] / _ [-sonorant αplace]",
    "{p, t} -> {b, d} | ∅ / V _ (#) V, # _ // s _",
    "C=1 V=2 -> =2 =1[+long] / !a* _ +",
    "ə<o> ∅<e> -> ɔ / _ C* ##",
    "∅ -> =1 / ˈV=1 Stop _ .",
    "V V* (n) -> V[-stress -αback] / [αround] _",
    "a C* V -> ə C[+voice]* / _ C{1,} (C V){2}",
    "{Stop ə}=1 s{1,2}=2 -> =2 =1 =1 / # _ Rhyme",
    "{a C*, ə} # -> {ə C*, a} # | t{2}",
    "∅ -> [α{voice place} +plosive] / C[α{voice place}] . _ σ",
    "σ[+heavy] σ -> ˈσ σ / _ σ[-stress]* # // [+coda] _",
    "# [+stray] . Rhyme -> Rhyme . / _ [+onset]",
]
PATTERNS = ["C C", "Stop a / V[-stress] _ // _ #", "C=1 =1", "{p, t}{1,2} (s)", "V [+nasal αvoice]", "# σ σ . / _ C*"]
RULE_PIECES = [*" ".join(RULES).split(), *"[]{}()<>|/_,*!=#+.∅ˈαβ-", "->", "<a>", "[]", "=3", "[+tone]", "sil", "⁵"]
RULE_PIECES += ["{0}", "{9}", "{0,0}", "{2,}", "{99999}", "σ*", "σ=1", "[+nucleus]", "[+head]", "·"]
FORMS = ["ˈθɪŋk", "t͡ʃ ˈi z", "kʰw̥ɪ̃ːk˺ ma⁵⁵", "/wɪn(t)ə/", "TH IH1 NG K", '"tS_hi:', "l ˈʌ<o> n ∅<e> # a . b + æ1"]
FORM_PIECES = [*"".join(FORMS), *"\u0361\u035c\u0303\u0327\t\n\0\ud800😀˗˞ⁿ‹›[]0123_‿", "spn", "<>", "ˌ", "ˈˈ"]
LEXICONS = [
    ";;; c\nzib Z IH1 B # x\nzib(2) Z AY1 B\n",
    "hot dog\th ɑ t d ɔ ɡ\ntwo\t0.5\t0.1\t1\t1\tt u\n" * 6,
    'Title\nWord;Phones\n"a;b";"ˈeɪ b(i)"\n',
    "a,ə\nbe,b i\n",
]
LEXICON_PIECES = [*FORM_PIECES[:-14], *'\t\t\n\n ,;|"#', "word", "phones", "1e-5", "(2)", " #", "\x0b", "\x85", "\xa0"]
GRAMMAR = """phones: p t a
symbols: {X: a +long}
features: {f: p}
classes: {K: p t}
sequences: {S: K a, T: "S (S)"}
syllables: {onsets: [C, "K t / a _"], nuclei: V, codas: K, heavy: "V C"}
rules:
  r: {rewrite: "K -> ∅ / _ #", probability: 0.5, examples: {a t: a}}
  s: {versions: {v: ["a -> e"]}, before: r}
  t: {rewrite: "a -> e / _ a", tier: V, repeat: 2, otherwise: {rewrite: "σ -> ˈσ", otherwise: "T -> S"}}
  u: {use: t}
  v: {avoid: [T], cost: 1.5}
  w: {forbid: "K K / _ ."}
accents:
  1: &x {rules: {r: on, s: v 0.2, t: on, v: on, w: on}, words: {w: a}}
  2: {parent: 1, reads: phones}
"""
GRAMMAR_PIECES = [*GRAMMAR.split(), *"\n:{}[]\"'#&*!-?|> ", "*x", "\n  ", "extends: ", "letters: a", "open: ", "---"]


def mutated(rng, seeds, pieces):
    text = rng.choice(seeds)
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        at = rng.randint(0, len(text))
        text = (
            text[:at]
            + rng.choice(["", rng.choice(pieces), f" {rng.choice(pieces)} "])
            + text[at + rng.choice([0, 0, 1, 4]) :]
        )
    return text


def _use(path, text, form, syllables=False):
    path.write_text(text, encoding="utf-8")
    grammar = fstcompile.load(path, syllables=syllables)
    for accent in grammar.accents:
        assert grammar.apply(form, accent, n=3)[:1] == grammar.apply(form, accent)
        assert "forbid" in text or grammar.apply(form, accent)


def _tried(rng, folder, rule, syllables, rhyme="V C*"):
    keys = {"phones": "p t s n a ə", "classes": {"Stop": "p t"}, "sequences": {"Rhyme": rhyme}, "syllables": syllables}
    text = json.dumps(keys | {"rules": {"r": rule}}, ensure_ascii=False)
    form = " ".join(rng.choices(["p", "t", "s", "n", "a", "ˈa", "ə<o>", "∅<e>", "#", "+", "."], k=rng.randint(0, 7)))
    yield text + form
    _use(folder / "g.yaml", text, form, syllables != "none" and rng.random() < 0.3)


def rules(rng, folder):
    rule = {"rewrite": mutated(rng, RULES, RULE_PIECES), "optional": rng.random() < 0.3}
    rule["direction"] = rng.choice(["simultaneous", "left-to-right", "right-to-left"])
    rule |= rng.choice([{}, {}, {}, {"tier": "V"}, {"repeat": 2}, {"otherwise": rng.choice(RULES)}])
    return _tried(rng, folder, rule, rng.choice([{}, {}, "none"]))


def patterns(rng, folder):
    """A pattern in each place that takes one."""
    pattern, rewrite = mutated(rng, PATTERNS, RULE_PIECES), "Rhyme -> ə Rhyme / [+onset] _ σ[+heavy]"
    places = [(rewrite, {key: [pattern]}) for key in ("onsets", "nuclei", "codas", "heavy")]
    places += [({"forbid": pattern}, {}), ({"avoid": pattern, "cost": 1}, {}), (rewrite, {}, pattern)]
    places += [({"rewrite": "[] -> t", "tier": mutated(rng, ["C", "[+voice]", "{p, a}"], RULE_PIECES)}, {})]
    return _tried(rng, folder, *rng.choice(places))


def grammars(rng, folder):
    yield (text := mutated(rng, [GRAMMAR], GRAMMAR_PIECES))
    _use(folder / "g.yaml", text, "")


def phones(rng, folder):
    texts, notation = (
        [mutated(rng, FORMS, FORM_PIECES) for _ in range(12)],
        rng.choice(["ipa", "ipa", "xsampa", "arpabet"]),
    )
    yield texts, notation
    forms, _, errors = FormReader(IPA, notation).read(texts)
    readable = (form for at, text in enumerate(texts) if at not in errors for form in alternatives(text))
    assert list(forms) == [IPA.split(form, notation) for form in readable]


def lexicons(rng, folder):
    text, notation = mutated(rng, LEXICONS, LEXICON_PIECES), rng.choice(["ipa", "ipa", "xsampa"])
    yield text, notation
    lexicon = parse_lexicon(text, "l", notation=notation, skip_bad=True)
    assert len(lexicon.words) == len(lexicon.forms) == len(lexicon.lines)


FUZZERS = [rules, patterns, grammars, phones, lexicons]


def attempt(fuzzer, seed, folder):
    """Whether the input was accepted. A fault is raised with the input that caused it."""
    steps = fuzzer(random.Random(seed), folder)
    given = next(steps)
    try:
        next(steps, None)
    except fstcompile.FstcError:
        return False
    except Exception as error:
        raise AssertionError(f"{fuzzer.__name__}, seed {seed}: {given!r}") from error
    return True


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for fuzzer in FUZZERS:
            results, slowest, end = [], (0, 0), time.monotonic() + float(sys.argv[1])
            while (start := time.monotonic()) < end:
                results.append(attempt(fuzzer, len(results), Path(name)))
                slowest = max(slowest, (round(time.monotonic() - start, 2), len(results) - 1))
            print(f"{fuzzer.__name__}: {len(results)} inputs, {sum(results)} accepted; slowest (s, seed): {slowest}")
