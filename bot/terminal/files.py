"""Where attachments go, with no Discord to attach them to."""

import tempfile
from itertools import count
from pathlib import Path

from bot.cards.model import File


def save(file: File) -> Path | None:
    """Saves an export in the current folder, and the long form of a reply in a temporary one.

    Nothing is overwritten.
    """
    try:
        if file.keepsake:
            try:
                return _write_new(Path.cwd(), file)
            except OSError:
                pass
        return _write_new(Path(tempfile.mkdtemp(prefix="toubib-")), file)
    except OSError:
        return None


def _write_new(folder: Path, file: File) -> Path:
    first = folder / file.name
    names = (first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count(1))
    path = next(name for name in names if not name.exists())
    with path.open("xb") as output:
        output.write(file.data)
    return path
