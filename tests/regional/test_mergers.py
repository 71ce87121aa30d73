"""No accent merges two lexical sets unless one of its rules says so."""

from itertools import combinations

import pytest
import yaml

import fstcompile

PLAIN = "KIT DRESS TRAP LOT STRUT FOOT BATH CLOTH FLEECE FACE PALM THOUGHT GOAT GOOSE PRICE CHOICE MOUTH".split()  # noqa: SIM905
BEFORE_R = "FERN FIR NURSE NEAR SQUARE START NORTH FORCE CURE".split()  # noqa: SIM905
ENDINGS = ["t", "d", "s", "ɡ", "l", "l d", "l happY", "n", "m happY", "ŋ", "ɹ happY"]
#: Beside the rules that are called mergers, these say in their notes which sets they join.
ALSO_SAY_SO = {"bath", "cloth", "l-vocalisation", "breaking-before-r"}
#: These pairs differ only by their r, so they are one where it is dropped, and before an r.
BUT_FOR_R = {"START": "PALM", "NORTH": "THOUGHT"}
#: Nor does any accent tell these apart before an r.
TENSE = BUT_FOR_R | {"NEAR": "FLEECE", "SQUARE": "FACE", "FORCE": "GOAT", "CURE": "GOOSE"}
ENGLISH = fstcompile.load("english")


@pytest.fixture(scope="module")
def declared(tmp_path_factory):
    """The accents with only the rules that say which sets are one, so that they write keysymbols."""
    definition = ENGLISH.compiler.definition
    others = {rule: "off" for rule in definition.rules if not (rule.endswith("-merger") or rule in ALSO_SAY_SO)}
    path = tmp_path_factory.mktemp("mergers") / "declared.yaml"
    path.write_text(yaml.dump({"extends": "english", "accents": {a: {"rules": dict(others)} for a in ENGLISH.accents}}))
    return fstcompile.load(path)


def accidents(grammar, declared, accent):
    for ending in ENDINGS:
        is_r = ending.startswith("ɹ")
        forms = {name: f"b ˈ{name} {'caR ' * (name in BEFORE_R and not is_r)}{ending}" for name in PLAIN + BEFORE_R}
        said, coded = (
            dict(zip(forms, own.apply_all(forms.values(), accent).best(), strict=True)) for own in (grammar, declared)
        )
        same = TENSE if is_r else BUT_FOR_R
        for a, b in combinations(forms, 2):
            sets = {same.get(vowel := coded[name][1].lstrip("ˈ"), vowel) for name in (a, b)}
            # The merger of cot and caught, or of father and bother, takes the set before r with it.
            sets = {coded[name][1] if name in coded else name for name in sets}
            if said[a] == said[b] and len(sets) > 1:
                yield f"{a} and {b} before {ending}"


@pytest.mark.parametrize("accent", ENGLISH.accents)
def test_sets_are_apart_unless_the_accent_says_that_they_merge(declared, accent):
    assert list(accidents(ENGLISH, declared, accent)) == []


def test_a_merger_by_accident_is_found(declared, write):
    grammar = fstcompile.load(write("g.yaml", "extends: english\naccents: {leeds: {rules: {face: ɛː}}}"))
    assert "FACE and SQUARE before t" in accidents(grammar, declared, "leeds")


@pytest.mark.parametrize(
    ("accent", "word", "expected"),
    [
        ("southern-us", "gas", ["ɡ ˈæɪə s"]),
        ("southern-us", "guess", ["ɡ ˈɛɪə s"]),
        ("canada", "horse", ["h ˈo ɹ s"]),
        ("canada", "hoarse", ["h ˈo ɹ s"]),
        ("canada", "z", ["z ˈɛ d"]),
        ("leeds", "can't", ["kʰ ˈaː n ʔ"]),
        ("leeds", "bananas", ["b ə n ˈaː n ə z"]),
        ("leeds", "aunt", ["ˈa n ʔ"]),
        ("rp", "aunt", ["ˈɑː n t"]),
        ("rp", "Graham", ["ɡ ɹ ˈeɪ ə m"]),
        ("rp", "Greenwich", ["ɡ ɹ ˈɛ n ɪ tʃ"]),
        ("rp", "twenty", ["t w ˈɛ n t i"]),
        ("rp", "bowed", ["b ˈaʊ d", "b ˈəʊ d"]),
        ("rp", "insult", ["ˌɪ n s ˈʌ l t", "ˈɪ n s ˌʌ l t"]),
        ("general-american-phonemic", "aunt", ["ˈæ n t", "ˈɔ n t"]),
    ],
)
def test_a_word_has_the_forms_of_its_accent_alone(accent, word, expected):
    assert [variant.phones for variant in ENGLISH.pronounce(word, accent)] == expected
