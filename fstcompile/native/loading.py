"""Turns a kernel's machine code into a function, in a tenth of the time that importing Numba takes.

The code has Numba's own wrapper, which unpacks the arguments, lets go of the GIL and packs the results. It calls into
three small C modules of Numba's. Those are loaded by path, which leaves the package around them alone.
"""

import ctypes
import importlib.util
import pickle
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import llvmlite.binding as llvm

# The wrapper unpickles the class of each result with a helper that would import Numba, so it is given another.
_THEIR_UNPICKLE, _OUR_UNPICKLE = "numba_unpickle", "fstc__unpickle"


class MachineCode(NamedTuple):
    object_file: bytes
    entry: str
    """The symbol of the wrapper."""
    environment: str
    """The symbol of the pointer through which the wrapper finds its `constants`."""
    constants: list[Any]


def numba_folder() -> Path:
    found = importlib.util.find_spec("numba")
    assert found and found.origin
    return Path(found.origin).parent


def host() -> str:
    """All that machine code depends on, other than its source."""
    versions = [(numba_folder() / "_version.py").read_text(), EXTENSION_SUFFIXES[0], llvm.llvm_version_info]
    return repr([versions, llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()])


def load(code: MachineCode, name: str) -> Callable[..., Any]:
    functions = _runtime()
    # An engine for each kernel, since two that were compiled apart may have the same name for different subroutines.
    engine = llvm.create_mcjit_compiler(
        llvm.parse_assembly(""), llvm.Target.from_default_triple().create_target_machine()
    )
    renamed = code.object_file.replace(_THEIR_UNPICKLE.encode(), _OUR_UNPICKLE.encode())
    engine.add_object_file(llvm.ObjectFileRef.from_data(renamed))
    engine.finalize_object()
    environment = functions.Environment({})
    environment.consts.extend(code.constants)
    ctypes.c_void_p.from_address(engine.get_global_value_address(code.environment)).value = id(environment)
    address = engine.get_function_address(code.entry)
    return functions.make_function(sys.modules[__name__], name, "", address, environment, (engine,))


@cache
def _runtime() -> ModuleType:
    """Tell LLVM where Numba's helpers are. Returns the module that makes functions."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    helpers, functions, memory = map(_c_module, ("_helperlib", "_dynfunc", "core.runtime._nrt_python"))
    memory.memsys_use_cpython_allocator()  # as Numba does, so that it can be imported later
    symbols = {f"numba_{name}": address for name, address in (helpers.c_helpers | functions.c_helpers).items()}
    symbols |= {name if name[0] == "_" else f"NRT_{name}": address for name, address in memory.c_helpers.items()}
    symbols[_OUR_UNPICKLE] = ctypes.cast(_unpickle, ctypes.c_void_p).value
    for name, address in symbols.items():
        llvm.add_symbol(name, address)
    return functions


def _c_module(name: str) -> ModuleType:
    if (full := f"numba.{name}") not in sys.modules:
        path = numba_folder() / (name.replace(".", "/") + EXTENSION_SUFFIXES[0])
        spec = importlib.util.spec_from_file_location(full, path)
        assert spec and spec.loader
        sys.modules[full] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[full])
    return sys.modules[full]


@ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)
@cache
def _unpickle(address: int, size: int, _: int) -> Any:
    return pickle.loads(ctypes.string_at(address, size))
