"""The keys of an inventory file."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from fstcompile.phones.locales import checked_locale

UNSPELLED = "reduced rhotic"
Locale = Annotated[str, AfterValidator(checked_locale)]


class SyllablesEntry(BaseModel):
    """How a language's words fall into syllables. Each entry is a pattern, which may have a context."""

    model_config = ConfigDict(extra="forbid")

    onsets: str | list[str] = Field("C", description="What may begin a syllable inside a word. The longest wins.")
    nuclei: str | list[str] = Field("V", description="What a syllable is built round. The longest wins.")
    codas: str | list[str] = Field("C*", description="What may close a syllable. Any other phone there is `stray`.")
    heavy: str | list[str] = Field(
        ["[+long]", "[+diphthong]", "[] []"], description="A syllable is heavy if its rhyme begins with one of these."
    )


class Declarations(BaseModel):
    """What an inventory file and a grammar may both declare."""

    model_config = ConfigDict(extra="forbid")

    format: int = Field(1, ge=1, le=1, description="The version of the file format.")
    name: str = Field("", description="A name to show. The default is the file's.")
    description: str = Field("", description="One line on what this is.")
    locale: Locale = Field("", description="The language as a BCP 47 tag, such as `de-CH`. A PLS export has it.")
    symbols: dict[str, str] = Field(
        {}, description="Symbols of your own. Each is like an IPA phone, with any further features: `BATH: ɑ +long`."
    )
    features: dict[str, str] = Field(
        {}, description="Features of your own, each with the phones that are plus for it: `grave: p b k ɡ`."
    )
    tones: str | list[str] = Field(
        "", description="The language's tones, as `˥ ˧˥` or `á à`. With `separate`, a tone is a phone of its own."
    )
    syllables: SyllablesEntry | Literal["none"] | None = Field(
        None, description="The language's syllables. In a grammar, this takes the place of its inventory's."
    )
    language: str = Field("", description="The folder, by name or path, that says how running text is read.")


class InventoryFile(Declarations):
    phones: str | list[str] = Field("", description="The phones, separated by spaces.")
    names: Literal["ipa", "arpabet", "xsampa"] | dict[str, str] = Field(
        "ipa", description="How an export writes the phones: a notation, or a name for each phone."
    )
    aliases: dict[str, str] = Field(
        {}, description="Further names that a dictionary may have, each with its phones or `∅`: `pau: sil`."
    )
    stress: Literal["marks", "digits", "binary", "none"] = Field(
        "marks", description="How an export writes stress. `binary` is digits, with 1 for secondary stress too."
    )
    allophones: dict[str, str] = Field({}, description="Phones that are read as listed ones in the input: `ɫ: l`.")
    spelling: str = Field("", description="The language's spelling table, by name or path.")
    native: str = Field("", description="The grammar of how native speakers vary, by name or path.")
    unspelled: str = Field(UNSPELLED, description="Features of the phones that a learner can only guess from letters.")
