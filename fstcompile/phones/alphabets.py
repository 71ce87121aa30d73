"""ARPAbet and X-SAMPA, to and from IPA."""

import re
from contextlib import suppress

from fstcompile.errors import FstcError
from fstcompile.phones.phone import BOUNDARIES, NOISES, TIE, normalised, parse_phone
from fstcompile.phones.tones import in_numbers

NOTATIONS = ("ipa", "arpabet", "xsampa")


def _pairs(text: str) -> dict[str, str]:
    items = text.split()
    return dict(zip(items[::2], items[1::2], strict=True))


_ARPABET_VOWELS = _pairs(
    "AA ɑ AE æ AH ʌ AO ɔ AW aʊ AY aɪ EH ɛ ER ɝ EY eɪ IH ɪ IY i OW oʊ OY ɔɪ UH ʊ UW u "
    "AX ə AXR ɚ IX ɨ UX ʉ EL l̩ EM m̩ EN n̩"
)
_ARPABET_CONSONANTS = _pairs(
    "B b CH tʃ D d DH ð F f G ɡ HH h JH dʒ K k L l M m N n NG ŋ P p R ɹ S s SH ʃ T t TH θ V v W w Y j Z z ZH ʒ "
    "DX ɾ NX ɾ̃ Q ʔ WH ʍ"
)
STRESS_DIGITS = {"0": "", "1": "ˈ", "2": "ˌ"}

#: Every ARPAbet token. As in CMUdict, AH0 and ER0 are the weak vowels.
FROM_ARPABET = {
    **_ARPABET_CONSONANTS,
    **_ARPABET_VOWELS,
    **{name + digit: mark + ipa for name, ipa in _ARPABET_VOWELS.items() for digit, mark in STRESS_DIGITS.items()},
    **{"AH0": "ə", "ER0": "ɚ"},
    **{noise.upper(): noise for noise in NOISES},
}
#: Without digits, one name is a full vowel and a reduced one: AH is ʌ and ə.
WEAK_VOWELS = {
    full: FROM_ARPABET[name + "0"] for name, full in _ARPABET_VOWELS.items() if FROM_ARPABET[name + "0"] != full
}
#: Of two tokens for one phone, the later is written.
_TO_ARPABET = {ipa: name for name, ipa in FROM_ARPABET.items()} | {"ə": "AH0", "ɚ": "ER0"}

_FROM_XSAMPA = {
    **{letter: letter for letter in "abcdefhijklmnopqrstuvwxyz.#+"},
    **_pairs(r"""
        g ɡ b_< ɓ d` ɖ d_< ɗ g_< ɠ h\ ɦ j\ ʝ l` ɭ l\ ɺ n` ɳ p\ ɸ r` ɽ r\ ɹ r\` ɻ s` ʂ s\ ɕ t` ʈ v\ ʋ x\ ɧ z` ʐ z\ ʑ
        A ɑ B β B\ ʙ C ç D ð E ɛ F ɱ G ɣ G\ ɢ G\_< ʛ H ɥ H\ ʜ I ɪ I\ ᵻ J ɲ J\ ɟ J\_< ʄ K ɬ K\ ɮ L ʎ L\ ʟ M ɯ M\ ɰ N ŋ
        N\ ɴ O ɔ O\ ʘ P ʋ Q ɒ R ʁ R\ ʀ S ʃ T θ U ʊ U\ ᵿ V ʌ W ʍ X χ X\ ħ Y ʏ Z ʒ " ˈ % ˌ _j ʲ ' ʲ : ː :\ ˑ @ ə @\ ɘ
        @` ɚ 3` ɝ { æ } ʉ 1 ɨ 2 ø 3 ɜ 3\ ɞ 4 ɾ 5 ɫ 6 ɐ 7 ɤ 8 ɵ 9 œ & ɶ ? ʔ ?\ ʕ <\ ʢ >\ ʡ !\ ǃ |\ ǀ |\|\ ǁ =\ ǂ ^ ↑ ! ↓
        <R> ↗ <F> ↘ ` ˞ _h ʰ _w ʷ _G ˠ _?\ ˤ _> ʼ _l ˡ _n ⁿ _? ˀ _h\ ʱ _1 ¹ _2 ² _3 ³ _4 ⁴ _5 ⁵
    """),
    **{name: chr(int(code, 16)) for name, code in _pairs(r"""
        ~ 303 _~ 303 = 329 _= 329 _0 325 _v 32C _t 324 _k 330 _d 32A _a 33A _m 33B _N 33C _+ 31F _- 320 _" 308 _x 33D
        _r 31D _o 31E _A 318 _q 319 _O 339 _c 31C _^ 32F _} 31A _e 334 _X 306 _T 30B _H 301 _M 304 _L 300 _B 30F
        _R 30C _F 302 _ 361
    """).items()},
    # Affricates whose tie and second letter would otherwise be a diacritic that the stop cannot have.
    **_pairs(r"k_x k͡x k_X k͡χ q_X q͡χ t_T t͡θ b_B b͡β b_v b͡v G\_R ɢ͡ʁ J\_j\ ɟ͡ʝ"),
}  # fmt: skip
TO_XSAMPA = {ipa: name for name, ipa in reversed(_FROM_XSAMPA.items())} | {"\u030a": "_0", TIE: "_"}
_XSAMPA = re.compile("|".join(map(re.escape, sorted(_FROM_XSAMPA, key=len, reverse=True))) + "|.")


def from_xsampa(token: str) -> str:
    """`"tS_h` -> `ˈtʃʰ`."""
    try:
        return "".join(_FROM_XSAMPA[name] for name in _XSAMPA.findall(token))
    except KeyError as error:
        raise FstcError(f"{error.args[0]!r} in {token!r} is not X-SAMPA") from None


def write_phone(symbol: str, notation: str) -> str:
    """One IPA phone in a notation. A phone that would not be read back as itself is an error."""
    if notation == "ipa" or symbol in BOUNDARIES or (notation == "xsampa" and symbol in NOISES):
        return symbol
    phone = parse_phone(symbol)
    usual = phone.symbol if phone else symbol
    if notation == "arpabet":
        if usual not in _TO_ARPABET:
            raise FstcError(f"ARPAbet has no symbol for {symbol!r}")
        return _TO_ARPABET[usual]
    for spelling in (symbol, usual):
        names = [TO_XSAMPA.get(character, "") for character in in_numbers(normalised(spelling))]
        with suppress(FstcError):
            read = parse_phone(from_xsampa("".join(names))) if all(names) else None
            if read and phone and read.features == phone.features:
                return "".join(names)
    raise FstcError(f"X-SAMPA has no symbol for {symbol!r} that would be read back as that phone")
