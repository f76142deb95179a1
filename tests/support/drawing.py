"""Draws messages roughly as a phone shows them, with chromium. Discord's own fonts and spacing differ."""

import html
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

ART = Path(__file__).parents[2] / "bot" / "art"
PHONE, GAP = 370, 8
BUTTONS = {1: "#5865f2", 2: "#4e5058", 3: "#248046", 4: "#da373c"}
STYLE = f"""
body {{ margin: 0; background: #313338; color: #dbdee1; font: 14px/1.3 'Noto Sans', sans-serif, 'Noto Color Emoji' }}
main {{ display: flex; gap: {GAP}px; align-items: flex-start }} section {{ width: {PHONE}px; flex: none }}
article {{ padding: 8px 12px; overflow-wrap: anywhere }} .title {{ font-weight: 700; color: #fff }}
.embed {{ background: #2b2d31; border-left: 4px solid; border-radius: 4px; padding: 8px 12px; margin-top: 4px }}
.row {{ display: flex; flex-wrap: wrap; gap: 6px; margin-top: 6px }} img {{ height: 20px; vertical-align: bottom }}
.button {{ padding: 7px 14px; border-radius: 6px; color: #fff }} .mention {{ background: #3c4270; color: #c9cdfb }}
.menu {{ flex: 1; background: #1e1f22; padding: 9px; border-radius: 6px }}
"""
MARKDOWN = [
    (r"\*\*(.+?)\*\*", r"<b>\1</b>"),
    (r"&lt;(/[^:]+):\d+&gt;", r"<span class=mention>\1</span>"),
    (r"&lt;:(\w+):\d+&gt;", r"<img src='\1.png'>"),
    (r"&lt;@\d+&gt;", "<span class=mention>@…</span>"),
    (r"\n", "<br>"),
]


def _text(source):
    drawn = html.escape(source or "", quote=False)
    for pattern, replacement in MARKDOWN:
        drawn = re.sub(pattern, replacement, drawn)
    return drawn


def _embed(embed):
    inner = f"<div class=title>{_text(embed['title'])}</div>{_text(embed.get('description'))}"
    return f"<div class=embed style='border-color: #{embed['color']:06x}'>{inner}</div>"


def _control(control):
    if "options" in control:
        shown = next((one["label"] for one in control["options"] if one.get("default")), control["placeholder"])
        return f"<span class=menu>{html.escape(shown)} ⌄</span>"
    return f"<span class=button style='background: {BUTTONS[control['style']]}'>{html.escape(control['label'])}</span>"


def _message(message):
    rows = (f"<div class=row>{''.join(map(_control, row['components']))}</div>" for row in message["components"])
    return f"<article>{''.join(map(_embed, message['embeds']))}{''.join(rows)}</article>"


def _chromium(page, *arguments):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        raise SystemExit("This needs chromium on the PATH, and the Noto Sans and Noto Color Emoji fonts.")
    flags = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update"
    flags += " --disable-sync --disable-quic --hide-scrollbars"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [program, *flags.split(), f"--user-data-dir={page.parent}/profile", *arguments, page.as_uri()]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout


def draw(columns, target):
    """Each column is a list of messages."""
    sections = "".join(f"<section>{''.join(map(_message, column))}</section>" for column in columns)
    measure = "<script>onload = () => document.title = document.querySelector('main').offsetHeight</script>"
    head = f"<!doctype html><meta charset=utf-8><base href='{ART.as_uri()}/'><style>{STYLE}</style>{measure}"
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "page.html")
        page.write_text(f"{head}<main>{sections}</main>", encoding="utf-8")
        width, height = len(columns) * (PHONE + GAP), int(re.search(r"<title>(\d+)", _chromium(page, "--dump-dom"))[1])
        _chromium(page, f"--window-size={width},{height + 200}", f"--screenshot={target}")
    with Image.open(target) as shot:
        cropped = shot.crop((0, 0, width, height + GAP))
    cropped.save(target, optimize=True)
