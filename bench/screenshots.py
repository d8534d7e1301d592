"""Cases shown in a terminal, photographed, and read back through OCR.

Every second case with a failure is used, in a light and a dark theme by turns. `--other` takes the
remaining cases. `--keep FOLDER` saves each image and its text, and reads the text from there on
the next run.
"""

import argparse
import json
import runpy
import shutil
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from rich.text import Text

from tracetriage.analysis import analyse
from tracetriage.attachments import Limits, to_text
from tracetriage.model.analysis import Report
from tracetriage.results import as_json

PATIENT = Limits(ocr_seconds=600)  # so that a busy machine gives the same result
THEMES = {"light": "background:#fff;color:#222", "dark": "background:#1e1e1e;color:#ccc"}
TERMINAL = (
    "font:15px/1.25 'DejaVu Sans Mono',monospace;width:120ch;padding:8px;"
    "white-space:break-spaces;line-break:anywhere"
)


def shown(case: Path) -> str:
    """What a terminal would show of the report: no colour codes, and no markdown fences."""
    lines = Text.from_ansi(case.read_text("utf-8")).plain.splitlines()
    return "\n".join(line for line in lines if not line.startswith("```"))


def photograph(shots: list[tuple[Path, str, Path]]) -> None:
    """Save each case, in its theme, to its image file."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for case, theme, image in shots:
            page.set_content(f'<pre style="{TERMINAL};{THEMES[theme]}"></pre>')
            page.locator("pre").evaluate("(pre, text) => pre.textContent = text", shown(case))
            page.locator("pre").screenshot(path=image)


def main(shared: Path, folder: Path, other: bool) -> None:
    grader = runpy.run_path(str(shared / "grade_cases.py"))
    labels = map(json.loads, (shared / "cases" / "expected.jsonl").read_bytes().splitlines())
    wanted = [want for want in labels if want["has_failure"]][other::2]
    shots = [
        (shared / "cases" / f"{want['id']}.md", list(THEMES)[n % 2], folder / f"{want['id']}.png")
        for n, want in enumerate(wanted)
    ]
    if missing := [shot for shot in shots if not shot[2].exists()]:
        photograph(missing)
    counts: Counter[tuple[str, str]] = Counter()
    for want, (_, theme, image) in zip(wanted, shots, strict=True):
        text = image.with_suffix(".txt")
        if not text.exists():
            text.write_text(to_text(image.read_bytes(), PATIENT), "utf-8")
        root = grader["root_of"](as_json(analyse(Report(text.read_text("utf-8"))), None, ()))
        right = grader["root_is_right"](root, want)
        counts.update([(theme, "images"), *[(theme, "right")] * right])
        if not right:
            print(f"{want['id']} ({theme}): wrong root")
    print("\n| Theme | Screenshots | Right root |\n|---|---|---|")
    for theme in THEMES:
        print(f"| {theme} | {counts[theme, 'images']} | {counts[theme, 'right']} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--other", action="store_true")
    arguments = parser.parse_args()
    with TemporaryDirectory() as temporary:
        kept = arguments.keep or Path(temporary)
        kept.mkdir(parents=True, exist_ok=True)
        main(arguments.shared, kept, arguments.other)
