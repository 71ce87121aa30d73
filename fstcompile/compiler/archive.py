"""FAR archives: one transducer for each accent, keyed by its name, with symbol tables.

The manifest is JSON in the name of the first entry's input symbol table, so the archive needs no entry of its own
for it. An accent too large for one transducer has further stages under the keys `NAME~2`, `NAME~3` and so on.
"""

import json
import os
import re
import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

import pynini

from fstcompile.compiler.compose import Stage, machine_of
from fstcompile.compiler.manifest import Manifest, Source
from fstcompile.errors import FstcError, Place
from fstcompile.io.cache import digest
from fstcompile.io.files import PathLike, read_bytes, writing
from fstcompile.io.ledger import absolute
from fstcompile.io.progress import notify
from fstcompile.io.stamps import BLANK_CHECKSUM, check_stamp, stamped
from fstcompile.phones.inventory import SEPARATE
from fstcompile.phones.tones import is_tone
from fstcompile.runtime.machine import Machine

#: Format 2 added the digest of a lexicon file, allophones, syllables, tones on vowels, the language, and an accent's
#: speaker and constraints.
FORMAT = 2

_TABLE_MAGIC, _TABLE_VERSION = 2125656924, 1
_STAMP = re.compile(rb'\{"fstcompile": (\d+), "crc32": "([0-9a-f]{8})"')


def symbol_table(symbols: Sequence[str], name: str = "phones") -> pynini.SymbolTable:
    table = pynini.SymbolTable(name)
    for label, symbol in enumerate(symbols):
        table.add_symbol(symbol, label)
    return table


def far_pieces(entries: Iterable[tuple[str, Iterable[bytes]]]) -> Iterator[bytes]:
    """An archive of OpenFst's default type, from keys in the order of their bytes, each with its transducer's file."""
    yield (piece := struct.pack("<ii", _TABLE_MAGIC, _TABLE_VERSION))
    positions, size = [], len(piece)
    for key, pieces in entries:
        positions.append(size)
        for piece in chain([struct.pack("<i", len(key.encode())), key.encode()], pieces):
            size += len(piece)
            yield piece
    yield struct.pack(f"<{len(positions) + 2}q", len(positions), *positions, len(positions))


def far_bytes(fsts: Mapping[str, pynini.Fst]) -> bytes:
    return b"".join(far_pieces((key, [fsts[key].write_to_string()]) for key in sorted(fsts, key=str.encode)))


def write_far(path: PathLike, fsts: Mapping[str, pynini.Fst]) -> None:
    """Write transducers under their keys, whole or not at all."""
    with writing(path) as stream:
        stream.write(far_bytes(fsts))


def _key(accent: str, stage: int) -> str:
    return f"{accent}~{stage + 1}" if stage else accent


def _digest(lexicon: str) -> str:
    """Of a lexicon's file, since the FAR holds only its base name. A bundled lexicon has none."""
    return "" if not os.path.isabs(lexicon) else digest(read_bytes(lexicon) if os.path.isfile(lexicon) else "")


def write_grammar(path: PathLike, source: Source, accents: Mapping[str, list[Stage]]) -> None:
    """The same grammar gives the same bytes, wherever its files are."""
    manifest = source.manifest
    infos = {name: manifest.accents[name] for name in accents}
    infos = {n: i if i.parent in infos else i._replace(words=manifest.exceptions(n)) for n, i in infos.items()}
    manifest = replace(manifest, accents=infos, lexicon=Path(manifest.lexicon).name)
    if os.path.isabs(manifest.language):
        manifest = replace(manifest, language=f"./{Path(manifest.language).name}")
    functional = {name: [stage.functional for stage in stages] for name, stages in accents.items()}
    stamp = {"fstcompile": FORMAT, "crc32": BLANK_CHECKSUM, "functional": functional, "manifest": manifest.to_json()}
    stamp["lexicon"] = source.lexicon_digest if isinstance(source, FarSource) else _digest(source.lexicon())
    plain = symbol_table(manifest.symbols)
    fsts = {_key(name, at): stage.fst for name, stages in accents.items() for at, stage in enumerate(stages)}
    for fst in fsts.values():
        fst.set_input_symbols(plain).set_output_symbols(plain)
    fsts[min(fsts, key=str.encode)].set_input_symbols(symbol_table(manifest.symbols, json.dumps(stamp)))
    with writing(path) as stream:
        stream.writelines(stamped(far_bytes(fsts), _STAMP))


class FarSource:
    """A FAR that `compile` wrote, as a source of transducers."""

    def __init__(self, path: Path) -> None:
        place = Place(str(path))
        data = read_bytes(path)
        found = _STAMP.search(data)
        if not found:
            raise FstcError("this is not a FAR that `fstc compile` wrote, or it is cut short", place)
        # OpenFst may end the process on a damaged file, so it never sees one.
        check_stamp(data, found, FORMAT, "compile it again", place)
        length = int.from_bytes(data[found.start() - 4 : found.start()], "little")
        stamp: dict[str, Any] = json.loads(data[found.start() : found.start() + length])
        self.manifest, self.files = Manifest.from_json(stamp["manifest"]), [absolute(path)]
        if int(found[1]) == 1 and (tones := list(filter(is_tone, self.manifest.symbols))):
            inventory = self.manifest.inventory | {"tones": [SEPARATE], "named_tones": tones}
            self.manifest = replace(self.manifest, inventory=inventory)
        self.lexicon_digest: str | None = stamp.get("lexicon")
        self._folders = path.absolute().parent, Path.cwd()
        far = pynini.Far(str(path))
        self._machines = {
            name: machine_of([Stage(far[_key(name, at)], flag) for at, flag in enumerate(functional)])
            for name, functional in stamp["functional"].items()
        }

    def lexicon(self) -> str:
        """A lexicon file is looked for beside the FAR and then in the working folder, and must be the same one."""
        name, wanted = self.manifest.lexicon, self.lexicon_digest
        found = [str(folder / name) for folder in self._folders if wanted != "" and (folder / name).is_file()]
        if wanted is None and found:
            notify(f"reading the lexicon {found[0]}; a FAR of format 1 cannot tell whether it is the grammar's own")
        found = [path for path in found if wanted in (None, _digest(path))]
        if found or not (wanted or Path(name).suffix):
            return found[0] if found else name
        cause = f"cannot find the lexicon {name} as it was when the FAR was compiled"
        raise FstcError(
            f"{cause}; put it beside the FAR, give it with --lexicon, or compile again", Place(self.files[0])
        )

    def language(self) -> str:
        """A user's folder is looked for beside the FAR."""
        name = self.manifest.language
        return absolute(self._folders[0] / name) if name.startswith("./") else name

    def machine(self, accent: str, *, letters: bool = False) -> Machine:
        return self._machines[accent]
