"""Build the tree yourself and have each move marked, or check your homework's figures."""

from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from id3.locales import _
from id3.ui import controls, practice_homework, practice_quiz, session
from id3.ui.alerts import alert
from id3.ui.layout import html, line


@dataclass
class Practice:
    mode: str = "full"


def draw() -> Markup:
    chosen = session.kept(Practice)
    modes = {
        "full": _("Every figure"),
        "quick": _("Choices only"),
        "homework": _("Check my homework"),
    }
    choose = partial(setattr, chosen, "mode")
    if chosen.mode == "homework":
        work = practice_homework.draw()
    else:
        work = practice_quiz.draw(full=chosen.mode == "full")
    return html(
        # A misread table would make right answers wrong.
        alert("warning", *session.understood().doubts[:3]),
        line(controls.segments("mode", _("Kind of practice"), modes, chosen.mode, choose)),
        work,
    )
