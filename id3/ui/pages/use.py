"""Use the finished tree: predict with it, test it, and read it as rules."""

from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from id3.locales import _
from id3.ui import controls, session, use_predict, use_rules, use_testing
from id3.ui.alerts import or_why_not
from id3.ui.layout import stack

TABS = {"predict": use_predict.draw, "test": use_testing.draw, "rules": use_rules.draw}


@dataclass
class Open:
    tab: str = "predict"


def draw() -> Markup:
    opened = session.kept(Open)
    titles = {"predict": _("Predict"), "test": _("Test"), "rules": _("Rules")}
    tabs = controls.tabs("tab", titles, opened.tab, partial(setattr, opened, "tab"))
    return tabs + stack(or_why_not(TABS[opened.tab]), id=f"{opened.tab}-tab")
