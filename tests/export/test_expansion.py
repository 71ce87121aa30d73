import random
from collections import defaultdict
from itertools import combinations

import pytest

import fstcompile
from fstcompile import FstcError, Lexicon, Pruning, confusions, expand_lexicon

KEEP = Pruning(collisions="keep")


def forms(expansion, word):
    return {entry.phones: round(entry.probability, 3) for entry in expansion if entry.word == word}


def random_lexicon(seed, size=120):
    choose = random.Random(seed)
    onsets, vowels, codas = ["θ", "s", "w", "v", "z", "ð"], ["ˈɪ", "ˈi", "ˈɛ"], ["t", "d", "s", "z", "t s", "d ə"]
    entries = (" ".join(map(choose.choice, (onsets, vowels, codas))).split() for _ in range(size))
    return Lexicon.of((f"w{choose.randrange(size)}", form) for form in entries)


def test_a_rules_probability_comes_back_as_odds(grammar, lexicon):
    assert forms(expand_lexicon(grammar, lexicon, accents="2", pruning=KEEP), "think") == {
        "θ ˈɪ ŋ k": 1,
        "s ˈɪ ŋ k": 0.25,
    }
    assert forms(expand_lexicon(grammar, lexicon, accents="10", pruning=KEEP), "wet") == {"v ˈɛ t": 1, "w ˈɛ t": 0.333}


def test_merged_accents_count_equally_and_the_canonical_form_leads(grammar, lexicon):
    assert list(forms(expand_lexicon(grammar, lexicon), "red").items()) == [
        ("ɹ ˈɛ d", 1),
        ("ɹ ˈɛ t", 0.5),
        ("ʁ ˈɛ t", 0.5),
    ]


def test_an_accents_weight_ranks_its_forms_and_is_kept_in_a_far_but_not_inherited(write, tmp_path):
    text = """
        phones: english
        rules: {stop: "θ -> t", sibilant: "θ -> s", labial: "θ -> f"}
        accents:
          rare: {weight: 0.5, rules: {stop: on}}
          usual: {weight: 2, rules: {sibilant: on}}
          child: {parent: usual, rules: {sibilant: off, labial: on}}
    """
    path, far = write("weighted.yaml", text), tmp_path / "weighted.far"
    fstcompile.load(path).save(far)
    for source in path, far:
        found = forms(expand_lexicon(source, Lexicon.of([("thin", "θɪn")])), "thin")
        assert list(found.items()) == [("s ɪ n", 1), ("f ɪ n", 0.5), ("t ɪ n", 0.25)]


def test_canonical_forms_can_be_kept_beside_one_accent(grammar, lexicon):
    assert list(forms(expand_lexicon(grammar, lexicon, accents="10"), "red")) == ["ʁ ˈɛ t"]
    assert list(forms(expand_lexicon(grammar, lexicon, accents="10", canonical=True), "red")) == ["ɹ ˈɛ d", "ʁ ˈɛ t"]


def test_pruning_by_count_and_by_probability_spares_canonical_forms(grammar, lexicon):
    for pruning in (Pruning(n=1), Pruning(min_probability=0.9)):
        expansion = expand_lexicon(grammar, lexicon, pruning=pruning)
        assert [entry[:2] for entry in expansion] == list(fstcompile.load_lexicon(lexicon))


@pytest.mark.parametrize(
    ("collisions", "expected"),
    [("keep", {"v ˈɛ t": 1, "w ˈɛ t": 0.333}), ("demote", {"w ˈɛ t": 1, "v ˈɛ t": 0.5}), ("drop", {"w ˈɛ t": 1})],
)
def test_collisions(grammar, lexicon, collisions, expected):
    expansion = expand_lexicon(grammar, lexicon, accents="10", pruning=Pruning(collisions=collisions))
    assert forms(expansion, "wet") == expected
    assert forms(expansion, "think") == {"s ˈɪ ŋ k": 1}, "a word keeps its only form"


def test_near_collisions_are_pruned_on_request(grammar):
    words = Lexicon.of([("wet", ["w", "ˈɛ", "t"]), ("vat", ["v", "ˈæ", "t"])])
    limit = fstcompile.compare("v ˈɛ t", "v ˈæ t").cost + 0.001
    assert "v ˈɛ t" in forms(expand_lexicon(grammar, words, pruning=Pruning(collisions="drop")), "wet")
    assert "v ˈɛ t" not in forms(expand_lexicon(grammar, words, pruning=Pruning(collisions="drop", near=limit)), "wet")


@pytest.mark.parametrize("accents", [None, "2", "10", ["2", "10"]])
@pytest.mark.parametrize("seed", range(3))
def test_by_default_no_variant_outranks_a_canonical_form(grammar, seed, accents):
    words = random_lexicon(seed)
    entries = list(expand_lexicon(grammar, words, accents=accents))
    best = defaultdict(float)
    for entry in entries:
        best[entry.word] = max(best[entry.word], entry.probability)
    assert best == dict.fromkeys(words.words, 1.0)
    assert len({entry[:2] for entry in entries}) == len(entries)
    for variant in (entry for entry in entries if not entry.canonical):
        rivals = [entry for entry in entries if entry.canonical and entry.phones == variant.phones]
        assert all(variant.probability <= rival.probability for rival in rivals)


