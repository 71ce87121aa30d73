"""One phone: its usual spelling and its features, worked out from any way of typing it."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from fstcompile.phones.chart import FEATURES, LETTERS, MARKS, STRESS_FEATURES, changed
from fstcompile.phones.tones import PITCHES, TONE_IS, is_tone, split_tone, tone_value, with_tone

STRESSES = ("", "ˈ", "ˌ")
BOUNDARIES = ("#", "+", ".")
#: The syllable boundary that a stress mark before a consonant gives. It holds as `.` does, but is not written.
STRESS_BREAK = "·"
#: Kaldi's and MFA's silence and noise. They pass through a grammar like phones with no features.
NOISES = ("sil", "spn", "nsn")
MAX_PHONE_LENGTH = 24

TIE = "\u0361"
_RING_BELOW, _RING_ABOVE, _BRIDGE_BELOW, _BRIDGE_ABOVE = "\u0325", "\u030a", "\u032a", "\u0346"
#: These letters leave no room below, so their ring and their dental bridge stand above.
_DESCENDERS = "ɡŋɱɲɳjɟɣʒʐɽɻɭɖʝɥɰɮy"
_AFFRICATES = {
    *("pf", "bv", "pɸ", "bβ", "ts", "dz", "tʃ", "dʒ", "tɕ", "dʑ", "tʂ", "dʐ", "ʈʂ", "ɖʐ", "tθ", "dð", "tɬ", "dɮ"),
    *("cç", "ɟʝ", "kx", "ɡɣ", "kχ", "qχ", "ɢʁ", "kp", "ɡb"),
}
_LOOKALIKES = str.maketrans({
    "g": "ɡ", ":": "ː", "ә": "ə", "ǝ": "ə", "ӕ": "æ", "ı": "ɪ", "I": "ɪ", "ɩ": "ɪ", "ɷ": "ʊ", "∫": "ʃ", "ε": "ɛ",
    "α": "ɑ", "γ": "ɣ", "φ": "ɸ", "ꞵ": "β", "ꭓ": "χ", "а": "a", "е": "e", "о": "o", "і": "i", "ɂ": "ʔ", "꞉": "ː",
    "'": "ˈ", "’": "ʼ", "\u035c": TIE, "\u200d": TIE, "_": "#", "‿": "#",
    "ʧ": f"t{TIE}ʃ", "ʤ": f"d{TIE}ʒ", "ʦ": f"t{TIE}s", "ʣ": f"d{TIE}z", "ʨ": f"t{TIE}ɕ", "ʥ": f"d{TIE}ʑ",
    "ꭧ": f"ʈ{TIE}ʂ", "ꭦ": f"ɖ{TIE}ʐ", "ʩ": f"f{TIE}ŋ", "ʪ": f"ɬ{TIE}s", "ʫ": f"ɮ{TIE}z", "ꞎ": "ɭ̥˔", "ɼ": "r̝",
    "ƥ": "ɓ̥", "ƭ": "ɗ̥", "ƈ": "ʄ̥", "ƙ": "ɠ̥", "ʠ": "ʛ̥", "ʇ": "ǀ", "ʗ": "ǃ", "ʖ": "ǁ", "ʚ": "ɞ", "ʮ": "ɿʷ", "ʯ": "ʅʷ",
    "ꜜ": "↓", "ꜛ": "↑",
})  # fmt: skip


def _letters(*names: str) -> str:
    """The letters that have any of these terms of the chart."""
    return "".join(letter for letter, (terms, _) in LETTERS.items() if terms.intersection(names))


_VOWELS, _STOPS = _letters("vowel"), _letters("plosive", "implosive", "click").replace("ʔ", "")
_MARK = "[" + "".join(character for character in MARKS if character != TIE) + "]"
#: A superscript letter may also stand before its phone.
_SUPERSCRIPTS = "ˀ" + "".join(mark for mark in MARKS if unicodedata.decomposition(mark).startswith("<super>"))
_NASALS = "ᵐᶬⁿᶯᶮᵑᶰ"
#: Marks that belong to the letter after them, even in the middle of a word: pre-nasalisation (but a stop before a
#: fricative has a nasal release), a click's back closure, and pre-aspiration after a vowel.
_ONSET = (
    f"[{_NASALS}][{_STOPS}]|(?<![{_STOPS}])[{_NASALS}](?![hɦ])[{_letters('fricative', 'trill')}]"
    f"|[ᵏᶢᵍ][{_letters('click')}]|(?:(?<=[{_VOWELS}])|(?<=[{_VOWELS}]ː))ʰ[ptʈckq]"
)
_SIMPLE = f"[{_SUPERSCRIPTS}]?[{''.join(LETTERS)}](?:(?!{_ONSET}){_MARK})*"
#: A mark is part of its phone with or without a tie bar, as in `t͡ˢ`, unless it begins a second consonant.
_TIE_TO_MARK = f"{TIE}(?![{_NASALS}ʰʱˀ](?![{_VOWELS}])[{''.join(LETTERS)}])(?={_MARK})"
_INTONATION = "[↓↑↗↘]"
_BARE_MARKS = f"[˔˕˖˗]{_MARK}*"
#: A stretch of normalised text that cannot be cut: a letter with its marks and whatever is tied to it, or a tone.
SEGMENT = f"{_SIMPLE}(?:[{TIE}/]{_SIMPLE})*{TIE}?|{PITCHES}|{_INTONATION}"
_CONSONANTS = "".join(letter for letter in LETTERS if letter not in _VOWELS + "jwɥ")
#: A quick test that most whole words meet, and no phone does.
_TWO_PHONES = re.compile(f"[{_VOWELS}][{_CONSONANTS}]|[{_CONSONANTS}][{_VOWELS}]")
_VOICING = frozenset(("voiced", "voiceless"))


@dataclass(frozen=True)
class Phone:
    """`features` holds the features that are plus. Only two spellings of one tone share a set."""

    symbol: str
    features: frozenset[str]
    terms: frozenset[str] = frozenset()
    """The chart's terms for the base letter, such as `velar` and `plosive`."""
    letters: str = ""
    """The base letters alone. Tones and noises have none."""
    parts: tuple["Phone", ...] = ()
    """The segments of a diphthong or an affricate."""
    tone: str = ""
    """The tone that it bears, as its symbol spells it."""

    @property
    def stress(self) -> str:
        return split_stress(self.symbol)[0]

    @property
    def syllabic(self) -> bool:
        return "syllabic" in self.features

    def has(self, name: str) -> bool:
        """Whether the phone is plus for a feature or a chart term."""
        return name in self.features or (name not in FEATURES and name in self.described)

    @cached_property
    def described(self) -> frozenset[str]:
        """Its features, with the chart's terms as its diacritics leave them: `t̪` is dental, and `m̥` voiceless."""
        terms = self.terms.difference(FEATURES)
        if terms:
            terms = terms - _VOICING | {"voiced" if "voice" in self.features else "voiceless"}
        if "alveolar" in terms and "distributed" in self.features:
            terms = terms - {"alveolar"} | {"dental" if "anterior" in self.features else "postalveolar"}
        return self.features | terms

    def stressed(self, stress: str) -> "Phone":
        """The same phone with another stress mark, or none."""
        features = (self.features - {"stress", "primary", "secondary"}).union(STRESS_FEATURES[stress])
        return replace(self, symbol=stress + split_stress(self.symbol)[1], features=features)

    def toned(self, tone: str) -> "Phone":
        """The same phone with another tone, or none."""
        if tone == self.tone:
            return self
        bare, features = self.symbol, self.features
        if self.tone:
            bare, features = split_tone(bare)[0], features - _tone_features(self.tone)
        return replace(self, symbol=with_tone(bare, tone), features=features | _tone_features(tone), tone=tone)

    @property
    def pitch(self) -> str:
        """The tone that it bears or is."""
        return self.symbol if is_tone(self.symbol) else self.tone

    @property
    def plain(self) -> "Phone":
        """The same phone without stress and tone."""
        return self.toned("").stressed("")


