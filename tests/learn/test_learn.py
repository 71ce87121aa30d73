import json
import random
from itertools import product

import pytest

import fstcompile
from fstcompile import FstcError, learn_grammar

CONSONANTS, VOWELS = ["p", "t", "k", "b", "d", "ɡ", "s", "z", "m", "n", "l"], ["a", "e", "i", "o", "u"]


def forms(seed, count, vowels=VOWELS):
    chance = random.Random(seed)

    def syllable():
        onset, coda = (chance.choices(CONSONANTS, k=chance.random() < share) for share in (0.8, 0.5))
        return [*onset, chance.choice(vowels), *coda]

    return [" ".join(phone for _ in range(chance.randint(1, 3)) for phone in syllable()) for _ in range(count)]


def pairs(canonical, observed):
    return [
        {"word": a.replace(" ", ""), "canonical": a, "observed": b} for a, b in zip(canonical, observed, strict=True)
    ]


def table(rows):
    return "word\tcanonical\tobserved\n" + "".join("\t".join(row.values()) + "\n" for row in rows)


def best(grammar, texts):
    return [variants[0].phones for variants in grammar.apply_all(texts)]


@pytest.fixture
def teacher(write):
    return lambda *rules: fstcompile.load(
        write("teacher.yaml", json.dumps({"rules": dict(enumerate(rules))}, ensure_ascii=False))
    )


@pytest.fixture
def compiled(tmp_path):
    def compiled(learned):
        learned.save(tmp_path / "learned.yaml")
        return fstcompile.load(tmp_path / "learned.yaml")

    return compiled


@pytest.mark.parametrize(
    "rewrite",
    [
        "t -> ɾ / V _ V",
        "∅ -> ʔ / # _ V",
        "a n -> ã / _ #",
        "o -> o w / _ #",
        "s -> ∅ / _ [+voice -syllabic]",
        "V -> [+nasal] / _ [+nasal]",
        "a -> e / _ C* i",
        "k -> x / [+high] [] _",
        "n -> ŋ / _ #",
    ],
)
def test_a_rule_is_recovered_and_holds_for_unseen_words(teacher, compiled, rewrite):
    truth, seen, unseen = teacher(rewrite), forms(1, 900), forms(2, 300)
    learned = learn_grammar(pairs(seen, best(truth, seen)), held_out=0)
    assert len(learned.rules) == 1, learned.rules
    assert best(compiled(learned), unseen) == best(truth, unseen)


def test_a_feature_rule_reaches_phones_that_training_never_showed(teacher, compiled):
    seen = forms(1, 400)
    learned = learn_grammar(pairs(seen, best(teacher("V -> [+nasal] / _ [+nasal]"), seen)))
    assert learned.rules[0].rewrite == "V -> [+nasal] / _ [+nasal]"
    assert best(compiled(learned), ["ʘ y ŋ ɬ"]) == ["ʘ ỹ ŋ ɬ"]


def test_what_a_phone_shares_with_its_neighbour_is_a_context(teacher, compiled):
    truth, seen = teacher("C=1 -> ∅ / _ =1"), forms(1, 2500)
    learned = learn_grammar(pairs(seen, best(truth, seen)), held_out=0)
    assert len(learned.rules) == 1 and "=1" in learned.rules[0].rewrite
    assert best(compiled(learned), ["a t t a k t a"]) == ["a t a k t a"]


def test_stress_that_was_not_transcribed_still_conditions_rules(teacher, compiled):
    seen = forms(1, 500, [*VOWELS, *("ˈ" + vowel for vowel in VOWELS)])
    truth = teacher("t -> tʰ / _ V[+stress]", "V -> [-stress]")
    learned = learn_grammar(pairs(seen, best(truth, seen)))
    assert learned.held_out.words == 1
    assert best(compiled(learned), ["t a t ˈa"]) == ["t a tʰ a"]


@pytest.mark.parametrize("seed", range(4))
def test_the_compiled_grammar_gives_what_the_learner_predicted(teacher, compiled, seed):
    chance = random.Random(seed)
    changes = [
        "a -> ə",
        "ˈe -> i[-stress]",
        "o -> [+stress]",
        "C -> ∅",
        "∅ -> ə",
        "V V -> aː",
        "l -> l̩",
        "C -> [-voice]",
    ]
    changes += ["u -> ə w", "s s -> ʃ", "V -> [+long]", "n -> ∅"]
    contexts = ["_ #", "# _", "V _ V", "_ C* i", "_ C", "[+voice] _", "_ [] #", "# C* _"]
    truth = teacher(*(f"{change} / {chance.choice(contexts)}" for change in chance.sample(changes, 5)))
    words = forms(seed, 220, [*VOWELS, "ˈa", "ˈe", "ˌo", "ˈu"])
    words += [f"{a} {chance.choice(['#', '# sil #', '⁵'])} {b}" for a, b in zip(words[:30], words[30:], strict=False)]
    noise = [*CONSONANTS, "ə", "ˈa", "a", "t/d", ""]
    heard = [
        [chance.choice(noise) if chance.random() < 0.06 else p for p in form.split()] for form in best(truth, words)
    ]
    learned = learn_grammar(pairs(words, map(" ".join, heard)), min_score=1, min_accuracy=0, held_out=0, max_rules=40)
    assert len(learned.rules) > 5 and learned.training.phones > learned.training.phones_before
    assert best(compiled(learned), list(learned.predictions)) == list(learned.predictions.values())


