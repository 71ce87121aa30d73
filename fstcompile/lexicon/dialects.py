"""Rewrites the lines of Festival's, HTK's and TIMIT's dictionaries as plain ones. Each line keeps its number."""

import re

_HEAD = 10_000
_FESTIVAL = re.compile(
    r"^[ \t]*(?:\(lex\.add\.entry[ \t]*')?\( *"
    r'"((?:[^"\\\n]|\\.)+)"'  # the word
    r"[ \t]+(?:\([^()\n]*\)|[^\s()]+)[ \t]+(\(.*)$",  # its part of speech, and its phones
    re.MULTILINE,
)
_FESTIVAL_OTHERS = re.compile(r"^(?:MNCL[ \t]*|[ \t]*;.*)$", re.MULTILINE)
_SYLLABLE = re.compile(r"\(\s*\(([^()]*)\)\s*(\d)\s*\)")
_SYLLABLES = re.compile(rf"\((?:\s*{_SYLLABLE.pattern})+\s*\)\s*(?:\(.*)?\)+")
_FLAT = re.compile(r"\(([^()]*)\)\s*\)+")
#: In every phone set of Festival's, the name of a vowel begins so.
_VOWEL = re.compile(r"(?<!\S)[aeiou@]\S*")
#: The word, and what a recogniser prints for it. With nothing after the brackets, they would hold a form.
_HTK = re.compile(r"^(\S+)[^\S\n]+\[([^\s\]]*)\][^\S\n]+(?=[^\s#\[])", re.MULTILINE)
_HTK_ESCAPE = re.compile(r"^\\(?=['\"]\S*[ \t])", re.MULTILINE)
_TIMIT = re.compile(r"^([^\s;~]+)(?:~\w+)?[ \t]+/([a-z0-9# -]+ [a-z0-9# -]+|[a-z]+\d)/[ \t]*$", re.MULTILINE)
_TIMIT_COMMENT = re.compile(r"^;.*", re.MULTILINE)
_ESCAPED = re.compile(r"\\(.)")


def as_plain(text: str) -> str:
    """The text itself, unless it begins as one of those dictionaries does."""
    head = text[:_HEAD]
    if '"' in head and _FESTIVAL.search(head):
        return _FESTIVAL.sub(_festival_entry, _FESTIVAL_OTHERS.sub("", text))
    if "/" in head and _TIMIT.search(head):
        return _TIMIT.sub(r"\1\t\2", _TIMIT_COMMENT.sub("", text))
    if "[" in text and any(f"{space}[" in text for space in " \t\xa0"):
        text = _HTK.sub(r"\1 ", text)
    return _HTK_ESCAPE.sub("", text) if "\\" in text else text


def lost_output_symbol(text: str) -> str:
    """The first entry near the start of an HTK dictionary whose output symbol is not its word, or nothing."""
    entries = _HTK.findall(text[:_HEAD])
    return next((f"{word} [{own}]" for word, own in entries if own and own.lstrip("\\") != word.lstrip("\\")), "")


def _festival_entry(entry: re.Match[str]) -> str:
    """`("water" nil (((w ao) 1) ((t er) 0)))` has the phones `w ao1 t er0`. A damaged line stays, to be refused."""
    word, rest = _ESCAPED.sub(r"\1", entry[1]), entry[2].rstrip()
    if _SYLLABLES.fullmatch(rest):
        syllables = _SYLLABLE.findall(rest)
        return word + "\t" + " ".join(_VOWEL.sub(rf"\g<0>{stress}", phones) for phones, stress in syllables)
    return f"{word}\t{flat[1]}" if (flat := _FLAT.fullmatch(rest)) else entry[0]
