"""The keys of a recipe, and of its files of stems."""

from pydantic import BaseModel, ConfigDict, Field, PositiveInt


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _File(_Strict):
    format: int = Field(1, ge=1, le=1, description="The version of the file format.")
    description: str = Field("", description="One line on what this is.")


class Ending(_Strict):
    spellings: str = Field(description="`s` is added to a stem; `y/ies` takes the place of its last letter.")
    sounds: dict[str, str] = Field(description="The ending's phones in the source, each with their coding.")


class RecipeFile(_File):
    source: str = Field(description="The lexicon to code: a name, or a path from this file.")
    grammar: str = Field(description="The grammar that codes a morpheme. It has one accent, and a spelling table.")
    stems: list[str] = Field([], description="Files of stems whose coding the grammar cannot predict.")
    endings: list[Ending] = Field([], description="Endings that are cut off, so that a word follows its stem.")
    doubled: str | None = Field(None, description="The letters that a stem may double before an ending. Default: any.")
    alike: list[str] = Field([], description="Sets of phones in which a word may differ from its stem.")
    whole: str = Field("", description="Words that only seem to have parts.")
    usual: dict[PositiveInt, str] = Field({}, description="Words whose form of this number in the source comes first.")


class StemList(_Strict):
    note: str = Field("", description="One line on what the stems share.")
    codes: dict[str, str] = Field(description="Phones of the source, each with its coding in these stems.")
    weak: bool = Field(False, description="Leave vowels with primary stress alone.")
    stems: str = Field(description="`bath` is a morpheme, `bath-` its start, `-graph` its end. Capitals pick letters.")


class StemsFile(_File):
    lists: dict[str, StemList]
