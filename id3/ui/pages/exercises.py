"""Fresh tables to order: one to practise on, or a different one for each student."""

from dataclasses import asdict, replace
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from id3.engine.exercise import SEEDS, Exercise, Wishes, make_exercise
from id3.explain.blocks import Heading, Sentence
from id3.explain.notation import Style
from id3.locales import InputError, _
from id3.render.exercises import exercises_zip, sheet
from id3.ui import controls, files, session, toolbar
from id3.ui.alerts import or_why_not
from id3.ui.layout import columns, line, stack, text
from id3.ui.pages.practice import Practice
from id3.ui.settings_form import ALGORITHMS


class Order(dict[str, Any]):
    """What the teacher has asked for. The maker of tables refuses what is out of range."""

    def __init__(self) -> None:
        notation = session.view().notation or Style.notation
        super().__init__(asdict(Wishes()), seed=1, students=30, form="print", notation=notation)

    @property
    def wishes(self) -> Wishes:
        return Wishes(**{name: self[name] for name in asdict(Wishes())})

    @property
    def style(self) -> Style:
        """The user's own decimals, but not those that the open example brought."""
        return replace(replace(session.view(), example=None).style, notation=self["notation"])

    def field(self, control: Any, name: str, label: str, *options: dict[str, str]) -> Markup:
        drawn: Markup = control(name, label, *options, self[name], partial(self.__setitem__, name))
        return drawn


@lru_cache(maxsize=64)
def _search(wishes: Wishes, seed: int) -> Exercise | InputError:
    """A refusal is remembered too, as it takes the longest."""
    try:
        return make_exercise(wishes, seed)
    except InputError as problem:
        return problem


def _made(order: Order) -> Exercise:
    made = _search(order.wishes, order["seed"])
    if isinstance(made, InputError):
        raise made.with_traceback(None)
    return made


def _wishes(order: Order) -> Markup:
    number, tick = partial(order.field, controls.number), partial(order.field, controls.checkbox)
    algorithms = {name: ALGORITHMS[name] for name in ("id3", "c45")}
    return stack(
        line(
            number("rows", _("Number of rows")),
            number("attributes", _("Attribute count")),
            number("depth", _("Tree depth")),
            order.field(controls.segments, "algorithm", _("Algorithm"), algorithms),
        ),
        tick("tie", _("One tie, on purpose (otherwise there is none)")),
        tick("numeric", _("A numeric attribute")),
        tick("missing", _("A missing value")),
        tick("disagree", _("ID3 and C4.5 grow different trees")),
    )


def _for_a_class(order: Order) -> Markup:
    def make() -> bytes:
        wishes, style = order.wishes, order.style
        return exercises_zip(wishes, order["seed"], order["students"], style, order["form"])

    each = _("Each student gets a different sheet, and you get a worked answer key for each.")
    forms = {"print": _("Page to print"), "md": "Markdown", "tex": "LaTeX"}
    fields = line(
        order.field(controls.number, "students", _("Students")),
        order.field(controls.select, "form", _("Sheet format"), forms),
        order.field(controls.select, "notation", _("Notation"), toolbar.notation_titles()),
    )
    download = files.download("zip", _("Download the zip"), f"exercises-{order['seed']}.zip", make)
    return stack(
        text(Heading(_("For a class"), 3), Sentence(each)), fields, line(download), id="class"
    )


def _preview(order: Order) -> Markup:
    def another() -> None:
        order["seed"] = (order["seed"] + 1) % len(SEEDS)

    def practise() -> None:
        exercise, practice = _made(order), session.kept(Practice)
        table, settings = exercise.source(), exercise.settings
        session.change(example=None, source=table, test_source=None, settings=settings, step=0)
        practice.mode = "full" if practice.mode == "homework" else practice.mode
        session.turn_to("practice")

    bar = line(
        order.field(partial(controls.number, width=10), "seed", _("Seed")),
        controls.button("another", _("Another table"), another),
        controls.button("practise", _("Open in Practice"), practise, main=True),
    )
    return stack(bar, or_why_not(lambda: text(sheet(_made(order), order.style), id="sheet")))


def tools() -> Markup:
    return text(Heading(_("A fresh table, made to order"), 2), id="exercise-title")


def draw() -> Markup:
    order = session.kept(Order)
    return columns(stack(_wishes(order), _for_a_class(order)), _preview(order))
