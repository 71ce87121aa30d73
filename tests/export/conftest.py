import pytest

GRAMMAR = """
phones: english
lexicon: cmudict
rules:
  spelled-o: "ə<o> -> ɔ"
  th-as-s: "{θ, ð} -> {s, z}"
  w-as-v: "w -> v"
  uvular-r: "ɹ -> ʁ"
  final-devoicing: "[-sonorant] -> [-voice] / _ #"
accents:
  0: {}
  2: {rules: {th-as-s: 0.2, final-devoicing: on}}
  10: {parent: 2, rules: {th-as-s: on, w-as-v: 0.75, uvular-r: on, spelled-o: on}}
"""
LEXICON = """\
think\tθ ˈɪ ŋ k
sink\ts ˈɪ ŋ k
sing\ts ˈɪ ŋ
wet\tw ˈɛ t
vet\tv ˈɛ t
red\tɹ ˈɛ d
read\tɹ ˈɛ d
read\tɹ ˈi d
a\tə
method\tm ˈɛ θ ə d
'em\tə m
"""


@pytest.fixture
def grammar(write):
    return write("accent.yaml", GRAMMAR)


@pytest.fixture
def lexicon(write):
    return write("words.tsv", LEXICON)


#: A dict directory as Kaldi's `dict_dir_add_pronprobs.sh` leaves it. No entry has the phones T and V.
WITH_SILENCES = """\
!SIL 1 0.20 1.00 1.00 SIL
<SPOKEN_NOISE> 1 0.45 1.50 0.80 SPN
HAHA 1 0.30 1.00 1.00 LAU
A 1 0.03 0.90 1.02 AH0
A 0.25 0.12 1.40 0.95 EY1
SINK 1 0.31 0.70 1.10 S IH1 NG K
THINK 1 0.17 0.40 1.20 TH IH1 NG K
WED 1 0.26 1.30 0.90 W EH1 D
WINGS 1 0.36 1.10 0.97 W IH1 NG Z
"""
DICT_FOLDER = {
    "lexiconp_silprob.txt": WITH_SILENCES,
    "lexiconp.txt": "".join(" ".join(e[:2] + e[5:]) + "\n" for e in map(str.split, WITH_SILENCES.splitlines())),
    "lexicon.txt": "".join(" ".join(e[:1] + e[5:]) + "\n" for e in map(str.split, WITH_SILENCES.splitlines())),
    "silprob.txt": "<s> 0.99\n</s>_s 2.5\n</s>_n 0.01\noverall 0.20\n",
    "silence_phones.txt": "SIL\nSPN\nLAU\n",
    "optional_silence.txt": "SIL\n",
    "nonsilence_phones.txt": "Z\nW\nV\nTH\nT\nS\nNG\nK\nD\nIH0 IH1\nEY0 EY1\nEH0 EH1\nAH0 AH1\n",
    "extra_questions.txt": "SIL SPN LAU\nIH0 EY0 EH0 AH0\nIH1 EY1 EH1 AH1\n",
}


@pytest.fixture
def own_folder(write, tmp_path):
    for name, text in DICT_FOLDER.items():
        write(f"own/{name}", text)
    return tmp_path / "own"
