"""A program of its own: reads a workbook on its input, and prints each sheet as a JSON string of tab-separated text.

Its arguments are the most text that it may print, and the id of the process that waits for it.
The library lays a sheet out whole, so one cell in a far corner asks for gigabytes, and that failure ends the process.
"""

import csv
import io
import json
import os
import sys
import threading
from contextlib import suppress

import psutil
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

# Of address space, of which a second thread reserves about 70 MiB.
MAX_MEMORY = 320 * 2**20


def _cell(value: object) -> str:
    # An error such as #REF! has a `value`, and must not pass for an empty cell.
    return str(value).removesuffix(".0") if isinstance(value, float) else str(getattr(value, "value", value))


def _end_with(parent: int) -> None:
    """It is the parent that limits this program's time, and the parent may be killed."""
    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with, args=(int(sys.argv[2]),), daemon=True).start()
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    book, room = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read())), int(sys.argv[1])
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            writer = csv.writer(text := io.StringIO(), delimiter="\t", lineterminator="\n")
            cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for row in cells.to_python(skip_empty_area=False, preserve_errors=True):
                if (room := room - writer.writerow(map(_cell, row))) < 0:
                    sys.exit(2)
            print(json.dumps(text.getvalue()), flush=True)
