"""Load what a first upload or click would wait for, while the first user reads the first page."""

import gc
import threading
from functools import cache

from id3.data.read import read
from id3.data.source import Source
from id3.locales import LANGUAGES
from id3.ui import session, shell

AFTER_SECONDS = 0.5


def _visit_every_page() -> None:
    read(Source("table.csv", b"a,b\nx,y\nz,y\n"))  # the libraries that guess a file's form
    for lang in LANGUAGES:
        with session.of(session.start("", session.FIRST_PAGE, {}, lang)):
            for page in shell.PAGES.values():
                page.draw()
    gc.freeze()  # or a full collection, over all that the libraries hold, stalls a click


@cache
def start() -> None:
    timer = threading.Timer(AFTER_SECONDS, _visit_every_page)
    timer.daemon = True
    timer.start()
