"""A reload starts a new session. It takes over from the old one, which Streamlit keeps a while.

So it loses nothing, not even what an address cannot hold: other tables, or the quiz's progress.
"""

from urllib.parse import parse_qsl

from id3.render.deck import Json
from id3.ui import session, shell


def resume(left: Json) -> None:
    """`left` is where the tab was, which can be newer than the address that it has loaded."""
    state, fields = session.state(), dict(parse_qsl(left["query"].removeprefix("?")))
    state.page = left["page"] if left["page"] in shell.PAGES else state.page
    state.problem = None  # it was about the loaded address
    old = session.users.pop(left["session"], None)
    if old is None or old is state:
        session.open_link(fields)
        return
    with old.lock:  # it may be in the middle of a move
        state.view, state.own, state.kept, state.memory = old.view, old.own, old.kept, old.memory
        same_view = left["jump"] == old.jump
    session.update(step=int(fields["step"]) if same_view else state.view.step)
