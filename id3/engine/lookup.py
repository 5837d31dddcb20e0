"""New rows, laid out so that one look-up finds the branch of each, whichever node it is at."""

from collections.abc import Sequence

import numpy as np

from id3.data.table import MISSING, Category, Column, Number, code_type
from id3.engine.arrays import Floats, Ints
from id3.engine.tree import Tree

UNSEEN = -2  # in place of a branch


def recode(column: Category, like: Category, unseen: int) -> Ints:
    """`column`'s codes as positions among `like`'s values."""
    position = {value: at for at, value in enumerate(like.values)}
    positions = [*(position.get(value, unseen) for value in column.values), MISSING]
    if positions[:-1] == list(range(len(column.values))):
        return column.codes
    return np.array(positions, code_type(len(like.values) + 1)).take(column.codes)


class Layout:
    """A line for each column that the tree tests, numbers first. A leaf reads one more, of 0s."""

    def __init__(self, tree: Tree, columns: Sequence[Column]) -> None:
        numbers: dict[int, Floats] = {}
        codes: dict[int, Ints] = {}
        for at in np.bincount(tree.column + 1)[1:].nonzero()[0].tolist():
            given, like = columns[at], tree.table.attributes[at]
            if isinstance(given, Number):
                numbers[at] = given.numbers
            elif isinstance(like, Category):
                codes[at] = recode(given, like, UNSEEN)
        self.numbers, self.codes = list(numbers.values()), list(codes.values())
        self.tested = [*numbers, *codes]
        self.of_column = np.full(len(tree.table.attributes) + 1, len(self.tested))  # and of LEAF
        self.of_column[self.tested] = np.arange(len(self.tested))
        self.code_type = code_type(int(tree.widths.max()) + 1)


class Lookup:
    """A block of rows. The cell of a row on a line is `line * length + row`."""

    def __init__(self, layout: Layout, block: range, length: int) -> None:
        part, count, numeric = slice(block.start, block.stop), len(block), len(layout.numbers)
        self._codes = np.zeros((len(layout.tested) + 1, length), layout.code_type)
        for line, codes in enumerate(layout.codes, start=numeric):
            self._codes[line, :count] = codes[part]
        self._has_codes = bool(layout.codes)
        self._numbers = np.empty((numeric, length))
        for line, numbers in enumerate(layout.numbers):
            self._numbers[line, :count] = numbers[part]
            if np.isnan(numbers[part].min()):
                self._codes[line, :count][np.isnan(numbers[part])] = MISSING
                self._has_codes = True

    def branch(self, cells: Ints, thresholds: Floats, tests: Ints) -> Ints:
        """Each cell's branch, MISSING or UNSEEN. `tests` are its positions in `thresholds`."""
        if not len(self._numbers):
            return self._codes.take(cells)
        # Other lines are clipped to some number, but their threshold is NaN, which none exceeds.
        above = self._numbers.take(cells, mode="clip") > thresholds.take(tests, mode="clip")
        branch = above.view(np.int8)
        return self._codes.take(cells) + branch if self._has_codes else branch
