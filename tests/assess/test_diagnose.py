import json

import pytest

import fstcompile
from fstcompile.grammar.reader import NATIVES

GRAMMAR = """
phones: english
lexicon: words.tsv
rules:
  silent-b: "∅<b> -> b"
  full-o: "ə<o> -> ɔ"
  th:
    note: There is no <th>.
    versions: {as-s: "θ -> s", as-t: "θ -> t"}
  r: "ɹ -> ʁ"
  unused: "p -> f"
accents:
  0: {}
  1: {parent: 0, rules: {th: as-s}}
  2: {parent: 1, rules: {th: as-t, r: on, full-o: on, silent-b: 0.5}, words: {lamb: "l ˈɑ m"}}
"""
WORDS = "thin\tθ ˈɪ n\nthread\tθ ɹ ˈɛ d\npin\tp ˈɪ n\nlamb\tl ˈæ m\nlemon\tl ˈɛ m ə n\ncity\ts ˈɪ t i\nthan\tð ˈæ n\n"


@pytest.fixture
def grammar(write):
    write("words.tsv", WORDS + "live\tl ˈɪ v\nlive\tl ˈaɪ v\n")
    return write("grammar.yaml", GRAMMAR)


def judged(grammar, said, **options):
    table = fstcompile.diagnose(grammar, [{"word": w, "observed": o} for w, o in said], **options).table()
    return [(row.verdict, row.rules, row.edits) for row in table]


def test_verdicts_name_the_rules_and_the_remaining_edits(grammar):
    cases = {
        ("thin", "θɪn"): ("correct", "", ""),
        ("live", "laɪv"): ("correct", "", ""),
        ("thin", "sɪn"): ("accent", "th", ""),
        ("thread", "tʁɛd"): ("accent", "th, r", ""),
        ("thread", "θʀɛd"): ("accent", "r", ""),
        ("lemon", "lɛmɔn"): ("accent", "full-o", ""),
        ("lamb", "lɑm"): ("accent", "words", ""),
        ("lamb", "læmb"): ("lexical", "silent-b", ""),
        ("pin", "fɪn"): ("lexical", "", "p → f"),
        ("thin", "ʃɪn"): ("lexical", "", "θ → ʃ"),
        ("pin", "pɪ"): ("lexical", "", "n → ∅"),
        ("pin", "spn"): ("lexical", "", "p → ∅, ɪ → ∅, n → ∅"),
        ("thread", "θʁaɪdz"): ("both", "r", "ɛ → aɪ, ∅ → z"),
    }
    assert dict(zip(cases, judged(grammar, cases), strict=True)) == cases


def test_narrow_detail_and_native_variation_are_no_errors(grammar):
    said = [("pin", "ˈpʰɪ̃ːn"), ("city", "sɪɾi"), ("lemon", "ɫɛmn̩"), ("than", "ðən")]
    assert [verdict for verdict, _, _ in judged(grammar, said)] == ["correct"] * 4
    assert [verdict for verdict, _, _ in judged(grammar, said, native="none")] == ["correct", *["lexical"] * 3]


def test_native_variation_needs_its_neighbour(grammar):
    said = [("than", "næn"), ("thread", "θɹɛɾ"), ("pin than", "pɪn næn")]
    assert [verdict == "correct" for verdict, _, _ in judged(grammar, said)] == [False, False, True]


def test_native_variation_is_any_grammar(grammar, write):
    native = write("native.yaml", 'rules: {fronting: "θ -> f"}')
    assert judged(grammar, [("thin", "fɪn"), ("city", "sɪɾi")], native=native) == [
        ("correct", "", ""),
        ("lexical", "", "t → ɾ"),
    ]


def test_marks_that_the_language_contrasts_are_not_detail(write):
    grammar = write("length.yaml", 'phones: t a aː\nrules: {short: "aː -> a"}')
    said = [{"word": "taa", "canonical": "t aː", "observed": heard} for heard in ("tʰãː", "ta")]
    assert [row.verdict for row in fstcompile.diagnose(grammar, said).table()] == ["correct", "accent"]


def test_only_the_chosen_accents_explain(grammar):
    assert judged(grammar, [("thin", "sɪn"), ("thin", "tɪn")], accents=[1]) == [
        ("accent", "th", ""),
        ("lexical", "", "θ → t"),
    ]


def test_the_examples_of_the_phone_distance_paper():
    spanish = judged("es-en", [("yes", "dʒɛs"), ("subtle", "sʌbtl")])
    french = judged("fr-en", [("near", "niʁ"), ("grader", "ɡʁædəʁ")])
    assert [verdict for verdict, _, _ in spanish + french] == ["accent", "lexical", "accent", "both"]


def test_the_bundled_variation_passes_its_check(fstc):
    assert "problems: 0" in fstc("check", NATIVES / "english.yaml").output


@pytest.fixture
def observed(write):
    said = ["<b>ana\tthin\tsɪn", "<b>ana\tthread\tsɹɛd", "<b>ana\tthin\tθɪn", "<b>ana\tpin\tpɪnə", "ben\tpin\tpɪn"]
    return write("observed.tsv", "\n".join(["speaker\tword\tobserved", *said]))


def test_the_summary_has_the_level_and_the_problem_phones(fstc, grammar, observed):
    ana, ben = json.loads(fstc("diagnose", grammar, observed, "--summary", "--json").stdout)
    assert (ana["level"], ana["correct"], ana["accent"], ana["lexical"]) == ("1", 1, 2, 1)
    assert ana["problems"] == "θ → s 2/3 (thin, thread); ∅ → ə 1/4 (pin)"
    assert (ben["level"], ben["problems"]) == ("0", "")


def test_the_report_has_a_sheet_for_each_speaker_and_keeps_text_as_text(fstc, rows, grammar, observed, tmp_path):
    table = rows(fstc("diagnose", grammar, observed, "--html", tmp_path / "report.html").stdout)
    assert list(table[0])[:5] == ["speaker", "word", "observed", "verdict", "rules"]
    page = (tmp_path / "report.html").read_text()
    assert page.count('class="sheet"') == 2 and "1 of 4 words" in page
    assert "&lt;b&gt;ana" in page and "<b>ana" not in page and "There is no &lt;th&gt;." in page


def test_a_far_is_refused(fstc, grammar, observed, tmp_path):
    fstcompile.load(grammar).save(far := tmp_path / "grammar.far")
    assert "give the YAML file" in fstc("diagnose", far, observed, code=1).stderr


def test_a_plain_r_is_the_english_one_unless_it_is_told_from_it_or_a_rule_explains_it(grammar, write, capsys):
    said = [("thread", "θred"), ("thread", "sred")]
    assert judged(grammar, said) == [("correct", "", ""), ("accent", "th", "")]
    assert "r is read as ɹ" in capsys.readouterr().err
    assert [verdict for verdict, *_ in judged(grammar, [said[0], ("thread", "θɹed")])] == ["lexical", "correct"]
    trilling = write("trilling.yaml", GRAMMAR.replace("ɹ -> ʁ", "ɹ -> r"))
    assert judged(trilling, said[:1]) == [("accent", "r", "")]
    assert "is read as" not in capsys.readouterr().err