def _tone_features(tone: str) -> frozenset[str]:
    return frozenset(("tone", TONE_IS + tone_value(tone)) if tone else ())


def split_stress(symbol: str) -> tuple[str, str]:
    """`ˈæ` -> (`ˈ`, `æ`)."""
    return (symbol[0], symbol[1:]) if symbol[:1] in ("ˈ", "ˌ") else ("", symbol)


def normalised(text: str) -> str:
    """The text decomposed, with look-alike characters replaced by the IPA ones."""
    text = unicodedata.normalize("NFD", text).translate(_LOOKALIKES)
    if TIE in text:
        text = re.sub(_TIE_TO_MARK, "", text)
    return re.sub("c([\u0334]?)\u0327", r"ç\1", text) if "\u0327" in text else text


@lru_cache(maxsize=65536)
def parse_phone(text: str) -> Phone | None:
    """The phone that `text` spells, or None if it is not exactly one. `t͡ʃ`, `ʧ` and `tʃ` all give `tʃ`."""
    if text.lower() in NOISES:
        return Phone(text.lower(), frozenset({f"noise:{text.lower()}"}))
    stress, text = split_stress(normalised(text))
    if len(text) > MAX_PHONE_LENGTH or _TWO_PHONES.search(text):
        return None
    bare, tone = split_tone(text)
    if tone:
        phone = _segments(normalised(bare))
        phone = phone and phone.toned(tone)
    elif is_tone(text) or re.fullmatch(_INTONATION, text):
        phone = Phone(text, _tone_features(text))
    elif re.fullmatch(_BARE_MARKS, text):
        phone = Phone(text, frozenset({f"marks:{text}"}))
    else:
        phone = _segments(text)
    return phone.stressed(stress) if phone and stress else phone


