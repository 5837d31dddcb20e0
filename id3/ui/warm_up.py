"""Load what a first upload or click would wait for, while the browser is still opening."""

import gc

from id3.data.read import read
from id3.data.source import Source
from id3.locales import LANGUAGES
from id3.ui import session, shell


def visit_every_page() -> None:
    read(Source("table.csv", b"a,b\nx,y\nz,y\n"))  # the libraries that guess a file's form
    for lang in LANGUAGES:
        with session.of(session.start("", session.FIRST_PAGE, {}, lang)):
            for page in shell.PAGES.values():
                page.draw()
    gc.freeze()  # or a full collection, over all that the libraries hold, stalls a click
