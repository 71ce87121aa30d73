"""A kernel's signature, read from its annotations. Machine code takes the types of its arguments on trust."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

import numpy as np


class Array(NamedTuple):
    dtype: np.dtype
    dimensions: int
    is_contiguous: bool = True


class Group(NamedTuple):
    """A tuple. `kind` is `tuple` itself, or a named tuple's class."""

    kind: type
    members: tuple["Type", ...]


Type = Array | Group | type


def signature_of(function: Callable[..., Any]) -> Group:
    hints = get_type_hints(function, include_extras=True)
    return Group(tuple, tuple(_type_of(hint) for name, hint in hints.items() if name != "return"))


@cache
def _type_of(hint: Any) -> Type:
    if get_origin(hint) is Annotated:
        array, dimensions = get_args(hint)
        return Array(np.dtype(*get_args(get_args(array)[1])), dimensions)
    if get_origin(hint) is tuple:
        return Group(tuple, tuple(map(_type_of, get_args(hint))))
    if hasattr(hint, "_fields"):
        return Group(hint, signature_of(hint).members)
    if hint in (bool, int, float):
        return hint
    raise TypeError(f"a kernel takes numbers, arrays such as Vector[np.int32], and tuples of them, not {hint}")


def fits(values: tuple[Any, ...], group: Group) -> bool:
    """Whether each array is contiguous and has the type that is declared for it."""
    for value, member in zip(values, group.members, strict=True):
        if type(member) is Array:
            if value.dtype != member.dtype or not value.flags.c_contiguous:
                return False
        elif type(member) is Group and not fits(value, member):
            return False
    return True


def adapted(value: Any, own: Type) -> Any:
    """A type, changed to agree with the arrays in a value."""
    if isinstance(own, Group):
        return Group(own.kind, tuple(map(adapted, value, own.members)))
    return Array(value.dtype, value.ndim, value.flags.c_contiguous) if isinstance(own, Array) else own
