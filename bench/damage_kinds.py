"""The ways in which a trace gets damaged between a terminal and an issue.

Each kind is a function of a clean text and a `random.Random`.
"""

import html
import json
import re
from collections.abc import Callable
from random import Random

Damage = Callable[[str, Random], str]
Prefix = Callable[[int], str]


def _each_line(text: str, change: Callable[[int, str], str]) -> str:
    return "\n".join(change(n, line) for n, line in enumerate(text.split("\n")))


def flatten(text: str, rng: Random) -> str:
    return " ".join(text.split())


def hard_wrap(text: str, rng: Random) -> str:
    """As a terminal does: at a column, in mid-word, sometimes padding short lines."""
    width, padded = rng.choice((60, 72, 80, 80, 100, 120, 132)), rng.random() < 0.3
    rows = [
        line[at : at + width]
        for line in text.split("\n")
        for at in range(0, max(len(line), 1), width)
    ]
    return "\n".join(row.ljust(width) if padded else row for row in rows)


def double_space(text: str, rng: Random) -> str:
    return text.replace("\n", "\n\n")


def markdown_eaten(text: str, rng: Random) -> str:
    """As copied from a page that rendered the text outside a code block."""
    text = re.sub(r"</?[A-Za-z][A-Za-z0-9-]*>", "", text)
    text = re.sub(r"(?<![A-Za-z0-9_])__(\w+?)__(?![A-Za-z0-9_])", r"\1", text)
    text = re.sub(r"\*\*\* (.*?) \*\*\*", r"* \1 *", text)
    text = re.sub(r"\*(\w[^*\n]*\w)\*", r"\1", text)
    return _each_line(text, lambda _, line: line.strip())


def block_quote(text: str, rng: Random) -> str:
    mark = rng.choice(("> ", "> ", ">", "> > "))
    return _each_line(text, lambda _, line: mark + line)


def crlf(text: str, rng: Random) -> str:
    return text.replace("\n", "\r\n")


def html_entities(text: str, rng: Random) -> str:
    text = html.escape(text, quote=rng.random() < 0.7)
    return re.sub(r"(?m)^ +", lambda indent: "&nbsp;" * len(indent[0]), text)


def auto_links(text: str, rng: Random) -> str:
    """As Colab, VS Code and chat tools turn file names into links."""
    target = rng.choice(("https://localhost:8080/#", "http://{}/", "file://{}"))
    return re.sub(
        r"(?<![\w./\\:~-])[\w./~-]+\.py\b",
        lambda path: f"[{path[0]}]({target.format(path[0])})",
        text,
    )


def json_escape(text: str, rng: Random) -> str:
    if rng.random() < 0.25:
        return repr({"status": "failed", "error": text})
    return json.dumps(
        {"level": "error", "exc_info": text, "job": 7}, ensure_ascii=rng.random() < 0.5
    )


def ansi(text: str, rng: Random) -> str:
    """Colours as Python 3.13 and coloured loggers print them."""
    if rng.random() < 0.4:
        return _each_line(text, lambda _, line: f"\x1b[31m{line}\x1b[0m")
    text = re.sub(
        r'File (".*?"), line (\d+)', "File \x1b[35m\\1\x1b[0m, line \x1b[35m\\2\x1b[0m", text
    )
    return re.sub(r"(?m)^([\w.]+): (.*)", "\x1b[1;35m\\1\x1b[0m: \x1b[35m\\2\x1b[0m", text)


def ansi_without_escape(text: str, rng: Random) -> str:
    return ansi(text, rng).replace("\x1b", rng.choice(("", "", "\ufffd", "^[", "\u241b")))


def _clock(n: int) -> str:
    return f"14:{7 + n // 600 % 50:02}:{n // 10 % 60:02}"


_PREFIXES: tuple[Prefix, ...] = (
    lambda n: f"2024-05-02T{_clock(n)}.{n * 7919 % 10**7:07}Z ",
    lambda n: f"May  2 {_clock(n)} node7 worker[2210]: ",
    lambda n: f"Thu May  2 {_clock(n)} 2024[1,3]<stderr>:",
    lambda n: f"ERROR 05-02 {_clock(n)} [engine.py:389] ",
    lambda n: f"E0502 {_clock(n)}.{n * 7919 % 10**6:06} 140213 runner.py:77] ",
    lambda n: f"[2024-05-02 {_clock(n)},{n * 37 % 1000:03}] {{task.py:112}} INFO - ",
    lambda n: f"2024-05-02 {_clock(n)} | ERROR | stderr | ",
    lambda n: f"#14 {3 + n / 50:.3f} ",
    lambda n: f"[{n + 96}] ",
    lambda _: "[rank3]: ",
    lambda _: "(Worker_TP0 pid=4127) ",
    lambda _: "trainer-1  | ",
    lambda _: "10.0.3.17: ",
    lambda _: "remote: ",
)


