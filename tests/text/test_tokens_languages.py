"""How English, German and French are read, with their own lexicons."""

from functools import cache

import pytest

from fstcompile.engine.lexicons import load_lexicon
from fstcompile.text.languages import language_folder
from fstcompile.text.token_schema import read_text_file
from fstcompile.text.tokens import Tokeniser

ENGLISH = """
0 13 1,234.56 -5 .5 => zero thirteen one thousand two hundred thirty four point five six minus five point five
2,000,017 => two million seventeen
3rd 21st 100th => third twenty first one hundredth
1/2, 3/4, 2 1/2, 3½ => one half | three quarters | two and a half | three and a half
in 1905, 2005 and 2019 => in nineteen oh five | two thousand five and twenty nineteen
1984 people => one thousand nine hundred eighty four people
the 1990s and '80s => the nineteen nineties and eighties
May 5, 2020 => May fifth | twenty twenty
on 5 May 1999 => on the fifth of May nineteen ninety nine
2020-01-02 => January second twenty twenty
12/25/1999 => December twenty fifth nineteen ninety nine
at 10:30, 9:05pm or 7:00 => at ten thirty | nine oh five p m or seven o'clock
at 5 p.m. on Monday => at five p m on Monday
at 5 p.m. Then => at five p m | Then
1985–1992, 5-10% => nineteen eighty five to nineteen ninety two | five to ten percent
$1, $5.50, $0.01 => one dollar | five dollars and fifty cents | one cent
$3 million, £10m, 5 € => three million dollars | ten million pounds | five euros
a $5 bill => a five dollar bill
1 km, 2 km, 1 million km => one kilometer | two kilometers | one million kilometers
a 5 km race at 60 km/h => a five kilometer race at sixty kilometers per hour
5 lbs. of it, 6' tall => five pounds of it | six feet tall
ask dr smith or john f. kennedy => ask doctor smith or john f. kennedy
20°C => twenty degrees Celsius
10⁻³ => ten to the power of minus three
555-123-4567 => five five five | one two three | four five six seven
Henry VIII, World War II, Charles I's son => Henry the eighth | World War two | Charles the first's son
I told Henry I was => I told Henry I was
B52 mp3 4x4 AT&T => b fifty two m p three four by four A t and t
2+2=4 & § 5, #1 => two plus two equals four and section five | number one
www.example.org/faq. => w w w dot example dot org slash f A q
john.doe@mail.com, then => john dot doe at mail dot com | then
Dr. Smith of Elm Dr. left => doctor Smith of Elm drive left
St. Louis, Main St. He left => saint Louis | Main street | He left
No. 5, I said no. Then => number five | I said no | Then
cats, e.g. The Cat, etc. It => cats | for example The Cat | et cetera | It
the U.S. Army left the U.S. It => the U.S. Army left the U.S. | It
US and us, IT and it => u s and us | i t and it
NASA, UNPROFOR, XHTML, UCLA, SSDs => NASA | UNPROFOR | x h t m l | u c l A | s s d's
TELL US IT IS A ZORB MR. SMITH => TELL US IT IS A ZORB mister SMITH
please DO IT NOW => please DO IT NOW
so do I. Nobody => so do I | Nobody
zebra's I'd've café GameCube McZorb => zebra's I'd've cafe Game Cube McZorb
"""
GERMAN = """
1, 21, 101 => eins | einundzwanzig | einhundert eins
1.234,56 => eintausend zweihundert vierunddreißig Komma fünf sechs
1 kg, 1 h, 1 Jahr, 1 Woche, Seite 1 => ein Kilogramm | eine Stunde | ein Jahr | eine Woche | Seite eins
am 3. Mai 1999 => am dritten Mai neunzehn hundert neunundneunzig
der 7. Gast in der 8. Klasse => der siebte Gast in der achten Klasse
Es sind 20. Dann => Es sind zwanzig | Dann
3.10.1990 => dritter zehnter neunzehn hundert neunzig
um 1 Uhr, 10:30 Uhr => um ein Uhr | zehn Uhr dreißig
5,50 €, 1 Mio. €, 2 Mrd. => fünf Euro fünfzig | eine Million Euro | zwei Milliarden
5-10 %, -3, 3/4 => fünf bis zehn Prozent | minus drei | drei viertel
Dr. Weiß, z. B. Ludwig XIV. usw. Die => Doktor Weiß | zum Beispiel Ludwig der vierzehnte und so weiter | Die
Hauptstr. 5 => Hauptstraße fünf
"""
FRENCH = """
l’ami qu'il aujourd'hui => l'ami qu'il aujourd'hui
l'UE, lorsqu'Anne, d'Zorb => l' u e | lorsqu' Anne | d' Zorb
mange-t-elle => mange t' elle
21, 71, 80, 97 => vingt-et-un | soixante-et-onze | quatre-vingts | quatre-vingt-dix-sept
200, 201, 80 000 => deux cents | deux cent un | quatre-vingt mille
3,14 et 3,05 => trois virgule quatorze et trois virgule zéro cinq
le 1 mai, 2e, XIXe siècle => le premier mai | deuxième | dix-neuvième siècle
Louis XIV, François Ier => Louis quatorze | François premier
21 h, 14h30 => vingt-et-une heures | quatorze heures trente
1,5 km, 2 km, 12 % => un virgule cinq kilomètre | deux kilomètres | douze pour cent
5,50 €, 3 M€ => cinq euros cinquante | trois millions d'euros
14/07/1789 => quatorze juillet mille sept cent quatre-vingt-neuf
M. Dupont, n° 5 « oui » ! => monsieur Dupont | numéro cinq oui
"""
CASES = {"english": ENGLISH, "german": GERMAN, "french": FRENCH}


