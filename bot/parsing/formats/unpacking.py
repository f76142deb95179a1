"""A program of its own: reads a workbook on its input, and prints each sheet as a JSON string of tab-separated text.

The library lays a sheet out whole, so one cell in a far corner asks for gigabytes, and that failure ends the process.
"""

import csv
import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MAX_MEMORY = 256 * 2**20


def _cell(value: object) -> str:
    # An error such as #REF! has a `value`, and must not pass for an empty cell.
    return str(value).removesuffix(".0") if isinstance(value, float) else str(getattr(value, "value", value))


if __name__ == "__main__":
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    book, room = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read())), int(sys.argv[1])
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            writer = csv.writer(text := io.StringIO(), delimiter="\t", lineterminator="\n")
            for row in book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False, preserve_errors=True):
                if (room := room - writer.writerow(map(_cell, row))) < 0:
                    sys.exit(2)
            print(json.dumps(text.getvalue()), flush=True)
