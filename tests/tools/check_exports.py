"""Loads exports in Thrax, MFA and Festival. `make check-tools` runs this file, with those tools on PATH."""

import os
import shutil
import subprocess
import wave

import pytest

import fstcompile

WORDS = ["think", "water", "red", "about", "'em"]
OWN = """\
<unk>\tspn
think\t0.99\t0.1\t1.0\t1.0\tθ ɪ ŋ k
water\t0.99\t0.1\t1.0\t1.0\tw ɑ ɾ ɚ
red\t0.5\t0.1\t1.0\t1.0\tɹ ɛ d
about\tə b aw t
vice\tv aj s
keys\tcʰ iː z
"""


def run(*command, **options):
    assert shutil.which(command[0]), f"{command[0]} is not on PATH"
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def lexicon(write):
    cmudict = fstcompile.load_lexicon("cmudict")
    return write("words.tsv", "".join(f"{word}\t{cmudict[word][0]}\n" for word in WORDS))


@pytest.mark.parametrize("labels", ["bytes", "phones"])
def test_thrax_rewrites_as_apply_does(fstc, tmp_path, labels):
    far, form, modes = tmp_path / "accents.far", "θ ˈɪ ŋ k", []
    fstc("export", "de-en", "-f", "far-bytes" if labels == "bytes" else "far", "-o", far)
    if labels == "phones":
        fstc("export", "de-en", "-f", "openfst", "-a", "0", "-o", tmp_path)
        modes = [f"--input_mode={tmp_path}/input.syms", f"--output_mode={tmp_path}/output.syms"]
    printed = run("thraxrewrite-tester", f"--far={far}", "--rules=3", *modes, input=form + "\n")
    assert f"Output string: {fstcompile.load('de-en').apply(form, '3')[0].phones}" in " ".join(printed.split())


def test_a_thrax_grammar_can_load_an_accent(fstc, write, tmp_path):
    fstc("export", "de-en", "-f", "far-bytes", "-a", "3", "-o", tmp_path / "accents.far")
    write("use.grm", "export ACCENT = Optimize[LoadFstFromFar['accents.far', '3']];\n")
    run("thraxcompiler", "--input_grammar=use.grm", "--output_far=use.far", cwd=tmp_path)
    printed = run("thraxrewrite-tester", "--far=use.far", "--rules=ACCENT", input="b ˈæ d\n", cwd=tmp_path)
    assert f"Output string: {fstcompile.load('de-en').apply('b ˈæ d', '3')[0].phones}" in printed


@pytest.mark.parametrize("own", [False, True], ids=["the grammar's phones", "its own phones"])
def test_mfa_reads_every_phone_as_a_phone_and_no_number(fstc, write, lexicon, tmp_path, own):
    path = tmp_path / "out.dict"
    fstc("export", "de-en", "--lexicon", write("own.dict", OWN) if own else lexicon, "-f", "mfa", "-o", path)
    write("corpus/speaker/one.lab", "think about red water")
    with wave.open(str(tmp_path / "corpus/speaker/one.wav"), "wb") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
        sound.writeframes(bytes(range(256)) * 250)
    environment = os.environ | {"MFA_ROOT_DIR": str(tmp_path / "mfa")}
    flags = ("--ignore_acoustics", "--no_use_postgres", "--no_final_clean", "-j1")
    run("mfa", "validate", tmp_path / "corpus", path, *flags, env=environment)
    (table,) = (tmp_path / "mfa").glob("corpus/dictionary/phones/phones.txt")
    read = {line.split()[0].partition("_")[0] for line in table.read_text().splitlines() if line[0] not in "#<"}
    written = {phone for line in path.read_text().splitlines() for phone in line.split("\t")[-1].split()}
    assert read - {"sil", "spn"} == written - {"spn"}


def test_festival_compiles_the_lexicon_and_says_the_best_form(fstc, write, lexicon, tmp_path):
    fstc("export", "de-en", "--lexicon", lexicon, "-f", "festival", "-a", "3", "-o", tmp_path / "entries.scm")
    script = """
        (require 'radio_phones) (PhoneSet.select 'radio)
        (lex.create "accent") (lex.set.phoneset "radio") (lex.compile "entries.scm" "lexicon.out")
        (lex.set.compile.file "lexicon.out") (lex.select "accent")
    """ + "".join(f'(print (apply append (mapcar car (car (cddr (lex.lookup "{word}"))))))' for word in WORDS)
    printed = run("festival", "-b", write("check.scm", script), cwd=tmp_path).splitlines()[-len(WORDS) :]
    expansion = fstcompile.expand_lexicon("de-en", lexicon, accents="3", inventory="festival")
    best = {entry.word: entry.phones.translate(dict.fromkeys(b"012")) for entry in reversed(list(expansion))}
    assert printed == [f"({best[word]})" for word in WORDS]
