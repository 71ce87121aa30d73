import random

import fstcompile
from fstcompile.grammar.writer import grammar_text, write_grammar_file
from fstcompile.io.documents import parse_document


def test_a_written_grammar_loads(tmp_path):
    fields = {
        "open": True,
        "lexicon": None,
        "rules": {"final": {"rewrite": ["d -> t / _ #"], "examples": {"a d": "a t"}}},
        "accents": {0: {}, "no": {"parent": 0, "rules": {"final": 0.75}}},
    }
    write_grammar_file(tmp_path / "g.yaml", fields, "Two\nlines")
    text = (tmp_path / "g.yaml").read_text(encoding="utf-8")
    assert text.startswith("# Two\n# lines\nopen: true\n")
    assert '      - "d -> t / _ #"\n' in text
    assert fstcompile.load(tmp_path / "g.yaml").apply("b a d", "no")[0].phones == "b a t"


def test_any_text_reads_back_unchanged():
    chance = random.Random(1)
    for _ in range(500):
        key, value = (
            "".join(chance.choices("ab1 .-#:'\"\\\n\t\x85\u2028ə̃*&![{,%", k=chance.randrange(6))) for _ in "kv"
        )
        fields = {key: [value, {key: value}]}
        assert parse_document(grammar_text(fields, value), "text").value == fields