def _segments(text: str) -> Phone | None:
    pieces = re.findall(f"({_SIMPLE}(?:{TIE}$)?)([{TIE}/]?)", text)
    if not pieces or "".join(piece + joint for piece, joint in pieces) != text or pieces[-1][1]:
        return None
    parts = tuple(_simple(piece) for piece, _ in pieces)
    if len(parts) == 1:
        return parts[0]
    letters = "".join(part.letters for part in parts)
    joints = {joint for _, joint in pieces[:-1]}
    vowels = "vowel" in parts[0].terms and all("vowel" in p.terms or p.letters in "jwɥ" for p in parts)
    natural = (vowels and len(parts) <= 3) or letters in _AFFRICATES
    if ("" in joints and not natural) or ("/" in joints and len(joints) > 1):
        return None
    joint = "/" if "/" in joints else "" if natural else TIE
    return _complex(joint.join(part.symbol for part in parts), parts, either=joint == "/")


def _complex(symbol: str, parts: tuple[Phone, ...], *, either: bool) -> Phone:
    """An affricate has the place of its fricative, and a diphthong the quality of its syllabic part."""
    head = next((part for part in parts if part.syllabic), parts[0])
    features, terms = head.features, head.terms
    if either:
        features |= {"either:"}
    elif "plosive" in parts[0].terms and "fricative" in parts[-1].terms:
        features = (parts[-1].features - {"continuant"}) | {"affricate"}
        terms = parts[-1].terms - {"fricative"}
    elif head.syllabic:
        features |= {"diphthong"} | (parts[-1].features & {"long", "nasal", "rhotic"})
    features |= {f"part{at}:{part.symbol}" for at, part in enumerate(parts)}
    return Phone(symbol, features, terms, "".join(part.letters for part in parts), parts)


def around_letter(text: str) -> tuple[str, str, str]:
    """One normalised segment in three pieces: `ⁿdʷ` -> (`ⁿ`, `d`, `ʷ`)."""
    return ("", text[0], text[1:]) if text[0] in LETTERS else (text[0], text[1], text[2:])


def _simple(text: str) -> Phone:
    before, letter, after = around_letter(text)
    if letter in "əɜ" and "˞" in after:
        letter, after = "ɚ" if letter == "ə" else "ɝ", after.replace("˞", "", 1)
    if letter in _DESCENDERS and _BRIDGE_BELOW not in after:
        after = after.replace(_BRIDGE_ABOVE, _BRIDGE_BELOW, 1)
    terms, features = LETTERS[letter]
    marks = sorted((MARKS[character] for character in after), key=lambda mark: mark.rank)
    for at, mark in enumerate(marks):
        repeats = marks[:at].count(mark)
        features = changed(features, mark.effect) | {f"{mark.name}:{repeats}" if repeats else mark.name}
    if "dentalised" in features and "bilabial" in terms:
        features = changed(features, "+labiodental -anterior -distributed")
    if "retracted" in features and "alveolar" in terms:
        features = changed(features, "-anterior +distributed")
    if marks:  # a diacritic can undo what told two letters apart, as in [t̥] and [d̥]
        features |= {f"part:{letter}"}
    if before:
        features |= {f"before:{MARKS[before].name}"}
        before = MARKS[before].character
    written = "".join(mark.character for mark in marks)
    if letter in _DESCENDERS:
        written = written.replace(_RING_BELOW, _RING_ABOVE)
    return Phone(unicodedata.normalize("NFC", before + letter + written), features, terms, letter)
