"""Helpers for flat arrays that hold many runs, one after another: say, the rows of many nodes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]
Counts = NDArray[Any]  # of rows: whole numbers, unless missing values have shared some rows out


def starts_of(sizes: Ints) -> Ints:
    """Where each run begins: sizes 2, 3, 1 give 0, 2, 5."""
    return sizes.cumsum() - sizes


def run_numbers(sizes: Ints) -> Ints:
    """The run that each item is in: sizes 2, 3, 1 give 0, 0, 1, 1, 1, 2."""
    return np.arange(len(sizes)).repeat(sizes)


def ranges(starts: Ints, sizes: Ints) -> Ints:
    """Ranges, end to end: starts 7, 2 and sizes 2, 3 give 7, 8, 2, 3, 4."""
    positions = (starts - starts_of(sizes)).repeat(sizes)
    positions += np.arange(len(positions))
    return positions


def order_by(keys: Ints, limit: int) -> Ints:
    """A stable argsort, along the last axis, of keys from 0 to below `limit`.

    Sorting each key with its position in the low bits is several times faster than argsort.
    """
    length = keys.shape[-1]
    bits = length.bit_length()
    kind = np.int32 if limit << bits < 2**31 else np.int64
    packed = np.left_shift(keys, bits, dtype=kind)
    packed |= np.arange(length, dtype=kind)
    packed.sort()
    packed &= (1 << bits) - 1
    return packed.astype(np.intp, copy=False)


def tally(groups: Ints, weights: Floats | None, count: int = 0) -> Floats:
    """The total weight of each group. No weights means 1 each."""
    return np.bincount(groups, weights, count).astype(float, copy=False)


def keep_freed_memory() -> None:
    """Spare the page faults of asking the system again for every temporary array.

    On Linux, malloc keeps freed memory up to twice the largest block that it has seen freed
    (`man mallopt`, M_MMAP_THRESHOLD). This block is never written to, so it costs nothing.
    """
    np.empty(16_000_000, np.uint8)


def slices(length: int, step: int) -> list[slice]:
    step = max(step, 1)
    return [slice(start, start + step) for start in range(0, length, step)]


def chunks(items: Ints, costs: Ints, budget: int) -> list[Ints]:
    """Cut `items` into pieces that cost about `budget` each. One costly item is never cut."""
    if costs.sum() <= budget:
        return [items] if len(items) else []
    piece = (costs.cumsum() - 1) // budget
    return np.split(items, np.flatnonzero(np.diff(piece) | (costs[:-1] > budget)) + 1)
