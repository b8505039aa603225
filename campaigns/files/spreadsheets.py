"""Grids of cells, to and from CSV and xlsx."""

import csv
import re
import warnings
from collections.abc import Iterator, Sequence
from io import BytesIO, StringIO
from xml.etree.ElementTree import ParseError

import charset_normalizer
from django.core.exceptions import ValidationError

from campaigns.files import zips

Grid = list[list[str]]

MOST_BYTES = 5 * 2**20
MOST_UNPACKED = 20 * 2**20
MOST_LINES, MOST_COLUMNS, MOST_SHEETS = 5000, 60, 20
# What spreadsheets save text as.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# How a formula may begin. Apostrophes count, so that taking one off again is never a guess.
RUNNABLE = re.compile(r"'*[=+\-@\t\r]")


def write(rows: Sequence[Sequence[str | int]], extension: str) -> bytes:
    if extension == "csv":
        text = StringIO()
        csv.writer(text).writerows([_disarmed(cell) for cell in row] for row in rows)
        # Without the mark, Excel guesses the encoding.
        return text.getvalue().encode("utf-8-sig")
    # Large, and seldom needed.
    import openpyxl

    book, file = openpyxl.Workbook(), BytesIO()
    sheet = book.worksheets[0]
    for line, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(line, column, value)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
    for cell in sheet[1]:
        sheet.column_dimensions[cell.column_letter].width = 22
    sheet.freeze_panes = "A2"
    book.save(file)
    return file.getvalue()


def readings(content: bytes) -> list[Grid]:
    """Each grid that the file could be: a workbook's sheets, or a text under each separator."""
    if len(content) > MOST_BYTES:
        raise ValidationError(f"The file is larger than {MOST_BYTES // 2**20} MB.")
    if zips.is_zip(content):
        with zips.opened(content, MOST_UNPACKED):
            return _sheets(content)
    text = charset_normalizer.from_bytes(content, cp_isolation=ENCODINGS, threshold=10).best()
    if text is None or "\0" in str(text):
        raise ValidationError("This isn't CSV or xlsx. Save it as one of those.")
    return [_bounded(_parsed(str(text), separator)) for separator in ",;\t|"]


def _parsed(text: str, separator: str) -> Iterator[list[str]]:
    try:
        for row in csv.reader(
            StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        ):
            yield [cell[1:] if cell[:1] == "'" and RUNNABLE.match(cell) else cell for cell in row]
    except csv.Error:
        raise ValidationError("A cell is far too long. A quotation mark may be missing.") from None


def _sheets(content: bytes) -> list[Grid]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(BytesIO(content), read_only=True, data_only=True)
            return [
                _bounded(
                    ["" if cell is None else str(cell) for cell in row]
                    for row in sheet.iter_rows(1, MOST_LINES + 1, 1, MOST_COLUMNS, values_only=True)
                )
                for sheet in book.worksheets[:MOST_SHEETS]
            ]
    except (LookupError, OSError, TypeError, ValueError, AttributeError, ParseError):
        raise ValidationError("This isn't a whole xlsx workbook. Save it as xlsx or CSV.") from None


def _bounded(rows: Iterator[list[str]]) -> Grid:
    grid: Grid = []
    for row in rows:
        if len(grid) < MOST_LINES:
            grid.append(row)
        elif any(row):
            raise ValidationError(f"The file has more than {MOST_LINES} lines.")
    return grid


def _disarmed(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and RUNNABLE.match(cell) else cell