def is_one_edit(a, b):
    a, b = sorted((a.split(), b.split()), key=len)
    if len(a) == len(b):
        return sum(x != y for x, y in zip(a, b, strict=True)) == 1
    return any(b[:at] + b[at + 1 :] == a for at in range(len(b)))


@pytest.mark.parametrize("near", [0, 0.2, 0.45])
def test_the_report_has_the_pairs_that_comparing_every_two_forms_finds(grammar, near):
    expansion = expand_lexicon(grammar, random_lexicon(7, 50))
    pairs = [(a, b) for a, b in combinations(expansion, 2) if a.word != b.word]
    pairs = [(a, b) for a, b in pairs if a.phones == b.phones or is_one_edit(a.phones, b.phones)]
    costs = fstcompile.compare_all([a.phones for a, _ in pairs], [b.phones for _, b in pairs])
    before, after = {}, {}
    for (a, b), compared in zip(pairs, costs, strict=True):
        side, words = before if a.canonical and b.canonical else after, frozenset((a.word, b.word))
        if compared.cost <= near:
            side[words] = min(side.get(words, "near"), "near" if compared.cost else "homophone")
    expected = {words: kind for words, kind in after.items() if kind < before.get(words, "unrelated")}
    assert expected
    assert {frozenset((row.word, row.rival)): row.kind for row in confusions(expansion, near)} == expected


def test_the_command_reports_added_homophones_only(fstc, rows, grammar, lexicon):
    result = fstc("confusability", grammar, "--lexicon", lexicon, "--near", "0")
    assert {(row["word"], row["rival"], row["accent"]) for row in rows(result.stdout)} == {
        ("think", "sink", "2"),
        ("wet", "vet", "10"),
    }
    assert "2 homophones" in result.stderr
    assert not rows(fstc("confusability", grammar, "--lexicon", lexicon, "--near", "0", "--collisions", "drop").stdout)


def test_a_tap_goes_back_to_the_phone_that_it_came_from(write):
    grammar = write("taps.yaml", 'phones: english\nrules:\n  taps: "{t, d, ɹ} -> ɾ / V _ V"\n  stop: "t -> ʔ / _ #"\n')
    words = write("words.tsv", "rarity\tɹ ˈɛ ɹ ə t i\nedit\tˈɛ d ɪ t\n")
    expansion = expand_lexicon(grammar, words, inventory="pocketsphinx")
    assert [entry.phones for entry in expansion] == ["R EH R AH T IY", "EH D IH T"]


def test_mapping_makes_no_double_phones_and_leaves_those_of_the_lexicon(write):
    grammar = write("g.yaml", 'phones: english\nrules: {r: "ɚ -> ə ɐ"}\n')
    words = write("words.tsv", "over\tˈoʊ v ɚ\nunknown\tə n n ˈoʊ n\n")
    assert [e.phones for e in expand_lexicon(grammar, words, inventory="pocketsphinx")] == ["OW V AH", "AH N N OW N"]


def test_with_keysymbols_the_commonest_form_is_canonical(write):
    grammar = write(
        "keys.yaml",
        """
phones: b θ t ɹ ə
symbols: {BATH: a}
rules: {bath: {versions: {flat: "BATH -> æ", broad: "BATH -> ɑː"}}}
accents: {a: {rules: {bath: flat}}, b: {rules: {bath: broad}}, c: {parent: b}}
""",
    )
    words = write("words.tsv", "bath\tb ˈBATH θ + ə ɹ\n")
    assert list(expand_lexicon(grammar, words)) == [
        ("bath", "b ˈɑː θ ə ɹ", 1, True),
        ("bath", "b ˈæ θ ə ɹ", 0.5, False),
    ]
    assert next(iter(expand_lexicon(grammar, words, inventory="cmudict"))).phones == "B AA1 TH ER0"


def test_a_word_with_no_phone_left_is_reported(write):
    grammar, words = write("h.yaml", 'rules: {drop: "h -> ∅"}\n'), write("words.tsv", "ha\th a\nh\th\n")
    with pytest.raises(FstcError, match=r"words.tsv:2: h: no phone is left"):
        expand_lexicon(grammar, words)
    expansion = expand_lexicon(grammar, words, skip_bad=True)
    assert ([entry.word for entry in expansion], len(expansion.skipped)) == (["ha"], 1)


@pytest.mark.parametrize("bad", [{"n": 0}, {"min_probability": 2}, {"near": float("nan")}, {"collisions": "dorp"}])
def test_bad_limits_are_refused(bad):
    with pytest.raises(FstcError):
        Pruning(**bad)


def test_the_entries_of_ones_own_dictionary_leave_room_for_variants(grammar, write):
    forms = ["TH IH1 NG K", "TH IH0 NG K", "TH IH1 NG", "TH IH1 N K", "TH IY1 NG K"]
    own = write("own.dict", "SO S OW1\n" + "".join(f"THINK {form}\n" for form in forms))
    entries = [entry for entry in expand_lexicon(grammar, own, pruning=Pruning(n=3)) if entry.word == "THINK"]
    assert [entry.canonical for entry in entries] == [True] * 5 + [False] * 2
