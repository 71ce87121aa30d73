"""Has Numba compile a kernel. No other module imports Numba."""

from collections.abc import Callable
from typing import Any

import numba.extending
import numpy as np

from fstcompile.native.loading import MachineCode
from fstcompile.native.signature import Array, Group, Type


def register(subroutine: Callable[..., Any]) -> None:
    numba.extending.register_jitable(forceinline=True, error_model="numpy")(subroutine)


def compile_kernel(function: Callable[..., Any], signature: Group) -> MachineCode:
    types = tuple(map(_numba_type, signature.members))
    dispatcher = numba.njit(types, nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    (compiled,) = dispatcher.overloads.values()
    _, _, (code, _) = compiled.library.serialize_using_object_code()
    described = compiled.fndesc
    return MachineCode(code, described.llvm_cpython_wrapper_name, described.env_name, compiled.environment.consts)


def _numba_type(own: Type) -> Any:
    if isinstance(own, Array):
        return numba.types.Array(numba.from_dtype(own.dtype), own.dimensions, "C" if own.is_contiguous else "A")
    if isinstance(own, Group):
        return numba.types.BaseTuple.from_types(list(map(_numba_type, own.members)), own.kind)
    return numba.from_dtype(np.dtype(own))
