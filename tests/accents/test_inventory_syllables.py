"""The syllables that the bundled inventories declare."""

import pytest

import fstcompile

ENGLISH = "ˈɛk.stɹə ˈæt.ləs ə.plˈaɪ sˈɪŋ.ɚ hˈʌŋ.ɡɹi ˈʌn.jən kəm.pjˈu.tɚ ɪk.skwˈɪ.zɪt ˈɛv.ɹi twˈɛlfθs"
WORDS = {
    **dict.fromkeys(("english", "cmudict", "festival", "pocketsphinx"), ENGLISH),
    "keyword": "ˈDRESSk.stɹcommA commA.sYODˈGOOSEm ˈSTRUTn.jcommAn hWHˈKITtʃ stˈSTARTcaR.tKITŋ",
    "german": "fˈɛns.tɐ ɡə.ʃpʁˈɛːç zˈɪŋ.ən nˈiː.dʁɪç ˈap.ʁaɪ.zə na.tsjˈoːn hˈalp.jaːʁ hˈɛʁpst skʁˈɪpt",
    "french": "pa.tʁi ɛs.pʁi at.las pi.tje ɛ̃s.tʁɥi a.bʁi.ko stʁikt psom aʁbʁ",
    "italian": "pˈas.ta fˈat.to kˈa.pra ˈak.kwa pˈat.tso strˈa.da kˈau.za pa.ˈu.ra",
    "dutch": "ɑ.prˈɪl ˈɛk.straː zˈɪŋ.ən ˈɑt.lɑs ɦˈɛrfst",
    "japanese": "niʔ.poɴ kai.sa.tsɯ toː.kʲoː hoɴ.ja",
    "czech": "sɛ.stra ok.no mat.ka pr̩.stɛn ɦr̝bɪ.tof",
    "slovak": "se.stra vl̩ː.tʃa mlaː.deʒ",
    "slovenian": "sˈeː.stra mˈat.ka",
}
MARK_STRAYS = 'rules: {r: "[+stray] -> ʘ"}\n'


@pytest.mark.parametrize("name", WORDS)
def test_native_words_are_divided_with_no_consonant_left_over(name, write):
    grammar = fstcompile.load(write("g.yaml", f"phones: {name}\n{MARK_STRAYS}"), syllables=True)
    words = WORDS[name].split()
    assert [grammar.apply(word.replace(".", ""))[0].phones.replace(" ", "") for word in words] == words


@pytest.mark.parametrize(
    ("name", "form", "expected"),
    [("english", "k n ˈu t", "ʘ n ˈu t"), ("german", "d ˈɪ p l", "d ˈɪ p ʘ"), ("japanese", "m i ɾ k", "m i ʘ ʘ")],
)
def test_a_foreign_cluster_leaves_a_stray(name, form, expected, write):
    assert fstcompile.load(write("g.yaml", f"phones: {name}\n{MARK_STRAYS}")).apply(form)[0].phones == expected


@pytest.mark.parametrize(
    ("name", "word", "accent", "expected"),
    [("english", "mattress", "scotland", "m ˈa . t ɾ ə s"), ("english", "assume", "rp", "ə . s j ˈuː m")],
)
def test_the_templates_take_in_the_phones_that_an_accent_writes(name, word, accent, expected):
    assert fstcompile.load(name, syllables=True).pronounce(word, accent)[0].phones == expected
