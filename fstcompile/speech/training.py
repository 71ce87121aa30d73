"""Trains a phone layer on a user's recordings, with a grammar's variants as other ways to say each text."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from typing import IO

import numpy as np

from fstcompile.compiler.compiled import Accents
from fstcompile.engine.grammar import Grammar
from fstcompile.errors import FstcError
from fstcompile.io.files import PathLike
from fstcompile.io.ledger import remembers_inputs
from fstcompile.lexicon.entries import Lexicon
from fstcompile.observed.recordings import Listing, in_order, nothing_usable, read_recordings
from fstcompile.phones.inventory import Inventory
from fstcompile.phones.phone import split_stress
from fstcompile.phonesets.phone_sets import Target, load_phone_set
from fstcompile.speech.aligned import too_short
from fstcompile.speech.alignment import load_candidates, read_scripts
from fstcompile.speech.model import Candidates, Script, segments
from fstcompile.speech.neural.fitting import CHOOSING_COST, EPOCHS, Example, fit_layer
from fstcompile.speech.neural.lattices import Lattices
from fstcompile.speech.neural.layer import BUNDLED, PhoneLayer, first_weights, read_layer
from fstcompile.speech.neural.listening import Sound, listen
from fstcompile.speech.neural.networks import extra
from fstcompile.speech.neural.units import BLANK, Hearing, Units

#: CTC takes memory with the square of a recording's length.
MAX_SECONDS = 60
MAX_EPOCHS = 1000
_SAMPLED = 200  # recordings, by which a new layer standardises the encoder's output


@remembers_inputs
def train_phones(
    recordings: Listing,
    grammar: PathLike | Grammar | None = None,
    *,
    lexicon: PathLike | Lexicon | None = None,
    accents: Accents = (),
    inventory: Target | None = None,
    fresh: bool = False,
    epochs: int = EPOCHS,
) -> PhoneLayer:
    """A phone layer for `model=`, in an `inventory` or else in the lexicon's phones. `save` writes its file.

    It starts from the layer of `wav2vec2` unless it is `fresh`. With a grammar, it learns each word in whichever
    variant it hears, and so keeps apart the phones that the speakers' accent merges.
    """
    if not 1 <= epochs <= MAX_EPOCHS:
        raise FstcError(f"the epochs must be from 1 to {MAX_EPOCHS:,}, not {epochs}")
    extra("torch"), extra("transformers")
    listed, candidates = read_recordings(recordings), load_candidates(grammar, lexicon, accents)
    units = Units(load_phone_set(_own_phones(candidates) if inventory is None else inventory))
    lattices, bundled = Lattices(candidates, units, CHOOSING_COST), read_layer(BUNDLED)
    scripts, skipped = read_scripts(listed, candidates.lexicon)
    with tempfile.TemporaryFile(prefix="fstc-") as store:
        examples = _examples(scripts, lattices, bundled, store, skipped)
        start = new_layer(examples, units) if fresh else _in_units(bundled, units)
        layer = fit_layer(start, examples, lattices.hearing, epochs, fresh=fresh)
    credit = f"Trained on {len(examples):,} recordings." + f" Begun from a layer with this credit: {bundled.credit}" * (
        not fresh
    )
    return replace(layer, credit=credit, skipped=in_order(skipped))


def new_layer(examples: Sequence[Example], units: Units) -> PhoneLayer:
    sample = np.concatenate([example.features for example in examples[:: -(-len(examples) // _SAMPLED)]])
    return PhoneLayer(units, first_weights(sample, len(units), np.random.default_rng(0)))


def example_of(script: Script, features: np.ndarray, lattices: Lattices) -> Example:
    """It begins with the first form of each word."""
    slots = lattices.slots(script)
    firsts = {slot.word: slot.canonical for slot in reversed(slots)}
    units = lattices.hearing.of(phone for word in sorted(firsts) for phone in firsts[word])
    return Example(features, units, lattices.lattice(slots, accented=True))


def _own_phones(candidates: Candidates) -> Inventory:
    lexicon, grammar, _, _ = candidates
    source = grammar.inventory if grammar else lexicon.inventory
    phones = {split_stress(symbol)[1] for symbol in segments(lexicon.forms, source).used_symbols().values()}
    return Inventory(sorted(phone for phone in phones if source.phone(phone).letters), symbols=source.symbols)


def _in_units(layer: PhoneLayer, units: Units) -> PhoneLayer:
    """The layer with other units, each of which starts as the one that it is mapped to."""
    phones = {units.column(phone): phone for phone in units.phone_set.names}
    hearing = Hearing(layer.units, units.phone_set.inventory, phones.values())
    rows = [BLANK, *((hearing.columns.get(phones[column]) or [BLANK])[0] for column in range(1, len(units)))]
    shares = np.log(np.bincount(rows)[rows], dtype=np.float32)
    output = {"output": layer.weights["output"][rows], "output.bias": layer.weights["output.bias"][rows] - shares}
    return replace(layer, units=units, weights={**layer.weights, **output})


def _examples(
    scripts: Sequence[Script], lattices: Lattices, layer: PhoneLayer, store: IO[bytes], skipped: list[FstcError]
) -> list[Example]:
    """The encoder's output takes 280 MB for each hour, so it is kept in the file `store`."""
    examples, ends = [], [0]
    sounds = listen(layer, [script.recording for script in scripts], "listening")
    for script, sound in zip(scripts, sounds, strict=True):
        if not isinstance(sound, Sound):
            skipped.append(sound)
            continue
        try:
            if not script.words:
                raise FstcError("training needs the text")
            if sound.seconds > MAX_SECONDS:
                raise FstcError(f"the limit for training is {MAX_SECONDS} s, and this is {sound.seconds:.0f} s")
            example = example_of(script, np.empty(0), lattices)
            if len(example.units) > len(sound.logs):
                raise too_short(sound.seconds)
        except FstcError as error:
            skipped.append(script.recording.problem(error.cause))
            continue
        examples.append(example)
        store.write(sound.features.tobytes())
        ends.append(ends[-1] + len(sound.features))
    if not examples:
        raise nothing_usable(in_order(skipped))
    store.flush()
    features = np.memmap(store, np.float16, "r").reshape(ends[-1], -1)
    return [e._replace(features=features[start:stop]) for e, start, stop in zip(examples, ends, ends[1:], strict=False)]
