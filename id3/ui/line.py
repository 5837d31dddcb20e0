"""The line to each browser: a WebSocket that carries its moves, and our replies.

Streamlit's own would do, but each message on it starts a rerun, which costs more than a frame.
"""

import json
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from id3.ui import moves, session, users

FORGOTTEN = 4404  # the code that we hang up with on an unknown session


def _reply(user: session.State, request: str) -> str:
    with session.of(user):
        return json.dumps(moves.answer(json.loads(request)))


async def _converse(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        # The session's id is the key to a user's tables. In the address, a proxy would log it.
        user = users.find(await socket.receive_text())
        if user is None:
            await socket.close(FORGOTTEN)
            return
        with users.present(user):
            async for request in socket.iter_text():
                await socket.send_text(await run_in_threadpool(_reply, user, request))


# Streamlit does not put `server.baseUrlPath` in front of our routes.
ROUTE = WebSocketRoute("/{base:path}moves", _converse)
