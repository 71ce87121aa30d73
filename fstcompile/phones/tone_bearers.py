"""Moves the tones of a form onto the phones that bear them, or off them."""

from collections.abc import Callable, Container, Sequence
from itertools import takewhile

from fstcompile.phones.phone import Phone
from fstcompile.phones.tones import as_pitches, is_tone, joined, tone_value, with_tone

Find = Callable[[str], Phone | None]

_SYLLABLE_EDGES = ("#", ".", "ˈ", "ˌ", "·")


def _openness(phone: Phone) -> tuple[bool, ...]:
    return phone.has("vowel"), phone.has("low"), not phone.has("high"), not phone.has("reduced")


def _bearer(places: Sequence[int], phones: dict[int, Phone]) -> int | None:
    """The most open of the nearest vowels. If there are none or they have their tone, a sonorant on the way to them."""
    consonants = list(takewhile(lambda at: not phones[at].syllabic, places))
    vowels = sorted(takewhile(lambda at: phones[at].syllabic, places[len(consonants) :]))
    toned = [at for at in vowels if phones[at].tone]
    if vowels and not toned:
        return max(vowels, key=lambda at: _openness(phones[at]))
    sonorants = sorted(
        (at for at in consonants if phones[at].has("sonorant")), key=lambda at: not phones[at].has("nasal")
    )
    return next(iter([*sonorants, *toned, *consonants]), None)


def _syllable(symbols: Sequence[str], phones: dict[int, Phone], places: range) -> list[int]:
    """The places of the phones up to the first tone or boundary."""
    stop = next((n for n, at in enumerate(places) if symbols[at] in _SYLLABLE_EDGES or is_tone(symbols[at])), None)
    return [at for at in places[:stop] if at in phones]


def _segments(symbols: Sequence[str], find: Find) -> dict[int, Phone]:
    return {at: phone for at, phone in enumerate(map(find, symbols)) if phone and phone.letters}


def attached(symbols: Sequence[str], find: Find) -> list[str]:
    """`m a n ˧˥` -> `m a˧˥ n`. A tone that begins a word looks ahead. One that finds no phone stays as it is."""
    phones, result = _segments(symbols, find), list(symbols)
    bearer, leading = None, False
    for at, tone in enumerate(symbols):
        if not is_tone(tone):
            leading = leading and tone != "#"
            continue
        if not at or not is_tone(symbols[at - 1]):
            behind = _syllable(symbols, phones, range(at - 1, -1, -1))
            leading = leading or not at or symbols[at - 1] == "#"
            ahead = _syllable(symbols, phones, range(at + 1, len(symbols))) if leading or not behind else []
            bearer = _bearer(ahead or behind, phones)
        if bearer is not None and (contour := joined(phones[bearer].tone, tone)):
            toned_phone = find(with_tone(phones[bearer].toned("").symbol, contour))
            if toned_phone:
                phones[bearer], result[bearer], result[at] = toned_phone, toned_phone.symbol, ""
    return list(filter(None, result))


def detached(symbols: Sequence[str], find: Find, values: Container[str]) -> list[str]:
    """`m á n t a` -> `m a n ˥ t a`, for the tones with those values. The last consonant before a vowel is its onset."""
    phones, result = _segments(symbols, find), [[symbol] for symbol in symbols]
    for at, phone in phones.items():
        if tone_value(phone.tone) in values and (tone := find(as_pitches(phone.tone))):
            end, later = at, _syllable(symbols, phones, range(at + 1, len(symbols)))
            for own, following in zip(later, [*map(phones.get, later[1:]), None], strict=False):
                if phones[own].tone or (not phones[own].syllabic and following and following.syllabic):
                    break
                end = own
            result[at][0] = phone.toned("").symbol
            result[end].append(tone.symbol)
    return [symbol for own in result for symbol in own]
