import pytest

GRAMMAR = """
phones: p t k s h ɹ b θ a ɑ i
symbols: {BATH: a}
lexicon: words.tsv
rules:
  bath:
    versions: {flat: "BATH -> a", broad: "BATH -> ɑ"}
  h-dropping: "h -> ∅"
  r-dropping: "ɹ -> ∅ // _ (#) V"
  no-boundaries: "+ -> ∅"
accents:
  country: {rules: {bath: flat, no-boundaries: on}}
  south: {parent: country, rules: {bath: broad, r-dropping: on}, words: {tip: t ˈa p}}
  town: {parent: country, rules: {h-dropping: on}}
  ann: {parent: town, rules: {h-dropping: off}}
"""
WORDS = """\
path	p ˈBATH θ
hat	h ˈa t
car	k ˈɑ ɹ
it	ˈi t
tip	t ˈi p
tips	t ˈi p + s
tipi	t ˈi p i
tipis	t ˈi p i + s
hat	ˈa t
"""


@pytest.fixture
def small(write):
    """The path of a small grammar with a tree of accents, a keysymbol and an exception."""
    write("words.tsv", WORDS)
    return write("small.yaml", GRAMMAR)
