"""The exchange of moves and replies, with no browser and no server."""

import base64
import random
import zlib
from html.parser import HTMLParser

import pytest

from id3.data.limits import MAX_BYTES
from id3.data.source import Source
from id3.ui import controls, moves, session, shell, users

PETS = b"Size,Pet\nsmall,cat\nbig,dog\nsmall,cat\n"


class User:
    def __init__(self, page="lesson", **fields):
        self.state = users.admit(session.start("http://localhost/", page, fields, "en"))
        self.ask()

    def ask(self, *made):
        with session.of(self.state):
            self.reply = moves.answer({"moves": made})
        return self.reply["html"]

    def numbered(self, *made):
        done = self.reply["done"]
        return [
            {"number": number, "name": name, "value": value, "seen": done}
            for number, (name, value) in enumerate(made, done + 1)
        ]

    def move(self, name, value=None):
        return self.ask(*self.numbered((name, value)))


def packed(content, name="pets.csv", size=None):
    text = base64.b64encode(zlib.compress(content)).decode()
    return {"name": name, "size": size or len(content), "content": text}


def test_a_move_that_comes_twice_is_made_once():
    user = User("exercises")
    first, second = user.numbered(("another", None), ("another", None))
    user.ask(first)
    assert 'name="seed" value="3"' in user.ask(first, second)


def test_each_move_of_a_batch_builds_on_the_one_before():
    user = User()
    user.ask(*user.numbered(("settings-max_depth", "1"), ("settings-min_gain", "0.1")))
    assert "max_depth=1&min_gain=0.1" in user.reply["query"]


@pytest.mark.parametrize("typed", ["0.3", "0,3", "0。3", "０．３", " .3 ", "3/10"])
def test_a_number_is_read_however_it_is_typed(typed):
    user = User()
    user.move("settings-min_gain", typed)
    assert user.state.view.settings.min_gain == 0.3


def test_only_a_tab_that_knows_a_sessions_id_takes_it_over():
    first = User()
    first.move("upload", packed(PETS))
    left = {"session": "guess", "jump": "", "page": "use", "query": "?dataset=xor&step=1"}
    assert "pets.csv" not in User().move("resume", left)
    assert "pets.csv" in User().move("resume", left | {"session": first.reply["session"]})


def test_a_refusal_stays_until_the_user_has_seen_it():
    user = User()
    batch = user.numbered(("settings-max_depth", "1.5"), ("page", "data"))
    assert "“Max. depth” must be a whole number." in user.ask(*batch)
    assert "whole number" not in user.move("page", "lesson")


def test_a_move_brings_the_players_step_unless_we_have_set_another():
    user = User()
    place = {"jump": user.reply["jump"], "step": 4}
    user.ask(user.numbered(("language", "zh"))[0] | {"place": place})
    assert "step=4&lang=zh" in user.reply["query"]
    user.ask(
        *(move | {"place": place} for move in user.numbered(("table", "xor"), ("page", "use")))
    )
    assert "dataset=xor&algorithm=id3&step=0" in user.reply["query"]


@pytest.mark.parametrize(
    ("file", "says"),
    [
        ({"name": "big.csv", "size": MAX_BYTES + 1}, "larger than 50 MB"),
        (packed(bytes(MAX_BYTES + 9), size=5), "larger than 50 MB"),
        ({"name": "folder", "size": 64}, "folder could not be read"),
    ],
    ids=["large", "larger than it says", "unreadable"],
)
def test_a_file_that_cannot_be_taken_leaves_the_table_open(file, says):
    user = User()
    user.move("upload", packed(PETS))
    assert says in user.move("upload", file)
    assert user.state.view.source.content == PETS


