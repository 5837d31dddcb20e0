"""What a finished tree says of new rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from id3.data.align import align
from id3.data.table import Column, Number
from id3.engine.arrays import Floats, Ints
from id3.engine.descent import Descent, Halt, descend
from id3.engine.measures import shares
from id3.engine.partition import LEAF
from id3.engine.tree import Tree
from id3.locales import InputError


@dataclass(frozen=True)
class Visit:
    node: int
    weight: float
    outcome: Literal["branch", "missing", "unseen", "leaf"]


def predict(tree: Tree, rows: Any) -> Any:
    """A list of classes for a DataFrame or a list of rows; one class for a flat row or a dict."""
    one = False
    if not isinstance(rows, pd.DataFrame):
        if isinstance(rows, pd.Series):
            rows = rows.tolist() if rows.index.dtype.kind == "i" else rows.to_dict()
        rows = rows if isinstance(rows, Mapping) else [rows] if _is_cell(rows) else list(rows)
        one = isinstance(rows, Mapping) or (len(rows) > 0 and _is_cell(rows[0]))
        rows = _frame(tree, [rows] if one else rows)
    if not len(rows):
        return []
    positions = classify(tree, align(rows, tree.table), len(rows))
    labels = np.fromiter(tree.classes, object).take(positions).tolist()
    return labels[0] if one else labels


def _is_cell(value: Any) -> bool:
    return not pd.api.types.is_list_like(value)


def _frame(tree: Tree, rows: list[Any]) -> pd.DataFrame:
    names = [column.name for column in tree.table.attributes]
    named = []
    for row in rows:
        if isinstance(row, Mapping | pd.Series):
            named.append(dict(row))
        elif not _is_cell(row) and len(row) == len(names):
            named.append(dict(zip(names, row, strict=True)))
        else:
            raise InputError(
                "A row needs {count} values, one for each attribute: {names}.",
                count=len(names),
                names=", ".join(names),
            )
    return pd.DataFrame(named, dtype=object)


def class_shares(tree: Tree, columns: Sequence[Column]) -> Floats:
    """[row, class]."""
    found = np.zeros((_length(columns), len(tree.classes)))
    descent = Descent(tree, columns, range(len(found)))
    for block in descent.blocks:
        for end in descent.ends(block):
            _add_shares(tree, found[block.start : block.stop], end)
    return found


def classify(tree: Tree, columns: Sequence[Column], rows: int | None = None) -> Ints:
    """The position of each row's class. Only a table with no attributes needs to say its `rows`."""
    found = np.zeros(_length(columns, rows), np.intp)
    descent = Descent(tree, columns, range(len(found)))
    for block in descent.blocks:
        labels, mixed = found[block.start : block.stop], None
        for end in descent.ends(block):
            if end.weights is None:
                labels[end.rows] = tree.label.take(end.nodes)
            else:
                mixed = np.zeros((len(block), len(tree.classes))) if mixed is None else mixed
                _add_shares(tree, mixed, end)
        if mixed is not None:
            in_pieces = mixed.any(axis=1)
            labels[in_pieces] = tree.majority(mixed[in_pieces])
    return found


def trace(tree: Tree, columns: Sequence[Column], row: int) -> list[Visit]:
    """The nodes that one row visits, depth first."""
    visits: dict[int, Visit] = {}
    for halt in descend(tree, columns, range(row, row + 1)):
        weights = [1.0] * len(halt.rows) if halt.weights is None else halt.weights.tolist()
        for node, weight in zip(halt.nodes.tolist(), weights, strict=True):
            if halt.spreads:
                visits[node] = Visit(node, weight, "missing")
            else:
                visits[node] = Visit(
                    node, weight, "leaf" if tree.column[node] == LEAF else "unseen"
                )
            # Since its last halt, the row has taken single branches and kept its weight.
            while (node := int(tree.parent[node])) >= 0 and node not in visits:
                visits[node] = Visit(node, weight, "branch")
    return [visits[node] for node in sorted(visits)]


def answers(tree: Tree, nodes: Ints) -> Floats:
    """[node, class]: the class shares that these nodes give a row that stops there."""
    return shares(tree.counts.take(tree.spokesman[nodes], axis=0))


def _add_shares(tree: Tree, total: Floats, end: Halt) -> None:
    cells = end.rows[:, None] * len(tree.classes) + np.arange(len(tree.classes))
    parts = answers(tree, end.nodes) * (1.0 if end.weights is None else end.weights[:, None])
    np.add.at(total.ravel(), cells.ravel(), parts.ravel())


def _length(columns: Sequence[Column], rows: int | None = None) -> int:
    for column in columns:
        return len(column.numbers if isinstance(column, Number) else column.codes)
    return 1 if rows is None else rows
