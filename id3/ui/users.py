"""Who is here. A user's state outlives their connection, so that they can come back to it."""

import asyncio
import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager

from id3.ui.memory import LARGE_BYTES
from id3.ui.session import State
from id3.ui.shelf import size

# Seconds. The short wait is for a reload; the long one for a locked phone, or a break.
SHORT_WAIT, LONG_WAIT = 120, 3600
MAX_ABSENT = 200
TIDY_EVERY = 30

# By their ids, which only their own browsers are told.
_users: dict[str, State] = {}


def admit(user: State) -> State:
    _users[user.id] = user
    return user


def find(id: str) -> State | None:
    return _users.get(id)


def remove(id: str) -> State | None:
    return _users.pop(id, None)


@contextmanager
def present(user: State) -> Iterator[None]:
    user.lines += 1
    try:
        yield
    finally:
        user.lines -= 1
        user.last_seen = time.monotonic()


def forget_the_absent(now: float) -> None:
    absent = [user for user in list(_users.values()) if not user.lines]
    absent.sort(key=lambda user: -user.last_seen)
    for rank, user in enumerate(absent):
        large = max(user.uploaded, sum(map(size, user.own))) > LARGE_BYTES
        wait = SHORT_WAIT if large else LONG_WAIT
        if rank >= MAX_ABSENT or now - user.last_seen > wait:
            remove(user.id)


async def keep_tidy() -> None:
    while True:
        await asyncio.sleep(TIDY_EVERY)
        forget_the_absent(time.monotonic())
        # A lesson and its steps refer to each other. Python would free them only after making
        # very many objects, however large their arrays are.
        gc.collect()