def test_parts_past_the_limit_are_not_kept():
    user, part = User("data"), "x" * (MAX_BYTES // 2)
    for number in range(1, 9):
        user.ask({"number": number, "part": part})
    assert len(user.state.parts) == 4
    assert "larger than 50 MB" in user.move("pasted")
    assert user.state.parts == []


def test_a_download_is_kept_until_the_browser_has_had_it():
    user = User("data")
    user.move("upload", packed(PETS))
    user.move("csv")
    (file,) = user.reply["downloads"]
    content = zlib.decompress(base64.b64decode(file["content"]))
    assert (file["name"], content.decode("utf-8-sig").split()) == (
        "pets.csv",
        PETS.decode().split(),
    )
    user.ask()  # as after a reconnection
    assert user.reply["downloads"] == [file]
    user.move("page", "data")
    assert user.reply["downloads"] == []


def test_compare_sets_the_algorithms_own_trees_side_by_side():
    user = User("compare", choices="r.0:2")  # Humidity at the paper's tie, as C4.5 takes
    assert "ID3 gets 3 of 4 test rows right, and C4.5 gets 4 of 4." in user.reply["html"]


def test_a_bug_of_ours_keeps_the_screen_and_goes_to_the_log(caplog):
    user = User()
    with session.of(user.state):
        controls.on("broken", lambda _value: 1 / 0)
    html = user.move("broken")
    assert "Something went wrong" in html
    assert 'id="player-widget"' in html
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in html


class Controls(HTMLParser):
    """Every move that a screen offers, and its tags and ids."""

    TYPED = ("", "0", "1", "2", "3", "-1", "0.3", "50", "?", "1e30", "2-4", "<u>")

    def __init__(self, html):
        super().__init__()
        self.moves, self.tags, self.ids, self.select = {}, set(), [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.tags.add(tag)
        self.ids += [given["id"]] if "id" in given else []
        name, kind = given.get("name"), given.get("type", tag)
        if tag == "select":
            self.select = name
        elif tag == "option":
            self.moves.setdefault(self.select, []).append(given["value"])
        elif name and "disabled" not in given:
            values = {
                "checkbox": ["checked" not in given],
                "file": [packed(MARKED), packed(PETS + b"big\n", "<u>.csv")],
                "form": [MARKED.decode()],
                "input": self.TYPED,
            }
            self.moves.setdefault(name, []).extend(values.get(kind, [given.get("value")]))


MARKED = b'<u>a,n,"<u>""c"\n<u>x,1.5,<u>y\nz,2.5,no\n<u>x,?,no\nz,4.5,<u>y\n?,7,no\nz,8,no\n'


@pytest.mark.parametrize("page", shell.PAGES)
def test_random_moves_meet_no_bug_and_users_text_stays_text(page, caplog):
    user, chance = User(page), random.Random(page)
    for _move in range(120):
        screen = Controls(user.reply["html"])
        assert "u" not in screen.tags
        assert len(screen.ids) == len(set(screen.ids))
        names = [name for name in screen.moves if not name.startswith(("export-", "zip"))]
        name = chance.choice(names) if user.reply["page"] == page else "page"
        value = chance.choice(screen.moves.get(name, [page]))
        user.move(name, value)
        assert not caplog.records, (name, value, caplog.text)


@pytest.mark.parametrize("page", ["lesson", "data"])
@pytest.mark.parametrize("content", [b" \n", bytes(range(256)) * 9])
def test_a_file_that_is_no_table_is_offered_no_other_way_to_read_it(page, content):
    html = User(page).move("upload", packed(content))
    assert "pets.csv was not opened." in html
    assert "other ways" not in html
    assert "refused-encoding" not in html


def test_a_wrong_encoding_can_be_taken_back():
    user = User("data")
    user.move("upload", packed(PETS.decode().encode("utf-16-le")))
    refused = user.move("reading-encoding", "1")  # UTF-8, which finds a zero after each letter
    assert "This is not a table." in refused
    assert "refused-encoding" in refused


def test_a_users_test_file_stays_out_of_the_shared_example():
    first, second = User(dataset="play_tennis"), User(dataset="play_tennis")
    with session.of(first.state):
        rows = session.source().content.splitlines(keepends=True)[:4]
        session.change(test_source=Source("mine.csv", b"".join(rows)))
        assert len(session.lesson().test) == 3
    with session.of(second.state):
        assert session.lesson().test is None


def test_a_change_that_a_restart_has_lost_is_owned_up_to():
    left = {"session": "gone", "jump": "", "page": "use", "query": "?dataset=xor&step=1"}
    assert "was not made" not in User().move("resume", left)
    user = User()
    assert "your last change was not made" in user.move("resume", left | {"unsent": True})
    assert "dataset=xor" in user.reply["query"]
