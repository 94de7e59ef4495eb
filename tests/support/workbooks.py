"""Small files as spreadsheets and other programs write them."""

import io
import zipfile

import xlsxwriter


def lines(text, encoding="utf-8"):
    return text.replace(" / ", "\n").encode(encoding)


def workbook(change=lambda book, sheet: None, **sheets):
    """By XlsxWriter. `change` gets the first sheet once its rows are written."""
    with xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        change(book, book.worksheets()[0])
    return saved.getvalue()


def zipped(parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def edited(content, *changes):
    """Each change is a pair: bytes that are in some part, and what replaces them."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = {name: archive.read(name) for name in archive.namelist()}
    for old, new in changes:
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    return zipped(parts)
