"""The grammar `english` beside CMUdict, two British dictionaries, and speakers of twelve accents."""

import subprocess
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import fstcompile
from benchmarks.measure import FSTC, Figure, yardstick
from fstcompile.io.tables import read_table

#: One word in this many of Wiktionary's was kept out of all error analysis, in both British dictionaries.
HELD_OUT_EVERY = 8
#: The Read Lexicon keeps r, and ends happy with the vowel of kit.
READLEX = "extends: english\naccents: {readlex: {parent: rp, rules: {r-dropping: off, happy: ɪ}}}\n"


def _applied(*arguments: str) -> str:
    return subprocess.check_output([*FSTC, "apply", "english", *arguments], encoding="utf-8")


def _espeak(words: Iterable[str]) -> str:
    """espeak-ng's British forms, as `fstc apply` would print them. Its ɐ is a schwa."""
    words = list(words)
    text = "".join(f"{word}.\n\n" for word in words)
    spoken = subprocess.check_output(["espeak-ng", "-q", "--ipa", "-v", "en-gb"], input=text, encoding="utf-8")
    forms = [line.strip().replace("ɐ", "ə") for line in spoken.splitlines() if line.strip()]
    return "word\taccent\tphones\n" + "".join(f"{w}\tespeak\t{form}\n" for w, form in zip(words, forms, strict=True))


def _british(data: Path, folder: Path) -> Iterator[Figure]:
    applied = _applied("--lexicon", "keyword", "-a", "rp")
    lines = (data / "british" / "wikipron.tsv").read_text(encoding="utf-8").splitlines(keepends=True)
    for part, held_out, target in (("held-out", True, "0.85"), ("development", False, "")):
        own = [line for line in lines if (zlib.crc32(line.split("\t")[0].encode()) % HELD_OUT_EVERY == 0) == held_out]
        (reference := folder / "reference.tsv").write_text("".join(own), encoding="utf-8")
        peer = yardstick(data, "british", reference, _espeak(dict.fromkeys(line.split("\t")[0] for line in own)))
        score = yardstick(data, "british", reference, applied)
        measure = f"rp, words right: Wiktionary, {score['words']:,} {part} words"
        yield Figure(measure, score["accuracy"], f"espeak-ng: {peer['accuracy']:.3f}", target)
    score = yardstick(data, "british", data / "british" / "readlex.tsv", applied)
    yield Figure("rp, words right: Read Lexicon, with its own spellings of endings (development)", score["accuracy"])
    (grammar := folder / "readlex.yaml").write_text(READLEX, encoding="utf-8")
    codings = fstcompile.derive_codings(
        grammar, "general-american-phonemic", "cmudict", "readlex", data / "british" / "readlex.tsv"
    )
    share = codings.coded / (codings.coded + len(codings.misfits))
    yield Figure("derive: shared words of CMUdict and the Read Lexicon that are coded", share, "a prototype: 0.94")


def run(data: Path) -> Iterator[Figure]:
    cmudict = fstcompile.load_lexicon("cmudict")
    given_back = fstcompile.load("english").pronounce_all(accent="general-american-phonemic").forms
    own, back = (set(zip(cmudict.words, forms, strict=True)) for forms in (cmudict.forms, given_back))
    wrong = {word for word, _ in own ^ back}
    share = 1 - len(wrong) / len(set(cmudict.words))
    yield Figure("general-american-phonemic: words with all their CMUdict forms, stress included", share, "", "0.99")
    with tempfile.TemporaryDirectory() as folder:
        yield from _british(data, Path(folder))
    observed = data / "regional.tsv"
    score = yardstick(data, "regional", observed, _applied(*dict.fromkeys(read_table(observed, ["word"])["word"])))
    yield Figure("regional speakers: mean phone error (development)", score["error"], "", "at most 0.15")
    yield Figure("regional speakers: own accent nearest, of 12 (development)", score["own_is_nearest"], "", "10")
