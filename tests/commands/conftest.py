"""One small project, with a file of every kind that a command reads."""

import random
import wave
from pathlib import Path

import pytest

LEXICON = {
    "thick": ["θ ˈɪ k"],
    "wet": ["w ˈɛ t"],
    "bed": ["b ˈɛ d"],
    "path": ["p ˈæ θ"],
    "think": ["θ ˈɪ ŋ k"],
    "lemon": ["l ˈɛ m ə n"],
    "read": ["ɹ ˈi d", "ɹ ˈɛ d"],
}
BASE = """
phones: phones.yaml
lexicon: words.tsv
metric: costs.tsv
rules:
  th: "θ -> s"
  devoicing: "d -> t / _ #"
  spelled: "ə<o> -> ɔ"
"""
TOP = """
extends: base.yaml
accents:
  0: {}
  1: {rules: {th: 0.5}, words: odd.tsv}
  2: {parent: 1, rules: {th: on, devoicing: on, spelled: on}}
"""


def observations(speakers=12):
    """Rows of (speaker, word, observed). A later speaker says s for θ more often."""
    chance = random.Random(1)
    return [
        (f"s{at}", word, forms[0].replace("θ", "s") if chance.random() < at / speakers else forms[0])
        for at in range(speakers)
        for word, forms in [*LEXICON.items()] * 2
    ]


def table(header, rows):
    return "".join("\t".join(map(str, row)) + "\n" for row in [header.split(), *rows])


@pytest.fixture
def project(tmp_path, monkeypatch, write):
    import fstcompile

    monkeypatch.chdir(tmp_path)
    write("phones.yaml", (Path(fstcompile.__file__).parent / "grammars/inventories/english.yaml").read_bytes())
    write("small.yaml", "phones: p t k s a i u\n")
    write("costs.tsv", "a\tb\tcost\nθ\ts\t0.1\n")
    write("base.yaml", BASE)
    write("g.yaml", TOP)
    write("odd.tsv", "tomato\tt ə m ˈɑ t oʊ\n")
    for name in ("words.tsv", "other.tsv"):
        write(name, "".join(f"{word}\t{form}\n" for word, forms in LEXICON.items() for form in forms))
    for name in ("obs.tsv", "natives.tsv"):
        write(name, table("speaker word observed", observations()))
    write("ratings.tsv", table("speaker rating", [(f"s{at}", 12 - at) for at in range(12)]))
    write("pairs.tsv", "a\tb\nθ\ts\n")
    write("forms.txt", "θɪk\nwɛt\n")
    write("corpus.tsv", "speaker\ttext\ns0\tthick bed\n")
    write("speakers.tsv", "speaker\taccent\ns0\t1\n")
    write("mine.tsv", "phone\tsubstitute\nθ\tt\n")
    write("recordings.tsv", "speaker\taudio\ttext\ns0\tsound.wav\tthick bed\n")
    with wave.open("sound.wav", "wb") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
        sound.writeframes(random.Random(1).randbytes(32000))
    return tmp_path
