"""Arrow and NumPy work without Python's lock, so the parts of a long table can go side by side."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Part = TypeVar("Part")
T = TypeVar("T")
MANY_ROWS = 20_000  # with fewer, threads cost more than they save


def side_by_side(work: Callable[[Part], T], parts: Iterable[Part], rows: int) -> list[T]:
    """As `map`. If several parts fail, the first one's error is raised."""
    if rows < MANY_ROWS:
        return list(map(work, parts))
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        return list(pool.map(work, parts))
