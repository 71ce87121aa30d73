"""Whether the variants made from real dictionaries are those that are made from CMUdict's forms.

Both sides are brought to CMUdict's phones by the table here, which owes nothing to the product's reading. It leaves
out stress, and the contrasts that some dictionary lacks: ʌ and ə, ɝ and ə ɹ, and j after a consonant.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import product
from pathlib import Path

import fstcompile
from benchmarks.measure import Figure
from fstcompile import Grammar, Pruning
from fstcompile.dictionaries.stress import likely_ranks
from fstcompile.grouping import by_key

FILES = ("mfa.english_us_mfa.dict", "wikipron.eng_latn_us_broad_filtered.tsv", "ipa-dict.en_US.txt")
GRAMMARS = {"de-en": None, "fr-en": None, "es-en": None, "english": ("rp", "edinburgh", "new-york")}
#: The misses were read in the words of one half, by a checksum of the word. The figures are for the other.
HELD_OUT = 1
WORDS = 2500

_UNPRUNED = Pruning(n=60, min_probability=0, collisions="keep")
_MADE_FROM = {"ɾ": ("t", "d", "ɹ", "ɾ"), "ʔ": ("t", "", "ʔ")}
_SPELLINGS = (
    ("t̪", "θ"), ("d̪", "ð"), ("ç", "h"), ("ʷ", "w"), ("[ˈˌːʰʲ͡ ̯]", ""), ("(.)̩", r"ə\1"),
    ("[ɫʎ]", "l"), ("ɲ", "n"), ("ɱ", "m"), ("c", "k"), ("ɟ", "ɡ"), ("ʉ", "u"), ("ʍ", "w"), ("ʧ", "tʃ"), ("ʤ", "dʒ"),
    ("e[jɪ]", "A"), ("a[jɪ]", "I"), ("a[wʊ]", "W"), ("ɔ[jɪ]", "Y"), ("o[wʊ]|əʊ", "O"),
    ("[ʌɐᵊ]", "ə"), ("[ɝɚɜ]ɹ?", "əɹ"), ("ᵻ", "ɪ"), ("ɒ", "ɔ"), ("(?<=[pbtdkɡfvmnlh])j", ""),
)  # fmt: skip


def folded(form: str) -> str:
    form = unicodedata.normalize("NFC", form)
    for pattern, replacement in _SPELLINGS:
        form = re.sub(pattern, replacement, form)
    return form


def _meanings(form: str) -> set[str]:
    """CMUdict has no tap or glottal stop, so each counts as any phone that an accent makes it from."""
    return {folded(" ".join(symbols)) for symbols in product(*(_MADE_FROM.get(s[0], (s,)) for s in form.split()))}


def _half(word: str) -> int:
    return sha256(word.lower().encode()).digest()[0] % 2


def _from_cmudict(grammar: Grammar, words: list[str], accents: Iterable[str] | None) -> dict[tuple[str, str], set[str]]:
    """For each word and canonical form, its variants: as they are, and in CMUdict's phones."""
    cmudict, found = fstcompile.load_lexicon("cmudict"), []
    for inventory in ("ipa", "english"):
        made = fstcompile.expand_lexicon(grammar, words=words, accents=accents, inventory=inventory, pruning=_UNPRUNED)
        found += [(entry.word, folded(entry.phones)) for entry in made]
    variants = by_key(found)
    return {(word, folded(form)): set(variants[word]) for word in words for form in cmudict[word]}


def compared(path: Path, name: str, half: int = HELD_OUT) -> Iterator[tuple[str, str, str, bool]]:
    """Each variant of an entry whose form is CMUdict's: the word, that form, the variant, and whether it agrees."""
    grammar, cmudict, accents = fstcompile.load(name), fstcompile.load_lexicon("cmudict"), GRAMMARS[name]
    own = grammar.lexicon(path)
    words = [word for word in dict.fromkeys(own.words) if word in cmudict and _half(word) == half]
    words = words[:: len(words) // WORDS + 1]
    wanted = _from_cmudict(grammar, words, accents)
    made = fstcompile.expand_lexicon(grammar, own, words=words, accents=accents)
    typed = made.base.canonical.texts()
    for entry, origin in zip(made, made.entries.origins.tolist(), strict=True):
        if not entry.canonical and (variants := wanted.get((entry.word, folded(typed[origin])))):
            yield entry.word, typed[origin], entry.phones, not variants.isdisjoint(_meanings(entry.phones))


def _stress() -> Figure:
    """Words are held out by their first four letters, so that few have a relative among the others."""
    cmudict, english = fstcompile.load_lexicon("cmudict"), fstcompile.load_inventory("english")
    right, models = {}, []
    for entry, (word, form) in enumerate(zip(cmudict.words, cmudict.forms, strict=True)):
        marks = [p.stress for p in map(english.phone, form) if p.syllabic and not p.has("reduced")]
        if _half(word[:4]) != HELD_OUT:
            models.append(entry)
        elif len(marks) > 1 and "ˈ" in marks:
            right[entry] = marks.index("ˈ")
    guessed = likely_ranks(cmudict.forms.take(list(right)), cmudict.forms.take(models), english)
    first = f"the first full vowel: {100 * list(right.values()).count(0) / len(right):.1f}"
    measure = f"Main stress of {len(right):,} unknown words with several full vowels, % right"
    return Figure(measure, 100 * float((guessed == list(right.values())).mean()), first)


def run(data: Path) -> Iterator[Figure]:
    for file in FILES:
        for name in GRAMMARS:
            agreeing = [agrees for *_, agrees in compared(data / "dictionaries" / file, name)]
            measure = f"{file}, {name}: of {len(agreeing):,} variants, % made from CMUdict too"
            yield Figure(measure, 100 * sum(agreeing) / len(agreeing), target="97")
    yield _stress()
