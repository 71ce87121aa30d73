"""Runs docs/recipes/kaldi-graph.md with Kaldi's scripts and programs, and decodes with the graphs that it makes."""

import os
import random
import re
import shutil
import sys
from pathlib import Path

import pynini
import pytest

import fstcompile
from fstcompile.phonesets.phone_sets import load_phone_set
from tests.tools.programs import blocks, named_by, run, sample

SENTENCE = ["we", "think", "bad", "wine"]
#: As a German speaker says it. The dictionary has a word that is nearer for each but the first.
ACCENTED = "V_B IY1_E S_B IH1_I NG_I K_E B_B EH1_I T_E V_B AY1_I N_E"
RIVALS = ["sing", "bell", "vile"]


def shell(script, folder):
    environment = os.environ | {"LC_ALL": "C", "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    return run("bash", "-e", "-o", "pipefail", "-c", script, cwd=folder, env=environment)


def write_dict(folder, words):
    """As Kaldi's recipes leave it after `dict_dir_add_pronprobs.sh`, with a vowel's stresses on one line."""
    chance, names = random.Random(0), sorted(set(load_phone_set("cmudict").names.values()))
    found = fstcompile.expand_lexicon("de-en", words=words, accents="0", inventory="cmudict")
    entries = [("!SIL", "SIL"), ("<SPOKEN_NOISE>", "SPN"), *((e.word, e.phones) for e in found if e.canonical)]
    bases = dict.fromkeys(name.rstrip("012") for name in names)
    numbers = [
        f"{chance.uniform(0.1, 0.6):.2f} {chance.uniform(0.5, 2):.2f} {chance.uniform(0.5, 2):.2f}" for _ in entries
    ]
    files = {
        "lexicon.txt": [f"{word} {form}" for word, form in entries],
        "lexiconp.txt": [f"{word} 1 {form}" for word, form in entries],
        "lexiconp_silprob.txt": [f"{word} 1 {own} {form}" for (word, form), own in zip(entries, numbers, strict=True)],
        "silprob.txt": ["<s> 0.7", "</s>_s 1.8", "</s>_n 0.4", "overall 0.2"],
        "silence_phones.txt": ["SIL", "SPN"],
        "optional_silence.txt": ["SIL"],
        "nonsilence_phones.txt": [" ".join(name for name in names if name.rstrip("012") == base) for base in bases],
        "extra_questions.txt": ["SIL SPN", *(" ".join(name for name in names if name[-1] == d) for d in "012")],
    }
    folder.mkdir(parents=True)
    for name, lines in files.items():
        (folder / name).write_text("".join(line + "\n" for line in lines))


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    """A recipe's folder with an untrained monophone model, a bigram G that backs off, and the graph with no accent."""
    folder, words = tmp_path_factory.mktemp("recipe"), sorted({*SENTENCE, *RIVALS, *sample(300)})
    (folder / "utils").symlink_to(named_by("KALDI_UTILS"))
    write_dict(folder / "data/local/dict", words)
    unigrams = ["-1 </s>", "-99 <s> -0.1", *(f"-2.5 {word} -0.1" for word in words)]
    arpa = f"\\data\\\nngram 1={len(unigrams)}\nngram 2=1\n\n\\1-grams:\n" + "\n".join(unigrams)
    (folder / "lm.arpa").write_text(arpa + "\n\n\\2-grams:\n-1 <s> we\n\n\\end\\\n")
    script = """
        utils/prepare_lang.sh data/local/dict "<SPOKEN_NOISE>" data/local/lang data/lang_test
        arpa2fst --disambig-symbol=#0 --read-symbol-table=data/lang_test/words.txt lm.arpa data/lang_test/G.fst
        mkdir -p exp/model; cp data/lang_test/phones.txt exp/model/
        gmm-init-mono data/lang_test/topo 13 exp/model/final.mdl exp/model/tree
        utils/mkgraph.sh data/lang_test exp/model exp/model/graph
    """
    shell(script, folder)
    return folder


def decoded(folder, graph, phones):
    """The words for frames that fit only those phones, and whether the graph has a path that fits every frame."""
    listed = shell("show-transitions exp/model/phones.txt exp/model/final.mdl", folder)
    states = re.findall(r"phone = (\S+) hmm-state = \d+ pdf = (\d+)", listed)
    pdfs = [pdf for phone in phones.split() for name, pdf in states if name == phone]
    rows = (" ".join("0" if own == pdf else "-20" for _, own in states) for pdf in pdfs for _ in range(2))
    (folder / "scores.ark").write_text("one [\n" + "\n".join(rows) + " ]\n")
    model, path = "exp/model/final.mdl", f"exp/model/{graph}"
    script = f"""
        decode-faster-mapped --acoustic-scale=1 --beam=200 {model} {path}/HCLG.fst ark:scores.ark ark,t:- ark:ali |
            cut -d' ' -f2-
        ali-to-phones {model} ark:ali ark,t:- | cut -d' ' -f2-
    """
    tables = (
        pynini.SymbolTable.read_text(str(folder / name)) for name in (f"{path}/words.txt", "exp/model/phones.txt")
    )
    words, heard = (
        [table.find(int(label)) for label in line.split()]
        for table, line in zip(tables, shell(script, folder).splitlines(), strict=True)
    )
    return words, heard == phones.split()


def test_the_graph_with_no_accent_mishears_the_sentence(recipe):
    words, fits = decoded(recipe, "graph", ACCENTED)
    assert words != SENTENCE
    assert not fits


def test_the_accent_in_the_lexicon_keeps_the_models_phones_and_silences(recipe):
    shell(blocks("recipes/kaldi-graph.md", "sh")[0], recipe)
    for name in ("topo", "phones/roots.txt", "phones/extra_questions.txt", "phones/silence.csl"):
        assert (recipe / "data/lang_accent" / name).read_text() == (recipe / "data/lang_test" / name).read_text()
    before, after = (set((recipe / f"data/local/{n}/lexiconp_silprob.txt").open()) for n in ("lang", "lang_accent"))
    assert {line.replace(" 1 ", " 1.0 ", 1) for line in before} < after
    assert decoded(recipe, "graph_lexicon", ACCENTED) == (SENTENCE, True)


def test_the_accent_as_a_transducer(recipe):
    shell("".join(blocks("recipes/kaldi-graph.md", "sh")[1:]), recipe)
    assert decoded(recipe, "graph_transducer", ACCENTED) == (SENTENCE, True)
    assert decoded(recipe, "graph_transducer", f"SIL {ACCENTED.replace('K_E', 'K_E SIL')} SIL") == (SENTENCE, True)


@pytest.mark.parametrize("own", [True, False], ids=["with silence probabilities", "from CMUdict"])
def test_our_l_is_the_one_that_prepare_lang_makes(recipe, tmp_path, own):
    source = {"lexicon": recipe / "data/local/dict"} if own else {"words": sample(300)}
    fstcompile.export_grammar("de-en", "kaldi", tmp_path / "ours", **source)
    shutil.copytree(tmp_path / "ours", tmp_path / "dict")
    (tmp_path / "utils").symlink_to(named_by("KALDI_UTILS"))
    shell('utils/prepare_lang.sh --position-dependent-phones false dict "$(cat dict/oov.txt)" tmp theirs', tmp_path)
    for name in ("phones.txt", "words.txt"):
        assert (tmp_path / "ours" / name).read_text() == (tmp_path / "theirs" / name).read_text()
    for name in ("L.fst", "L_disambig.fst"):
        ours, theirs = (pynini.Fst.read(str(tmp_path / side / name)) for side in ("ours", "theirs"))
        assert pynini.randequivalent(ours, theirs, npath=300, max_length=60, delta=0.01, seed=1)
