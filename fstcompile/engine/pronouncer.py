"""Every way to a word's form: its entry, the reading of a homograph, phones that a writer gives, and a guess."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from fstcompile.engine.lexicons import load_lexicon, recipe_of
from fstcompile.errors import FstcError, located, shortened, unknown
from fstcompile.io import cache
from fstcompile.io.files import PathLike
from fstcompile.io.progress import notify
from fstcompile.lexicon.entries import Lexicon, folded
from fstcompile.lexicon.requests import Source
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.text.languages import language_folder
from fstcompile.text.marks import Marks
from fstcompile.text.words import Word

if TYPE_CHECKING:
    from fstcompile.guessing.guesser import Guesser
    from fstcompile.recipes.build import Coder
    from fstcompile.text.homographs import Homographs
    from fstcompile.text.tokens import Tokeniser

Guess = bool | PathLike
"""Whether to guess unknown words, or the file of the letter-to-sound model to guess them with."""
Phones = tuple[str, ...]

#: A lexicon with fewer entries has too little to teach, so its unknown words are guessed as the grammar's own are.
FEW_ENTRIES = 5000
#: With fewer than this, and no larger lexicon to help, a guess would be noise, and a slip is likelier than a new word.
LEAST_TO_GUESS_FROM = 100
_REMEMBERED_WORDS = 200_000


class Entry(NamedTuple):
    """One that the lexicon lacks."""

    word: str
    form: Phones


class Pronouncer:
    """A lexicon with its language. Each part is loaded when a text first needs it."""

    def __init__(
        self,
        lexicon: Lexicon,
        language: str = "",
        inventory: Inventory | None = None,
        usual: Callable[[], Lexicon] | None = None,
    ) -> None:
        """A grammar's `language` and `inventory` go before the lexicon's. `usual` loads the grammar's own lexicon."""
        self._usual = usual
        self.lexicon, self.language = lexicon, language or lexicon.language
        self.inventory = inventory or lexicon.inventory
        self._own = lexicon if lexicon.base is None else lexicon.base
        self._readings: dict[str, dict[str, int | Entry]] = {}
        self._guessers: dict[Guess, Guesser] = {}
        self.listed = lru_cache(_REMEMBERED_WORDS)(self._listed)

    @cached_property
    def _folder(self) -> Path | None:
        return language_folder(self.language) if self.language else None

    @cached_property
    def tokeniser(self) -> "Tokeniser":
        from fstcompile.text.tokens import Tokeniser

        return Tokeniser(self._folder, self.lexicon.__contains__)

    @cached_property
    def homographs(self) -> "Homographs":
        from fstcompile.text.homographs import Homographs

        return Homographs(self._folder)

    @cached_property
    def marks(self) -> Marks:
        return Marks(self._folder)

    @cached_property
    def _teacher(self) -> Lexicon:
        """The lexicon that guesses are learned from."""
        usual = self._usual() if self._usual and len(self._own) < FEW_ENTRIES else self._own
        return usual if len(usual) > len(self._own) and not usual.shortfall else self._own

    @cached_property
    def _coder(self) -> "Coder | None":
        """What turns the language's phones into those of a lexicon that a recipe made."""
        recipe = recipe_of(self._teacher)
        return _coder_of(recipe) if recipe else None

    def _coded(self, words: Sequence[str], forms: Sequence[Phones]) -> list[Entry]:
        """A guess shows where its affixes are, which only a lexicon that has morphemes keeps."""
        if self._coder and words:
            forms = self._coder.coded(list(map(folded, words)), forms)
        elif "+" not in self.lexicon.forms.symbols:
            forms = [tuple(symbol for symbol in form if symbol != "+") for form in forms]
        return list(map(Entry, words, forms))

    def words(self, text: str) -> list[str]:
        """The headwords of a text, whether or not the lexicon has them."""
        return [word.text for word in self.tokeniser.words(text)]

    def source_of(self, entry: int) -> Source:
        return Source.GUESSED if entry < 0 else Source.LEXICON if entry < len(self._own) else Source.FILLED

    def _listed(self, word: str) -> tuple[int, int, bool, list[Any]]:
        """A word's likeliest entry or -1, its source, whether it is a homograph, and the cases that may mark it."""
        entries, chances = self.lexicon.find(word), self.lexicon.probabilities
        entry = -1 if not entries else entries[0] if chances is None else max(entries, key=chances.__getitem__)
        is_homograph = folded(word) in self.homographs.readings and (entry >= 0 or self._own.is_bundled)
        return entry, int(self.source_of(entry)), is_homograph, self.marks.cases(word)

    def given(self, word: str, phones: str) -> Entry:
        """The phones may be the lexicon's own, or those that its recipe starts from."""
        with located(None, f"the phones of {shortened(word)!r}"):
            form = self.inventory.split(phones)
            if not form:
                raise FstcError("there are none")
            if self._coder and self.inventory.symbols.keys().isdisjoint(split_stress(s)[1] for s in form):
                return self._coded([word], [self._coder.grammar.inventory.split(phones)])[0]
        return Entry(word, form)

    def reading(self, words: Sequence[Word], at: int) -> int | Entry:
        """The entry for the reading that the writer chose, by name or number, or else that the neighbours ask for."""
        word, name = words[at].text, words[at].reading.casefold()
        if name.isdecimal():
            entries = self.lexicon.entries(word)
            if name not in map(str, range(1, len(entries) + 1)):
                raise FstcError(f"{shortened(word)!r} has no form number {shortened(name)}; it has {len(entries)}")
            return entries[int(name) - 1]
        readings = self._readings_of(word)
        if name and name not in readings:
            if not readings:
                raise FstcError(f"{shortened(word)!r} has no named readings; choose a form by number, or give phones")
            raise unknown(f"reading of {shortened(word)!r}:", name, readings)
        return readings[name or self.homographs.choose(words, at)]

    def _readings_of(self, word: str) -> dict[str, int | Entry]:
        """A bundled lexicon gains the readings that it lacks. In a user's, each is the entry that is most like it."""
        if (word := folded(word)) not in self._readings:
            own: dict[str, int | Entry] = {}
            for name, text in self._named_forms.get(word, {}).items():
                if self._own.is_bundled:
                    own[name] = Entry(word, tuple(text.split()))
                else:
                    entries = self.lexicon.entries(word)
                    own[name] = entries[nearest_form(text.split(), [self.lexicon.forms[entry] for entry in entries])]
            self._readings[word] = own
        return self._readings[word]

    @cached_property
    def _named_forms(self) -> dict[str, dict[str, str]]:
        """The language's readings, coded if the lexicon is. That is cached, since most texts have a homograph."""

        def code() -> tuple[dict[str, dict[str, str]], dict[str, Any]]:
            from fstcompile.text.homographs import Homographs

            readings = Homographs(self._folder).readings  # read again, so that the cache hears of its files
            words = [word for word, own in readings.items() for _ in own]
            forms = [tuple(form.split()) for own in readings.values() for form in own.values()]
            coded = iter(_coder_of(recipe).coded(words, forms) if recipe and words else ())
            return {word: {name: " ".join(next(coded)) for name in own} for word, own in readings.items()}, {}

        if not (recipe := recipe_of(self._own)):
            return self.homographs.readings
        source = cache.code_digest("text", "recipes", "compiler", "runtime")
        return dict(cache.made(cache.digest("readings", str(recipe), str(self._folder), source), code).value)

    def forms_of(self, word: str) -> list[Phones]:
        """Those of a word's readings or, if it has none by name, of its entries."""
        own = self._readings_of(word).values() or self.lexicon.find(word)
        return [entry.form if isinstance(entry, Entry) else self.lexicon.forms[entry] for entry in own]

    def prepare(self) -> None:
        """Load each part now, so that no text waits for one."""
        for word in self.words(" ".join([*self.lexicon.words[:1], *islice(self.homographs.readings, 1)])):
            if self.listed(word)[2]:
                self._readings_of(word)
        if self.can_guess(True):
            self._guesser(True).prepare()
        if self._coder:
            self._coded(self._coder.source.words[:1], [self._coder.source.forms[0]])

    def can_guess(self, guess: Guess) -> bool:
        if not guess or self.lexicon.shortfall:
            return False
        return guess is not True or len(self._teacher) >= LEAST_TO_GUESS_FROM

    def _guesser(self, guess: Guess) -> "Guesser":
        from fstcompile.guessing.guesser import Guesser

        if guess not in self._guessers:
            coder, teacher, model = self._coder, self._teacher, None if isinstance(guess, bool) else guess
            source, inventory = (coder.source, coder.grammar.inventory) if coder else (teacher, self.inventory)
            language = self._folder if teacher.is_bundled else None
            stems = None if teacher is self.lexicon else self.lexicon
            self._guessers[guess] = Guesser(source, model, inventory, language, stems)
        return self._guessers[guess]

    def guessed(self, words: list[str], guess: Guess) -> dict[str, Entry | FstcError]:
        """An entry for each word, which is named on standard error, or why it can have none."""
        found = dict(zip(words, self._guesser(guess).guess(words), strict=True))
        forms = {word: form for word, form in found.items() if not isinstance(form, FstcError)}
        for word, form in forms.items():
            notify(f"guessed {word}: {' '.join(form)}")
        errors = {
            word: self.lexicon.unknown(word, suggest=False).advised(f"; {error}")
            for word, error in found.items()
            if isinstance(error, FstcError)
        }
        return {**errors, **dict(zip(forms, self._coded(list(forms), list(forms.values())), strict=True))}


def _coder_of(recipe: Path) -> "Coder":
    from fstcompile.recipes.build import Coder

    return Coder(recipe, load_lexicon)


def nearest_form(form: Sequence[str], others: Sequence[Sequence[str]]) -> int:
    """The place of the one that has most in common with `form`. Where the main stress falls counts as two phones."""
    from difflib import SequenceMatcher

    def outline(symbols: Sequence[str]) -> list[str]:
        return [part for stress, bare in map(split_stress, symbols) for part in [stress] * 2 * (stress == "ˈ") + [bare]]

    likeness = [SequenceMatcher(None, outline(form), outline(other)).ratio() for other in others]
    return likeness.index(max(likeness))
