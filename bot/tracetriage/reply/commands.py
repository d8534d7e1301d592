"""The `/triage` commands in a comment: on lines of their own, outside quotes, code and HTML."""

import difflib
import re
import uuid
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from tracetriage.lazy import pattern

RUN = "run"
"""The name of a bare `/triage`."""
MISTYPED = "mistyped"
MAX_COMMANDS = 5

# /triage same #12
_CANDIDATE = pattern(r"[ \t]*/(?P<word>[A-Za-z]{5,7})(?:[ \t]+(?P<rest>.*))?")
_ISSUE = pattern(r"#?(?P<number>[1-9][0-9]{0,8})\.?")
_CONTAINER = pattern(
    "a|b|blockquote|code|dd|del|details|div|em|i|kbd|li|p|pre|q|s|samp|span|strong|su[bp]|summary"
    "|table|td|tt|var"
)


@dataclass(frozen=True, slots=True)
class Command:
    """One command, as it was understood."""

    line: str
    name: str
    argument: str = ""
    """The issue's number for `same`, the text for `learn`, and the likely usage if mistyped."""


def parse_commands(body: str, usages: Mapping[str, str]) -> tuple[Command, ...]:
    """The first few distinct commands, in order.

    `usages` are by name. One that ends in `#N` takes an issue, `TEXT` a text, and `[WHY]` a remark.
    """
    if "/t" not in body.lower():
        return ()
    lines = re.split(r"\r\n?|\n", body)
    candidates = {
        index: found
        for index, line in enumerate(lines)
        if (found := _CANDIDATE.fullmatch(line))
        and difflib.get_close_matches(found["word"].lower(), ["triage"], cutoff=0.8)
    }
    commands: dict[Command, None] = {}
    for index in _in_plain_text(lines, set(candidates)) if candidates else ():
        word, rest = candidates[index]["word"].lower(), (candidates[index]["rest"] or "").strip()
        takes_the_rest = usages.get(rest.lower(), "").endswith("TEXT")
        if takes_the_rest:
            rest = "\n".join([rest, *lines[index + 1 :]])
        commands[_understood(word, rest, usages)] = None
        if takes_the_rest or len(commands) == MAX_COMMANDS:
            break
    return tuple(commands)


def _understood(word: str, rest: str, usages: Mapping[str, str]) -> Command:
    line = f"/{word} {rest}".strip()
    name, argument = [*rest.split(maxsplit=1), "", ""][:2]
    name = name.lower().rstrip(".:,") or RUN
    if word != "triage" or name not in usages:
        close = difflib.get_close_matches(name[:20], usages, 1)
        return Command(line, MISTYPED, usages[close[0]] if close else "")
    takes = usages[name].rpartition(" ")[2]
    if takes == "#N" and (issue := _ISSUE.fullmatch(argument.removeprefix("as ").strip())):
        return Command(line, name, issue["number"])
    if takes == "TEXT" and argument:
        return Command(line, name, argument.strip())
    # Words that we do not expect may change the meaning.
    if takes in ("#N", "TEXT") or (argument and takes != "[WHY]"):
        return Command(line, MISTYPED, usages[name])
    return Command(line, name)


def _in_plain_text(lines: list[str], indexes: set[int]) -> Iterator[int]:
    """Those of the lines that render as ordinary text.

    The parser gives no positions within a paragraph, so each line is tagged and looked for.
    """
    tag = uuid.uuid4().hex
    tagged = (
        line.replace("/", f"/{tag}x{index}x", 1) if index in indexes else line
        for index, line in enumerate(lines)
    )
    elements, quotes = _OpenElements(), 0
    for block in MarkdownIt("commonmark").parse("\n".join(tagged)):
        quotes += block.nesting if block.tag == "blockquote" else 0
        for token in block.children or [block]:
            if token.type in ("html_block", "html_inline"):
                elements.feed(token.content)
            elif token.type == "text" and not quotes and not elements.depth:
                yield from map(int, re.findall(rf"{tag}x(\d+)x", token.content))


class _OpenElements(HTMLParser):
    """Markdown goes on inside `<details>` after a blank line, so its parser cannot tell us this."""

    depth = 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.depth += bool(_CONTAINER.fullmatch(tag))

    def handle_endtag(self, tag: str) -> None:
        self.depth = max(0, self.depth - bool(_CONTAINER.fullmatch(tag)))
