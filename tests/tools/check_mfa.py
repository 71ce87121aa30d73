import os
import wave

import pytest

from tests.tools.programs import run, sample

OWN = """\
<unk>\tspn
think\t0.99\t0.1\t1.0\t1.0\tθ ɪ ŋ k
water\t0.99\t0.1\t1.0\t1.0\tw ɑ ɾ ɚ
red\t0.5\t0.1\t1.0\t1.0\tɹ ɛ d
about\tə b aw t
vice\tv aj s
keys\tcʰ iː z
"""


@pytest.mark.parametrize("own", [False, True], ids=["the grammar's phones", "its own phones"])
def test_mfa_reads_every_phone_as_a_phone_and_no_number(fstc, write, tmp_path, own):
    path = tmp_path / "out.dict"
    words = "\n".join(["think", "about", "red", "water", *sample(500)])
    source = ("--lexicon", write("own.dict", OWN)) if own else ("--words", write("words.txt", words))
    fstc("export", "de-en", *source, "-f", "mfa", "-o", path)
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
