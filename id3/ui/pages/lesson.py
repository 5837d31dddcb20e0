"""The lesson: the tree grows one decision at a time. We only deal cards and regrow the tree."""

from functools import partial
from typing import Any

from markupsafe import Markup

from id3.engine.step import GrowStep
from id3.locales import InputError, _
from id3.settings import Choice
from id3.ui import controls, session
from id3.ui.dealer import Dealer, current_dealer


def _overrule(dealer: Dealer, action: dict[str, Any]) -> None:
    """Take another test at a node, or give the choice back to the algorithm."""
    if action["deck"] != dealer.id:  # it was about another tree
        return
    settings, step = session.view().settings, session.lesson().step(max(int(action["step"]), 1))
    settings = settings.undoing(() if action["kind"] == "undo-all" else step.route)
    if action["kind"] == "choose" and isinstance(step, GrowStep):
        column, typed = int(action["column"]), action["threshold"]
        threshold = None if typed is None else controls.read_number(typed, _("Threshold"))
        cuts = next(c.cuts for c in step.candidates if c.column == column)
        if cuts and threshold is not None and not cuts.values[0] <= threshold < cuts.values[-1]:
            raise InputError("That threshold puts all these rows on one side. Choose another.")
        own = step.best[0] if step.best and not step.raised else None
        if not own or own.column != column or threshold not in (None, own.threshold):
            settings = settings.choosing(Choice(step.route, column, threshold))
    node = session.lesson(settings).grown.find(step.route)
    session.change(settings=settings, step=1 if node is None else node + 1)


def draw() -> Markup:
    dealer = current_dealer()
    controls.on("overrule", partial(_overrule, dealer))
    controls.on("cards", dealer.take_order)
    step = min(session.view().step, len(dealer.deck.lesson))
    # The player keeps what it has been dealt, and asks for whatever it lacks.
    held = session.state().held.get("player") == dealer.id
    dealt = {"hand": dealer.ordered()} if held else dealer.opening(step)
    return controls.widget("player", {"deck": dealer.id, "step": step, **dealt})
