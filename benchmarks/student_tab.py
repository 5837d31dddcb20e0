"""A browser tab with no browser: it makes moves over Streamlit's websocket protocol."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin, Subprotocol

from benchmarks.server import Server

PATIENCE = 60  # seconds, after which a request counts as unanswered


class Failure(Exception):
    """The server did not give what a user would expect."""


class Tab:
    def __init__(
        self, socket: ClientConnection, server: Server, hear: Callable[[bytes], None]
    ) -> None:
        self.socket, self.server, self.hear = socket, server, hear
        self.page_hash = self.mailbox = self.fragment = ""
        self.reply: dict[str, Any] = {}
        self.held: dict[str, str] = {}

    async def open(self, query: str) -> float:
        """Each of these two methods returns the seconds until the whole reply had come."""
        return await self._rerun(query_string=query)

    async def move(self, name: str, value: object, place: object = None) -> float:
        done = self.reply["done"]
        move = {"number": done + 1, "name": name, "value": value, "seen": done, "place": place}
        request = [{"event": "request", "value": {"moves": [move], "held": self.held}}]
        trigger = {
            "id": f"$$STREAMLIT_INTERNAL_KEY_{self.mailbox}__events",
            "json_trigger_value": json.dumps(request),
        }
        seconds = await self._rerun(fragment_id=self.fragment, widget_states={"widgets": [trigger]})
        if self.reply["done"] != move["number"]:
            raise Failure(f"the move “{name}” was not confirmed")
        return seconds

    async def _rerun(self, **fields: Any) -> float:
        context = {"locale": "en-US", "url": self.server.address}
        state: Any = {"page_script_hash": self.page_hash, "context_info": context, **fields}
        start = time.perf_counter()
        await self.socket.send(BackMsg(rerun_script=state).SerializeToString())
        async with asyncio.timeout(PATIENCE):
            while not self._apply(await self.socket.recv(decode=False)):
                pass
        seconds = time.perf_counter() - start
        _before, alert, after = self.reply.get("html", "").partition('role="alert">')
        if alert:
            raise Failure(f"an error on the page: {after.partition('</div>')[0]}")
        return seconds

    def _apply(self, received: bytes) -> bool:
        """Do what the browser does with a message. True if it is the reply's last."""
        self.hear(received)
        message = ForwardMsg.FromString(received)
        element = message.delta.new_element
        if element.HasField("exception"):
            raise Failure(f"an exception on the page: {element.exception.type}")
        if element.bidi_component.component_name == "mailbox":
            self.mailbox, self.fragment = element.bidi_component.id, message.delta.fragment_id
            self.reply = json.loads(element.bidi_component.json)
        if message.HasField("navigation"):
            self.page_hash = message.navigation.page_script_hash
        return message.HasField("script_finished")


@asynccontextmanager
async def new_tab(
    server: Server, hear: Callable[[bytes], None] = lambda _message: None
) -> AsyncIterator[Tab]:
    """`hear` is given every message as it comes."""
    async with connect(
        f"ws://127.0.0.1:{server.port}/_stcore/stream",
        origin=Origin(server.address),
        subprotocols=[Subprotocol("streamlit")],
        proxy=None,
        max_size=None,
        open_timeout=PATIENCE,
        ping_interval=None,
    ) as socket:
        yield Tab(socket, server, hear)
