"""A few students on one real server. `python -m benchmarks classroom` is the full class."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from benchmarks.classroom import attend, tour
from benchmarks.server import serve
from benchmarks.student import Student


def finish(work):
    """In a thread, as Playwright leaves an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


@pytest.fixture(scope="module")
def server():
    with serve() as running:
        yield running


def test_students_at_once_each_see_their_own_table_and_no_other(server):
    students = [Student(number) for number in range(4)]

    async def lesson():
        await asyncio.gather(*(attend(server, each, partial(tour, each)) for each in students))

    finish(lesson())
    for student in students:
        assert student.errors == []
        assert student.seen == {student.marker}
        kinds = {reply.kind for reply in student.replies}
        assert {"upload", "step", "algorithm", "practice answer", "page export"} <= kinds


def test_a_student_notices_a_table_that_is_anothers(server):
    student, other = Student(1), Student(2)
    finish(attend(server, student, lambda: student.upload(other.table())))
    assert student.others_seen == {other.marker}
    assert "own table is not in the reply" in student.errors[0]


def test_a_student_notices_an_exception(tmp_path):
    script = tmp_path / "broken.py"
    script.write_text("1 / 0")
    student = Student(1)
    with serve(script) as broken:
        finish(attend(broken, student, student.take_steps))
    assert "an exception on the page" in student.errors[0]
