"""The line, on a real server and with no browser."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.server import serve
from benchmarks.student import Student
from benchmarks.student_tab import dial, new_tab


@pytest.fixture(scope="module")
def server():
    with serve() as running:
        yield running


def in_a_loop_of_its_own(coroutine):
    """Playwright leaves a loop running in the main thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def test_an_unknown_session_is_told_nothing(server):
    async def guess():
        async with dial(server, "moves") as line:
            await line.send("0" * 32)
            with pytest.raises(ConnectionClosed) as hung_up:
                await line.recv()
        return hung_up.value.rcvd.code

    assert in_a_loop_of_its_own(guess()) == 4404


def test_each_line_carries_only_its_own_users_table(server):
    students = [Student(number) for number in range(4)]

    async def study(student):
        async with new_tab(server, student.hear) as student.tab:
            await student.arrive()
            await student.change_algorithm()
            await student.switch_page("compare")

    async def together():
        await asyncio.gather(*map(study, students))

    in_a_loop_of_its_own(together())
    assert [student.seen for student in students] == [{f"pupil{n}mark"} for n in range(4)]


def test_a_move_sent_again_on_a_new_line_is_made_once(server):
    async def redial():
        async with new_tab(server, lambda _message: None) as tab:
            await tab.open("")
            await tab.move("page", "exercises")
            await tab.move("another", "")
            await tab.line.close()
            async with dial(server, "moves") as line:
                await line.send(tab.reply["session"])
                await line.send(
                    json.dumps({"moves": [{"number": 2, "name": "another", "seen": 1}]})
                )
                return json.loads(await line.recv())["html"]

    assert 'name="seed" value="2"' in in_a_loop_of_its_own(redial())
