import pytest

import fstcompile
from tests.tools.programs import run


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
