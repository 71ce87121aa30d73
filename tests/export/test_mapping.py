import pytest

import fstcompile
from fstcompile import FstcError, load_inventory, map_inventory, merge_inventories

LANGUAGES = ["german", "italian", "slovak", "slovenian", "czech", "english", "japanese"]


@pytest.mark.parametrize(("source", "target"), list(zip(LANGUAGES, [*LANGUAGES[1:], "pocketsphinx"], strict=True)))
def test_the_grammar_writes_only_the_targets_phones_and_keeps_shared_ones(fstc, tmp_path, source, target):
    path, ours, theirs = tmp_path / "map.yaml", load_inventory(source), load_inventory(target)
    found = map_inventory(source, target)
    found.save(path)
    grammar = fstcompile.load(path)
    for row in found.substitutions:
        written = grammar.apply(row.phone)[0].phones.split()
        assert " ".join(written) == row.substitute.replace("∅", "").replace("ə ɹ", "ɚ")
        assert all(phone in theirs for phone in written)
        assert (row.method == "same") == (row.phone in theirs)
    assert [row.phone for row in found.substitutions] == list(ours.phones)
    fstc("check", path)


def test_by_features_a_phone_can_become_a_sequence(write):
    source = write("source.yaml", "phones: ɣ pf ɛ̃ m̩ kʷ tʰ ai ⁵⁵\n")
    target = write("target.yaml", "phones: p t k ɡ f m n w ɛ ə a i\n")
    found = map_inventory(source, target, custom=False)
    assert [row.substitute for row in found.substitutions] == ["ɡ", "p f", "ɛ n", "ə m", "k w", "t", "a i", "∅"]
    assert {row.method for row in found.substitutions} == {"features"}


def test_a_table_decides_first(write):
    found = map_inventory("german", "english", table=write("t.csv", "Phone;Substitute\nyː;j u\nh;∅\nv;w\n"))
    assert [found[phone] for phone in ("yː", "h", "v", "ʁ")] == ["j u", "∅", "w", "ɹ"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("yː\tø", "'ø' is not in the inventory"),
        ("yː\t", "no substitute"),
        ("a b\tp", "not one phone"),
        ("x\th", "earlier"),
    ],
)
def test_a_bad_row_is_an_error_with_its_line(write, row, message):
    with pytest.raises(FstcError, match=f"t.tsv:3: .*{message}"):
        map_inventory("german", "english", table=write("t.tsv", f"phone\tsubstitute\nx\tk\n{row}\n"))


def test_as_an_accent_does(fstc, rows, write):
    rules = '{th: "θ -> f", w: {rewrite: "w -> b", probability: 0.3}, final: "{ð, z} -> s / _ #", s: "s -> ʃ"}'
    grammar = write("g.yaml", f"phones: english\nrules: {rules}\n")
    found = {
        row["phone"]: row["substitute"] for row in rows(fstc("map", "english", "german", "--grammar", grammar).stdout)
    }
    assert [found[phone] for phone in "θwðs"] == ["f", "b", "z", "s"]


def test_from_confusions_and_from_distances(write):
    counts = write("c.tsv", "a\tb\tcount\nyː\tyː\t90\nyː\tu\t5\nyː\tIY\t4\nˈyː\ti\t3\nx\t-\t2\nx\tk\t1\np\tb\t9\n")
    found = map_inventory("german", "english", confusions=counts)
    assert [found[phone] for phone in ("yː", "x", "p")] == ["i", "∅", "p"]
    found = map_inventory("german", "english", metric=write("d.tsv", "a\tb\tcost\nç\th\t0.7\nç\tʃ\t0.9\n"))
    assert [row[1:3] for row in found.substitutions if row.phone == "ç"] == [("h", "data")]


@pytest.mark.parametrize(("row", "message"), [("x\tk\t1,200", "two ways"), ("x\tk\t-1", "from 0 up"), ("", "no rows")])
def test_doubtful_counts_are_refused(write, row, message):
    with pytest.raises(FstcError, match=message):
        map_inventory("german", "english", confusions=write("c.tsv", f"a\tb\tcount\n{row}\n"))


def test_coverage_and_collisions_are_reported(fstc, rows, write):
    result = fstc("map", write("a.yaml", "phones: p t a aː\n"), write("b.yaml", "phones: p t k a\n"))
    assert [row["collides_with"] for row in rows(result.stdout)] == ["", "", "aː", "a"]
    assert "b has 3 of the 4 phones of a (75%); 2 share" in result.stderr


def test_a_lexicon_goes_through_a_map_into_another_languages_recogniser(fstc, write, tmp_path):
    words = write("words.tsv", "zehn\tts ˈeː n\nBach\tb ˈa x\n")
    fstc("map", words, "pocketsphinx", "-o", tmp_path / "maps/de.yaml")
    assert fstc("export", tmp_path / "maps/de.yaml", "-f", "sphinx").stdout == "zehn T S EY N\nBach B AA K\n"


def test_merging_joins_or_tags_shared_phones(fstc, rows, write, tmp_path):
    north, south = write("north.yaml", "phones: t t͡ʃ a y\n"), write("south.yaml", "phones: t tʃ a e\n")
    report = rows(fstc("merge", north, south, "-o", tmp_path / "joined.yaml").stdout)
    assert [(row["coverage"], row["only_here"]) for row in report] == [("0.7500", "y"), ("0.7500", "e")]
    assert load_inventory(tmp_path / "joined.yaml").phones == ("t", "t͡ʃ", "a", "y", "e")
    fstc("merge", north, south, "--tagged", "-o", tmp_path / "tagged.yaml")
    fstc("map", south, tmp_path / "tagged.yaml", "-o", tmp_path / "map.yaml")
    assert fstcompile.load(tmp_path / "map.yaml").apply("t ˈa e")[0].phones == "t@south ˈa@south e"


def test_merging_needs_two_inventories():
    with pytest.raises(FstcError, match="two or more"):
        merge_inventories(["german", "german"])


def test_a_recognisers_own_names_are_written(fstc, grammar, write):
    names = write("names.yaml", "phones: r t e\nnames: {r: RR, e: E}\nstress: digits\n")
    words = write("w.tsv", "red\tɹ ˈɛ d\n")
    assert (
        fstc("export", grammar, "--lexicon", words, "-f", "mfa", "--inventory", names).stdout == "red\t1.0\tRR E1 t\n"
    )


def test_a_result_is_not_saved_over_what_it_was_made_from(write):
    north, south = write("north.yaml", "phones: t a y\n"), write("south.yaml", "phones: t a e\n")
    for result in (map_inventory(north, south), merge_inventories([north, south])):
        with pytest.raises(FstcError, match="is an input"):
            result.save(south)


def test_a_bundled_lexicon_can_be_mapped_by_its_name():
    assert map_inventory("cities-german", "english")["x"] == "k"
