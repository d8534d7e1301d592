"""Tracebacks that the interpreter itself prints, for programs drawn at random, under damage."""

import subprocess
import sys
import traceback
from io import StringIO
from random import Random

import pytest
from rich.console import Console
from rich.traceback import Traceback

from bench.damage_kinds import KINDS, LOSSY
from tests.extract.python.test_formats import letters
from tests.extract.roots import root_of

NAMES = ["load", "read_gauge", "_step", "forward", "fitTides", "run2", "__call__"]
FILES = [
    "main.py",
    "/srv/tides/src/model/layers.py",
    r"C:\Program Files\tides\main.py",
    "/数据/潮汐.py",
]
FAULTS = [
    "{}['depth']",
    "[][3]",
    "1 / 0",
    "None.shape",
    "int('4.5m')",
    "len(1, 2)",
    "import tide_tables",
    "open('/no/such/folder/gauges.csv')",
    "__import__('json').loads('{,}')",
    "b'\\xff'.decode()",
    "assert 1 > 2",
    "raise NotImplementedError",
    "raise RuntimeError('shapes (3, 4) and <5> differ: expected \"square\" & got none')",
    "raise OSError('the gauge ' + 'is very far away and ' * 12 + 'silent')",
]


def failing_program(rng):
    """What a random program prints as it fails, and the exception that started it."""
    names = rng.sample(NAMES, rng.randint(1, 5))
    bodies = [f"return {name}()" for name in names[1:]] + [rng.choice(FAULTS)]
    lines = [
        line
        for name, body in zip(names, bodies, strict=True)
        for line in (f"def {name}():", f"    {body}")
    ]
    chained = rng.random() < 0.3 and "{}" not in bodies[-1][:2]
    if chained:
        lines += [
            "try:",
            f"    {names[0]}()",
            "except Exception:",
            "    raise SystemError('gave up')",
        ]
    else:
        lines += [f"{names[0]}()"]
    file = rng.choice(FILES)
    traceback.linecache.cache[file] = (0, None, [f"{line}\n" for line in lines], file)
    with pytest.raises(Exception) as caught:
        exec(compile("\n".join(lines), file, "exec"), {})
    printed = "".join(traceback.format_exception(caught.value)).rstrip()
    del traceback.linecache.cache[file]
    return printed, caught.value.__context__ if chained else caught.value


@pytest.mark.parametrize("kind", sorted(KINDS.keys() - LOSSY))
def test_damage_that_loses_no_text_changes_nothing(kind):
    rng = Random(kind)
    for _ in range(25):
        printed, error = failing_program(rng)
        last = traceback.extract_tb(error.__traceback__)[-1]

        root = root_of(KINDS[kind](printed, rng))

        assert root.short_type == type(error).__name__
        assert letters(root.message) == letters(str(error))
        assert (root.frames[-1].function, root.frames[-1].line) == (last.name, last.lineno)
        assert root.fingerprint == root_of(printed).fingerprint


@pytest.mark.parametrize("kind", ["markdown_eaten", "cut_tail", "ocr"])
def test_damage_that_loses_text_mostly_keeps_the_fingerprint(kind):
    rng = Random(kind)
    texts = [failing_program(rng)[0] for _ in range(40)]

    kept = [
        root_of(KINDS[kind](text, rng)).fingerprint == root_of(text).fingerprint for text in texts
    ]

    assert sum(kept) >= 36


@pytest.mark.parametrize(
    ("source", "type", "function"),
    [
        ("import faulthandler\nfaulthandler.enable()\ndef crash():\n    faulthandler._sigsegv()\ncrash()", "SIGSEGV", "crash"),
        ("import asyncio\nasync def poll():\n    [].pop()\nasync def main():\n    async with asyncio.TaskGroup() as g:\n        g.create_task(poll())\nasyncio.run(main())", "IndexError", "poll"),
        ("import multiprocessing\ndef work(row):\n    return row['depth']\nif __name__ == '__main__':\n    multiprocessing.Pool(1).map(work, [{}])", "KeyError", "work"),
        ("import rich.traceback\nrich.traceback.install(show_locals=True)\ndef scale(x):\n    return x * None\nscale(2)", "TypeError", "scale"),
        ("import faulthandler, threading\nfaulthandler.enable()\ndef crash():\n    faulthandler._sigsegv()\nthreading.Thread(target=crash, name='io (1)').start()", "SIGSEGV", "crash"),
        ("from concurrent import interpreters\ninterpreters.create().exec('def pop(): [].pop()\\npop()')", "IndexError", "pop"),
    ],
    ids=["faulthandler", "task group", "pool", "rich", "named thread", "subinterpreter"],
)  # fmt: skip
def test_what_a_real_process_prints(tmp_path, source, type, function):
    (tmp_path / "program.py").write_text(source)
    run = subprocess.run(
        [sys.executable, "program.py"], cwd=tmp_path, capture_output=True, text=True
    )

    root = root_of(run.stderr)

    assert (root.type, root.frames[-1].function) == (type, function)


def test_a_rich_box_of_any_width():
    try:
        exec(compile("def scale(x):\n    return x * None\nscale(2)", __file__, "exec"), {})
    except TypeError:
        box = Traceback(width=None)
    for width in range(45, 75):
        console = Console(file=StringIO(), width=width)
        console.print(box)

        frame = root_of(console.file.getvalue()).frames[-1]

        assert (frame.function, frame.line) == ("scale", 2), width