def test_boundaries_are_seen_through_and_dropped_if_nobody_wrote_them(compiled):
    rows = pairs(*zip(*((f"{a} . t {b} + d", f"{a} ɾ {b} d") for a, b in product(VOWELS, VOWELS)), strict=True))
    assert best(compiled(learn_grammar(rows)), ["o + t u"]) == ["o ɾ u"]


def test_phones_are_spelled_as_the_data_spells_them(compiled):
    rows = pairs([f"t {vowel}" for vowel in VOWELS], [f"t͡s {vowel}" for vowel in VOWELS])
    assert best(compiled(learn_grammar(rows)), ["t a"]) == ["t͡s a"]


def test_a_frequent_word_counts_sublinearly():
    others = [f"{consonant} a l" for consonant in CONSONANTS[:-1]]
    rows = pairs(others, others) + pairs(["s k a l"], ["s k a"]) * 100
    scores = {
        way: [rule.score for rule in learn_grammar(rows, counting=way).rules] for way in ("log", "tokens", "types")
    }
    assert scores == {"log": [pytest.approx(5.605, abs=0.001)], "tokens": [pytest.approx(100, abs=10)], "types": []}


def test_the_minimum_score_and_accuracy_are_kept():
    rows = [{"word": f"w{at}", "canonical": "a t", "observed": "a t" if at < 4 else "a ʔ"} for at in range(20)]
    assert [rule[1:4] for rule in learn_grammar(rows).rules] == [("t -> ʔ", 12, 0.8)]
    assert learn_grammar(rows, min_score=13).rules == learn_grammar(rows, min_accuracy=0.95).rules == []


def test_held_out_words_are_not_learned_from():
    chance, words = random.Random(0), sorted(set(forms(3, 70)))
    rows = pairs(words, [f"{word} {chance.choice('xχhħʕɦ')}" for word in words])
    learned = learn_grammar(rows * 9, counting="tokens", held_out=0.3)
    assert learned.held_out.rows == 9 * int(0.3 * len(words))
    assert learned.held_out.words < 0.3 < learned.training.words


def test_the_command_writes_a_grammar_whose_examples_pass(fstc, write, rows, teacher, tmp_path):
    seen = forms(1, 300)
    data = write(
        "pairs.tsv", table(pairs(seen, best(teacher("[-sonorant] -> [-voice] / _ #", "∅ -> ʔ / # _ V"), seen)))
    )
    result = fstc("learn", data, "-o", tmp_path / "out.yaml")
    assert "held out: " in result.stderr
    assert all(row["accuracy"] and row["examples"] for row in rows(result.stdout))
    assert "Score " in (tmp_path / "out.yaml").read_text(encoding="utf-8")
    fstc("check", tmp_path / "out.yaml")
    assert rows(fstc("apply", tmp_path / "out.yaml", "--phones", "a ɮ a d").stdout)[0]["phones"] == "ʔ a ɮ a t"
    assert fstc("learn", data).stdout == (tmp_path / "out.yaml").read_text(encoding="utf-8")


def test_a_lexicon_gives_the_nearest_canonical_form(write):
    lexicon = write("lexicon.tsv", "".join(f"{v}\tm u m u\n{v}\t{v} d\n" for v in VOWELS))
    learned = learn_grammar([{"word": vowel, "observed": f"{vowel} t"} for vowel in VOWELS], lexicon)
    assert [rule.rewrite for rule in learned.rules] == ["d -> t"]


@pytest.mark.parametrize("by_phone", [False, True])
def test_two_tiers_of_a_textgrid_are_pairs(tmp_path, by_phone):
    from praatio import textgrid

    grid = textgrid.Textgrid()
    for name, last in (("phonemic", "d"), ("phonetic", "t")):
        spans = [[(0, 1, v), (1, 2, last)] if by_phone else [(0, 2, v + last)] for v in VOWELS]
        entries = [(3 * at + a, 3 * at + b, text) for at, own in enumerate(spans) for a, b, text in own]
        grid.addTier(textgrid.IntervalTier(name, entries, 0, 15))
    grid.save(str(tmp_path / "talk.TextGrid"), "long_textgrid", includeBlankSpaces=True)
    assert learn_grammar(tmp_path / "talk.TextGrid").predictions == {f"{v} d": f"{v} t" for v in VOWELS}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word\tcanonical\tobserved\nad\ta d\ta t\n", "needs at least 5 different words"),
        ("word\tcanonical\tobserved\nad\ta d\t\n", "every observed cell is empty"),
        ("word\tobserved\nad\ta t\n", "add a column or tier named canonical"),
        ("word\tcanonical\tobserved\nad\t\ta t\n", "pairs.tsv:2: 'ad' has no canonical form"),
        ("word\tcanonical\tobserved\nad\ta d\ta $\n", "pairs.tsv:2: ad: cannot read '$'"),
        (f"word\tcanonical\tobserved\nad\t{'a ' * 400}\ta\n", "limit of 300 phones"),
    ],
    ids=["few", "unsaid", "no column", "no form", "not IPA", "long"],
)
def test_bad_data_is_refused_and_nothing_is_written(fstc, write, tmp_path, text, message):
    assert message in fstc("learn", write("pairs.tsv", text), "-o", tmp_path / "out.yaml", code=1).stderr
    assert not (tmp_path / "out.yaml").exists()


@pytest.mark.parametrize("setting", [{"min_score": 0}, {"min_accuracy": 95}, {"held_out": 1}, {"max_rules": 0}])
def test_settings_are_checked(setting):
    with pytest.raises(FstcError, match="must be"):
        learn_grammar([], **setting)
