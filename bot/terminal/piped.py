"""The terminal for programs and pipes: one answer a line."""

import io
import json
import sys
from collections.abc import Iterator

from bot.terminal.table import MAX_LINE, Answer, TerminalTable


def as_json(answer: Answer) -> str:
    fields: dict[str, object] = {"ok": answer.ok, "text": answer.text, "rolled": answer.rolled}
    if answer.status is not None:
        fields["status"] = answer.status
    if answer.verdicts is not None:
        fields["verdicts"] = answer.verdicts
    if answer.files:
        fields["files"] = [str(path) for path in answer.files]
    return json.dumps(fields)


def _lines() -> Iterator[str]:
    source = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8", errors="replace", newline="\n")
    while line := source.readline(2 * MAX_LINE):
        tail = line
        while len(tail) == 2 * MAX_LINE and not tail.endswith("\n"):
            # The line will be refused for its length: the rest of it need not be kept.
            tail = source.readline(2 * MAX_LINE)
        yield line


async def run_piped(table: TerminalTable, *, json_lines: bool) -> None:
    for line in _lines():
        answer = await table.enter(line)
        text = as_json(answer) if json_lines else answer.brief and f"{answer.brief}\n"
        if text:
            sys.stdout.buffer.write(f"{text}\n".encode(errors="replace"))
            sys.stdout.buffer.flush()
        if table.core.database.superseded.is_set():
            return
