"""A tree as a bounded list of labelled boxes, which each export draws in its own way.

A sketch of an unfinished tree is made only from the decisions shown so far, so it cannot give
away a later one: not by a label, a count of folded nodes or the number of a box.
"""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import numpy as np

from id3.engine.lesson import Lesson
from id3.engine.tree import Tree
from id3.explain.blocks import Block
from id3.explain.notation import Style
from id3.explain.wording import branch_into, clip, largest, shown
from id3.locales import InputError, _, ngettext

MAX_BOXES = 300  # Graphviz needs seconds for a thousand, and nobody could read them
MAX_BRANCHES = 100  # of one node
MAX_LEVELS = 30
MAX_COUNTS = 6  # classes listed in one box

Kind = Literal["split", "leaf", "waiting", "fold"]


@dataclass(frozen=True)
class Box:
    parent: int  # its position among the boxes; -1 at the top
    depth: int
    kind: Kind
    title: str  # the attribute, the class, "?", or how much is folded away
    branch: str = ""
    counts: str = ""
    label: int = 0  # a leaf's class
    current: bool = False


@dataclass(frozen=True)
class Sketch:
    boxes: tuple[Box, ...]  # depth first

    @property
    def leaves(self) -> int:
        return len(self.boxes) - len({box.parent for box in self.boxes[1:]})

    @property
    def levels(self) -> int:
        return max(box.depth for box in self.boxes) + 1

    @property
    def fits_a_page(self) -> bool:
        """Whether a picture would still be legible on paper. If not, an outline is."""
        return self.leaves <= 12 and self.levels <= 8


Part = Block | Sketch  # of a document


def sketch_at(lesson: Lesson, step: int | None = None, style: Style = Style()) -> Sketch:
    """The lesson's tree after `step` decisions; by default after all of them."""
    if step is None:
        step = len(lesson)
    if not 0 <= step <= len(lesson):
        raise InputError(
            "This lesson has steps 0 to {last}, not {step}.", last=len(lesson), step=step
        )
    tree = lesson.grown
    current = None
    if step > len(tree):
        tree = tree.cut([node for node, number in lesson.cuts.items() if number <= step])
    if 0 < step < len(lesson):
        current = tree.find(lesson.step(step).route)
    overruled = set()
    for choice in lesson.settings.choices:
        node = lesson.grown.find(choice.route)
        if node is not None and lesson.scores(node).overruled:
            overruled.add(tree.find(choice.route))
    return sketch(tree, style, decided=step, current=current, overruled=overruled)


def sketch(
    tree: Tree,
    style: Style = Style(),
    *,
    decided: int | None = None,
    current: int | None = None,
    overruled: Collection[int | None] = (),
) -> Sketch:
    """Only the first `decided` nodes show their decision; their children are waiting."""
    decided = len(tree) if decided is None else decided
    path = [0, *tree.lineage(current or 0)]
    skipped = max(len(path) - MAX_LEVELS + 2, 0)  # start lower down, to keep `current` in sight
    kept = _unfold(tree, decided, path[skipped:])

    boxes: list[Box] = []
    if skipped:
        above = ngettext("{n} level above", "{n} levels above", skipped)
        boxes.append(Box(-1, 0, "fold", f"… {above}"))
    stack: list[Box | tuple[int, int]] = [(path[skipped], len(boxes) - 1)]
    while stack:
        item = stack.pop()
        if isinstance(item, Box):
            boxes.append(item)
            continue
        node, parent = item
        here, depth = len(boxes), boxes[parent].depth + 1 if boxes else 0
        kind, title = _decision(tree, node, decided)
        if kind == "split" and node in overruled:
            title = _("{attribute} (overruled)", attribute=title)
        counts = _counts(tree, node, style)
        if kind == "split" and node not in kept:
            below = int(np.sum(tree.parent[node + 1 : node + tree.size[node]] < decided))
            counts += " … " + ngettext("{n} node below", "{n} nodes below", below)
        branch = clip(branch_into(tree, node))
        label = int(tree.label[node]) if kind == "leaf" else 0
        boxes.append(Box(parent, depth, kind, title, branch, counts, label, node == current))
        if node in kept:
            if left_out := len(tree.children(node)) - len(kept[node]):
                more = ngettext("{n} more branch", "{n} more branches", left_out)
                stack.append(Box(here, depth + 1, "fold", f"… {more}"))
            stack.extend((child, here) for child in reversed(kept[node]))
    return Sketch(tuple(boxes))


def _unfold(tree: Tree, decided: int, path: list[int]) -> dict[int, list[int]]:
    """The children drawn under each node: along `path` first, then level by level."""
    kept: dict[int, list[int]] = {}
    room = MAX_BOXES - 1
    queue = deque(path)
    while queue:
        node = queue.popleft()
        too_deep = tree.depth[node] - tree.depth[path[0]] >= MAX_LEVELS - 1
        if node in kept or node >= decided or tree.column[node] < 0 or too_deep:
            continue
        children = tree.children(node)
        most = min(MAX_BRANCHES, max(room - 1, 1)) if node in path else MAX_BRANCHES
        drawn = [child for i, child in enumerate(children) if i < most or child in path]
        cost = len(drawn) + (len(drawn) < len(children))
        if cost <= room or node in path:
            kept[node] = drawn
            room -= cost
            queue.extend(drawn)
    return kept


def _decision(tree: Tree, node: int, decided: int) -> tuple[Kind, str]:
    if node >= decided:
        return "waiting", "?"
    if tree.column[node] < 0:
        return "leaf", clip(shown(tree.classes[tree.label[node]]))
    return "split", clip(tree.table.attributes[tree.column[node]].name)


def _counts(tree: Tree, node: int, style: Style) -> str:
    """`No 3, Yes 1`: the largest classes that are present, in the table's order."""
    counts = tree.counts[node]
    present = np.flatnonzero(counts)
    if not len(present):
        return _("no rows")
    listed = [k for k in largest(counts, MAX_COUNTS) if counts[k]]
    parts = [f"{clip(shown(tree.classes[i]), 20)}: {style.weight(counts[i])}" for i in listed]
    return ", ".join(parts + ["…"] * (len(present) > MAX_COUNTS))
