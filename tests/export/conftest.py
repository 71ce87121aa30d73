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
