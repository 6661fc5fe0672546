"""CSV that a spreadsheet opens rightly by a double click."""

import csv
import io
from collections.abc import Iterable
from fractions import Fraction

from euchre.language import Translator
from euchre.language.numbers import Points

Cell = str | int | float | Fraction | None

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠\t\r")


def to_csv(rows: Iterable[Iterable[Cell]], t: Translator) -> bytes:
    """Where decimals have a comma, Excel expects semicolons. It needs the mark to see UTF-8."""
    has_comma = "," in figure(0.5, t)
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if has_comma else ",")
    writer.writerows([_text(cell, t) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def figure(value: int | float | Fraction, t: Translator) -> str:
    """With up to two decimals, where it has any."""
    if isinstance(value, int):
        return str(value)
    decimals = len(f"{float(value):.2f}".partition(".")[2].rstrip("0"))
    return Points(float(value), decimals, signed=False).describe(t)


def _text(cell: Cell, t: Translator) -> str:
    if cell is None:
        return ""
    if not isinstance(cell, str):
        return figure(cell, t)
    # A spreadsheet set to the other separator would start a new cell there.
    for separator in ",;":
        for sign in _STARTS_A_FORMULA:
            cell = cell.replace(separator + sign, f"{separator}'{sign}")
    return f"'{cell}" if cell.lstrip().startswith(_STARTS_A_FORMULA) else cell
