"""Downloads that Excel opens safely."""

import csv
import io

import openpyxl
import pandas as pd
import pytest

from id3.data.files import open_file
from id3.data.source import Source
from id3.data.write import to_csv, to_xlsx

RISKY = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "'=x"]
HARMLESS = ["晴", "-", "+", "-1.5", "007", "it's", 'a,"b"', "two\nlines", "12345678901234567890"]
FRAME = pd.DataFrame({"=name": RISKY + HARMLESS, "Play": "yes"})


def test_csv_has_a_byte_order_mark_and_no_formula():
    content = to_csv(FRAME)
    assert content.startswith(b"\xef\xbb\xbf")
    cells = [row[0] for row in csv.reader(io.StringIO(content.decode("utf-8-sig")))]
    assert cells == ["'" + cell for cell in ["=name", *RISKY]] + HARMLESS


def test_a_workbook_holds_text_and_numbers_but_no_formula():
    sheet = openpyxl.load_workbook(io.BytesIO(to_xlsx(FRAME))).active
    assert [cell.value for cell in sheet["A"] if cell.data_type != "s"] == [-1.5]


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
def test_a_download_reads_back_the_same(write):
    assert open_file(Source("t", write(FRAME))).grid.frame.equals(FRAME)


def test_an_apostrophe_and_a_space_before_a_formula_read_back_the_same():
    frame = pd.DataFrame({"Note": ["' =x", "plain"], "Play": "yes"})
    assert open_file(Source("t", to_csv(frame))).grid.frame.equals(frame)
