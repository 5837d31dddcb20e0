"""Streamlit's part: it serves the page, keeps each user's state, and carries moves and replies.

Its own widgets are not used. Every rerun redraws them all, which takes several frames; they read
labels as Markdown, and they speak only English.
"""

from functools import cache
from pathlib import Path

import streamlit as st

from id3.render.deck import SCRIPTS
from id3.render.html import static
from id3.ui import moves, session, shell, warm_up


def _asset(*names: str) -> str:
    folder = Path(__file__).parent / "static"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


ICON = _asset("icon.svg")  # an emoji would be fetched from another host
MAILBOX = _asset("mailbox.js")


@cache
def _script() -> str:
    shared = _asset("morph.js", "files.js", "address.js", "outbox.js")
    shared += _asset("screen.js", "gestures.js", "panels.js")
    widgets = ("player_host.js", "data_grid.js", "practice.js", "basics.js")
    # Braces keep each widget's names to itself.
    return static(*SCRIPTS) + shared + "".join(f"{{{_asset(name)}}}" for name in widgets)


@cache
def _styles() -> str:
    shared = static("blocks.css", "tree.css", "player.css", "basics.css", "worked.css")
    return shared + _asset("app.css", "controls.css", "data_grid.css", "practice.css")


@st.fragment
def _exchange() -> None:
    """All that runs on a click. It is apart from the screen, whose script is sent only once."""
    request = st.session_state.get("mailbox", {}).get("request") or {}
    with session.of(st.session_state.state):
        reply = moves.answer(request)
    mailbox = st.components.v2.component("mailbox", js=MAILBOX)
    mailbox(key="mailbox", data=reply, on_request_change=lambda: None)


def serve() -> None:
    # Streamlit only has to know the pages' addresses. The screen has its own links to them.
    pages = [
        st.Page(lambda: None, title=name, url_path=name, default=name == session.FIRST_PAGE)
        for name in shell.PAGES
    ]
    page = st.navigation(pages, position="hidden").title
    if "state" not in st.session_state:
        address = st.context.url or ""
        fields = st.query_params.to_dict()
        st.session_state.state = session.start(address, page, fields, st.context.locale)
    screen = st.components.v2.component("screen", js=_script(), css=_styles(), isolate_styles=False)
    screen(key="screen")
    _exchange()
    warm_up.start()
