import json

import numpy as np
import pytest

import fstcompile
from fstcompile import FstcError, Index, Lexicon
from fstcompile.comparison.distance import read_forms
from fstcompile.runtime.comparer import Comparer

LEXICON = "think\tθ ˈɪ ŋ k\nsink\ts ˈɪ ŋ k\nthing\tθ ˈɪ ŋ\nbad\tb ˈæ d\nread\tɹ ˈi d\nread\tɹ ˈɛ d\nred\tɹ ˈɛ d\n"
GRAMMAR = """
phones: p b t d s ʃ tʃ ts f n ŋ l j a ə i ɪ aɪ eɪ tʰ
rules:
  devoicing: "{b, d} -> {p, t} / _ #"
  loss: "ə -> ∅"
  support: "∅ -> ə / [-sonorant] _ [-sonorant]"
  breaking: "i -> j ə | aɪ"
  echo: "∅ -> i / n _ #"
accents:
  plain: {rules: {devoicing: on, echo: on}}
  free: {parent: plain, rules: {loss: optional, support: 0.3, breaking: optional}, words: {w3: "l a l a"}}
"""


def lexicon_of(forms):
    return Lexicon.of((f"w{at % (len(forms) - 20)}", form.split()) for at, form in enumerate(forms))


def all_costs(heard, candidates, metric):
    comparer = Comparer(read_forms(heard).forms, read_forms(candidates).forms, metric)
    rows, columns = np.indices((len(heard), len(candidates))).reshape(2, -1)
    return comparer.costs(rows, columns).reshape(len(heard), -1)


def best_words(words, *keys):
    best = {}
    for at in np.lexsort(keys[::-1]):
        best.setdefault(words[at], at)
    return list(best.values())


@pytest.mark.parametrize("n", [1, 5])
def test_is_the_same_as_brute_force(forms, phones, metric, n):
    entries, heard = forms(400, 1, 1, 7), forms(150, 2, 0, 9, [*phones, "ʁ", "ɔʏ", "e"])
    lexicon = lexicon_of(entries)
    found = Index(lexicon, metric=metric).lookup_all(heard, n)
    for matches, costs in zip(found, all_costs(heard, entries, metric), strict=True):
        best = best_words(lexicon.words, costs)[:n]
        assert [match[1:] for match in matches] == [(lexicon.words[at], "", entries[at], costs[at]) for at in best]


@pytest.mark.parametrize("rule_weight", [0, 1])
def test_through_a_grammar_is_the_same_as_brute_force_over_all_variants(forms, write, metric, rule_weight):
    grammar = fstcompile.load(write("g.yaml", GRAMMAR))
    lexicon, heard = lexicon_of(forms(120, 3, 1, 6)), forms(80, 4, 0, 8)
    words, accents, variants, prices = zip(
        *(
            (word, accent, *variant)
            for accent in grammar.accents
            for word, row in zip(lexicon.words, grammar.pronounce_all(lexicon, accent, 5000), strict=True)
            for variant in row
        ),
        strict=True,
    )
    found = Index(lexicon, grammar, metric=metric, rule_weight=rule_weight).lookup_all(heard, 4)
    for matches, edits in zip(found, all_costs(heard, list(variants), metric), strict=True):
        costs = edits + rule_weight * np.array(prices)
        best = best_words(words, costs, prices)[:4]
        assert [match.cost for match in matches] == pytest.approx(costs[best], abs=1e-5)
        if not rule_weight:
            assert [match[1:3] for match in matches] == [(words[at], accents[at]) for at in best]
        for match in matches:
            own = [at for at, word in enumerate(words) if (word, accents[at], variants[at]) == match[1:4]]
            assert costs[own].min() == pytest.approx(match.cost, abs=1e-5)


def test_a_word_with_forty_optional_places_is_searched_whole(write):
    grammar = write("g.yaml", 'rules:\n  r: {rewrite: "t -> d", optional: true}\n')
    index = Index(Lexicon.of([("long", ["t", "a"] * 40), ("short", ["k"])]), grammar)
    heard = " ".join(["d a t a d a"] * 13 + ["t a"])
    assert index.lookup(heard)[0][1:] == ("long", "default", heard, 0)
    assert sorted(match.word for match in index.lookup("ʙ ʘ " * 30, 5)) == ["long", "short"]


def test_an_accent_that_reads_letters_is_searched_by_them(write):
    lexicon = write("words.tsv", LEXICON + "4th\tf ˈɔ ɹ θ\n")
    grammar = fstcompile.load("de-en")
    index = Index(lexicon, grammar, "4")
    for word in ("thing", "4th"):
        said = grammar.pronounce(word, "4", lexicon=lexicon)[0].phones
        assert (word, said, 0) in [(match.word, match.phones, match.cost) for match in index.lookup(said, 3)]


def test_a_cached_index_gives_the_same_matches(forms, tmp_path, monkeypatch):
    monkeypatch.setenv("FSTC_CACHE", str(tmp_path))
    lexicon, heard = lexicon_of(forms(8000, 5, 4, 9)), forms(20, 6)
    first = Index(lexicon).lookup_all(heard, 3)
    assert list(tmp_path.glob("*.arrays"))
    assert Index(lexicon).lookup_all(heard, 3) == first


def test_command_gives_distinct_words_and_settles_ties_by_the_lexicon(fstc, rows, write):
    found = rows(fstc("lookup", "ɹˈɛd", "--lexicon", write("words.tsv", LEXICON), "-n", 99).stdout)
    assert list(found[0]) == ["heard", "word", "accent", "phones", "cost"]
    assert [(row["word"], row["phones"], row["cost"]) for row in found[:2]] == [
        ("read", "ɹ ˈɛ d", "0.0000"),
        ("red", "ɹ ˈɛ d", "0.0000"),
    ]
    assert len(found) == 6


def test_command_names_the_accent(fstc, write):
    grammar = write("g.yaml", 'rules: {th: "θ -> s"}\naccents: {a: {}, b: {rules: {th: on}}}\n')
    arguments = ("lookup", "sˈɪŋk", "--lexicon", write("words.tsv", LEXICON), "--grammar", grammar, "-n", 2, "--json")
    found = json.loads(fstc(*arguments).stdout)
    assert [(row["word"], row["accent"], row["cost"]) for row in found] == [("sink", "a", 0), ("think", "b", 0)]


@pytest.mark.parametrize("queries", ["bæt\n\nθɪ(ŋ)k\n", "heard\nbæt\nθɪ(ŋ)k", "speaker,Observed\nx,bæt\ny,θɪ(ŋ)k\n"])
def test_queries_come_from_a_list_or_a_table(fstc, rows, write, queries):
    result = fstc("lookup", "--queries", write("q.txt", queries), "--lexicon", write("words.tsv", LEXICON))
    assert [row["word"] for row in rows(result.stdout)] == ["bad", "think"]


def test_mistakes_are_named(fstc, write):
    lexicon = write("words.tsv", LEXICON)
    assert "q.txt:2" in fstc("lookup", "--queries", write("q.txt", "bæt\nbu?a\n"), "--lexicon", lexicon, code=1).stderr
    assert "limit of 200" in fstc("lookup", "ta" * 101, "--lexicon", lexicon, code=1).stderr
    assert "needs a grammar" in fstc("lookup", "ta", "--lexicon", lexicon, "-a", "2", code=1).stderr
    assert "--lexicon" in fstc("lookup", "ta", code=2).stderr
    with pytest.raises(FstcError, match="n must be"):
        fstcompile.lookup("ta", lexicon, n=0)
