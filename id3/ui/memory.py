"""Results that need not be worked out again: each user's own, and the built-in examples'."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Any, TypeVar

from id3.data.read import read
from id3.data.source import Source
from id3.engine.lesson import Lesson
from id3.settings import Settings

T = TypeVar("T")

RESULTS = 24  # kept for each user
# A result is about as large as its files. Past this many bytes, keep only what one page needs.
BYTES, RESULTS_OF_A_PAGE = 50_000_000, 6
LARGE_BYTES = 300_000  # what was worked out of a larger table is let go when another is opened

# The examples are nobody's own, so all users share what is worked out of them.
read_example = cache(read)


@lru_cache(maxsize=256)
def example_lesson(table: Source, settings: Settings) -> Lesson:
    return Lesson(read_example(table).table, settings)


class Memory:
    """One user's latest results. A key lists the files that its result comes from, table first."""

    def __init__(self) -> None:
        self._results: OrderedDict[Hashable, Any] = OrderedDict()

    def recall(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._results:
            self._results[key] = make()
            while len(self._results) > (RESULTS if self._bytes() <= BYTES else RESULTS_OF_A_PAGE):
                self._results.popitem(last=False)
        self._results.move_to_end(key)
        result: T = self._results[key]
        return result

    def forget_large_tables(self, but: Source) -> None:
        for key in list(self._results):
            files = _files_in(key)
            if files and files[0] != but and len(files[0].content) > LARGE_BYTES:
                del self._results[key]

    def _bytes(self) -> int:
        return sum(len(file.content) for key in self._results for file in _files_in(key))


def _files_in(key: Hashable) -> list[Source]:
    return [part for part in key if isinstance(part, Source)] if isinstance(key, tuple) else []
