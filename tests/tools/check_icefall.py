import os
import shutil

import fstcompile
from tests.tools.programs import named_by, run, sample

COMPARE = """
import sys, k2, torch
for name in ("L.pt", "L_disambig.pt"):
    ours, theirs = (k2.Fsa.from_dict(torch.load(f"{folder}/{name}")) for folder in sys.argv[1:3])
    rows = [
        sorted(zip(fsa.arcs.values()[:, :3].tolist(), fsa.aux_labels.tolist(), fsa.scores.tolist()))
        for fsa in (ours, theirs)
    ]
    assert [row[:2] for row in rows[0]] == [row[:2] for row in rows[1]]
    assert max(abs(a[2] - b[2]) for a, b in zip(*rows)) < 1e-6

words, tokens = (k2.SymbolTable.from_file(f"{sys.argv[1]}/{name}.txt") for name in ("words", "tokens"))
lexicon = k2.arc_sort(k2.Fsa.from_dict(torch.load(f"{sys.argv[1]}/L.pt")))
heard = k2.linear_fsa([[tokens[phone] for phone in sys.argv[3:]]])
best = k2.shortest_path(k2.top_sort(k2.connect(k2.intersect(k2.create_fsa_vec([lexicon]), heard))), True)
print(*(words[label] for label in best.aux_labels.tolist() if label > 0))
"""


def test_prepare_lang_runs_and_makes_the_files_that_we_wrote(tmp_path):
    ours, theirs, icefall = tmp_path / "ours", tmp_path / "theirs", named_by("ICEFALL")
    fstcompile.export_grammar("de-en", "k2", ours, words=["weather", *sample(2000)], accents=["0", "3"])
    theirs.mkdir()
    shutil.copy(ours / "lexicon.txt", theirs)
    python, script = named_by("K2_PYTHON"), icefall / "egs/librispeech/ASR/local/prepare_lang.py"
    run(python, script, "--lang-dir", theirs, env=os.environ | {"PYTHONPATH": str(icefall)})
    for name in ("tokens.txt", "words.txt", "lexicon_disambig.txt"):
        assert (ours / name).read_text() == (theirs / name).read_text()
    *_, variant = (line.split() for line in (ours / "lexicon.txt").open() if line.startswith("weather "))
    assert run(python, "-c", COMPARE, ours, theirs, "SIL", *variant[1:]).split() == ["weather"]