def log_prefix(text: str, rng: Random) -> str:
    prefix = rng.choice(_PREFIXES)
    return _each_line(text, lambda n, line: prefix(n) + line)


def stacked_prefixes(text: str, rng: Random) -> str:
    prefixes = rng.sample(_PREFIXES, rng.choice((2, 3)))
    return _each_line(text, lambda n, line: "".join(each(n) for each in prefixes) + line)


def _shuffled_together(streams: list[list[str]], rng: Random) -> list[str]:
    turns = [n for n, stream in enumerate(streams) for _ in stream]
    rng.shuffle(turns)
    lines = [iter(stream) for stream in streams]
    return [next(lines[n]) for n in turns]


def interleave(text: str, rng: Random) -> str:
    """Several ranks print the same text at once, each with its own prefix."""
    label = rng.choice(("[rank{}]: ", "(Worker pid=90{}) ", "[1,{}]<stderr>:", "{}: ", "app-{} | "))
    streams = [
        [label.format(rank) + line for line in text.split("\n")]
        for rank in range(rng.choice((2, 3, 4)))
    ]
    return "\n".join(_shuffled_together(streams, rng))


def tear(text: str, rng: Random) -> str:
    """Two processes print the same text at once, with no prefix, and some line breaks come late."""
    lines = _shuffled_together([text.split("\n")] * 2, rng)
    torn: list[str] = []
    while lines:
        line = lines.pop(0)
        if lines and line.startswith("    ") and rng.random() < 0.2:
            line += lines.pop(0) + "\n"
        torn.append(line)
    return "\n".join(torn)


def progress_bar(text: str, rng: Random) -> str:
    bar = rng.choice(
        (
            " 37%|███▋      | 370/1000 [01:12<02:03,  5.11it/s]",
            "Epoch 2:  12%|#2        | 3/25 [00:04<00:30,  1.40s/it, loss=0.81]",
            " 14/200 [=>............................] - ETA: 41s - loss: 2.3011",
        )
    )
    return f"{bar}\r{bar}{text}"


def cut_head(text: str, rng: Random) -> str:
    """The paste starts anywhere before the last Python frame."""
    last = text.rfind("\n", 0, max(text.rfind('File "'), 0))
    return text[rng.randint(min(5, last), last) :] if last > 0 else text


def cut_tail(text: str, rng: Random) -> str:
    """The paste ends in the last line, past its first 120 characters."""
    last = text.rstrip().rfind("\n") + 1
    return text[: rng.randint(last + 120, max(last + 120, len(text)))]


_OCR_SLIPS = {"l": "1I", "0": "O", "1": "l", "_": " ", '"': "“”", ",": "，", ":": "："}


def ocr(text: str, rng: Random) -> str:
    """Indentation is lost, and about one in twelve look-alike characters is misread."""
    text = _each_line(text, lambda _, line: line.strip())
    return "".join(
        rng.choice(_OCR_SLIPS[char]) if char in _OCR_SLIPS and rng.random() < 0.08 else char
        for char in text
    )


def full_width(text: str, rng: Random) -> str:
    for narrow, wide in ((": ", "："), (":", "："), (", ", "，"), ("(", "（"), (")", "）")):
        text = text.replace(narrow, wide)
    return re.sub(r'"([^"\n]*)"', r"“\1”", text)


KINDS: dict[str, Damage] = {
    kind.__name__: kind
    for kind in (
        flatten,
        hard_wrap,
        double_space,
        markdown_eaten,
        block_quote,
        crlf,
        html_entities,
        auto_links,
        json_escape,
        ansi,
        ansi_without_escape,
        log_prefix,
        stacked_prefixes,
        interleave,
        tear,
        progress_bar,
        cut_head,
        cut_tail,
        ocr,
        full_width,
    )
}

LOSSY = frozenset({"markdown_eaten", "cut_head", "cut_tail", "ocr", "tear"})
"""The kinds that destroy some of the text, which no repair can bring back."""