@cache
def reader(language):
    lexicon = load_lexicon("cmudict" if language == "english" else language)
    return Tokeniser(language_folder(language), lexicon.__contains__), lexicon


@pytest.mark.parametrize(
    ("language", "case"), [(language, case) for language, cases in CASES.items() for case in cases.strip().split("\n")]
)
def test_text_is_read_as_a_reader_says_it(language, case):
    """In these cases `|` is a pause, and a lone `A` after the arrow is the letter."""
    text, expected = case.split(" => ")
    words = reader(language)[0].words(text)
    shown = [("A" if word.reading == "letter" else word.text) + " |" * word.pause for word in words]
    assert " ".join(shown) == expected + " |"


def test_an_accent_can_choose_the_reading():
    assert [(word.text, word.reading) for word in reader("english")[0].words("résumé")] == [("resume", "noun")]


def test_a_is_the_letter_only_where_it_is_no_article():
    words = reader("english")[0].words("A plan A is in A Tale (a) of a Q&A")
    assert [word.reading for word in words if word.text in "Aa"] == ["", "letter", "", "letter", "", "letter"]


@pytest.mark.parametrize(
    ("language", "forms"),
    [("english", ["{}", "{}th"]), ("german", ["{}", "der {}.", "am {}."]), ("french", ["{}", "{}e", "{} h"])],
)
def test_numbers_need_no_guess(language, forms):
    tokeniser, lexicon = reader(language)
    numbers = [*range(1, 130), 999, 1000, 1999, 2024, 71_080, 10**6, 2 * 10**9]
    words = {word for form in forms for number in numbers for word in tokeniser.words(form.format(number))}
    assert {word.text for word in words if word.text not in lexicon and not word.phones} == set()


@pytest.mark.parametrize("language", ["german", "french"])
def test_pronunciations_use_the_lexicons_phones(language):
    given = read_text_file(language_folder(language) / "text.yaml")["pronunciations"]
    unstressed = str.maketrans("", "", "ˈˌ")
    phones = {symbol.translate(unstressed) for symbol in reader(language)[1].forms.symbols}
    assert {phone for form in given.values() for phone in form.translate(unstressed).split()} <= phones
