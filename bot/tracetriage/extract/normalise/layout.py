"""What markdown and editors do to whole lines: block quotes and double spacing."""

from collections.abc import Iterator

from tracetriage.extract.literals import holds, watch
from tracetriage.extract.normalise.landmarks import has_frame
from tracetriage.extract.normalise.text import Text
from tracetriage.lazy import pattern

# Not the interpreter's prompt.
_QUOTE = pattern(r"\n {0,3}(?!>>> )(?:> ?(?!>> )|>)(?:> ?(?!>> ))*+")
_QUOTE_SIGNS = watch(*(f"\n{' ' * indent}>" for indent in range(4)))
_RANK = pattern(r"\[rank\d{1,6}\]:")
_FUSED = pattern(r"\[rank\d{1,6}\]:(?! ?\[rank)(?:[^\n\[]++|\[(?!rank))*+\[rank[^\n]*+")
_RANK_SIGNS = watch("[rank")
# A blank line that was itself doubled leaves three.
_DOUBLE_SPACED = pattern(r"\n\n(?:[^\n]++\n\n(?:\n\n)?+){2,}+")
_PADDING = pattern(r"   (?<!    ) *+(?=\n)")
_PADDING_SIGNS = watch(" " * 20 + "\n")
_DOUBLED_BREAK = pattern(r"\n\n")
_ERROR_LINE = pattern(r"[\w.]{1,200}+(?::\ |\Z)(?<![A-Z]: )")


def unpad(text: Text) -> Text:
    """The spaces with which a terminal filled each line to its width go."""
    return text.sub(_PADDING, "") if holds(text.text, _PADDING_SIGNS) else text


def unquote(text: Text) -> Text:
    """The marks of a block quote go."""
    if not holds(text.text, _QUOTE_SIGNS) and not text.text.startswith(">"):
        return text
    # The search is for a line break, which is fast, so the first line is given one.
    marks = [(mark.start(), mark.end() - 1) for mark in _QUOTE.finditer("\n" + text.text)]
    edits = []
    for i, (start, end) in enumerate(marks):
        follows = i > 0 and text.text.find("\n", marks[i - 1][1]) == start - 1
        leads = i + 1 < len(marks) and text.text.find("\n", end) == marks[i + 1][0] - 1
        # Alone and before indented code, it is pytest's pointer to the failing line.
        if follows or leads or not text.text.startswith("  ", end):
            edits.append((start, end, ""))
    return text.edited(edits)


def unfuse(text: Text) -> Text:
    """Where lines from several ranks ran together, each rank's tag starts a line again."""
    if not holds(text.text, _RANK_SIGNS):
        return text
    return text.edited(
        (tag.start(), tag.start(), "\n")
        for line in _FUSED.finditer(text.text)
        for tag in _RANK.finditer(text.text, line.start() + 1, line.end())
    )


def single_space(text: Text) -> Text:
    """Where a trace has a blank line after every line, those go."""
    return text.edited(_doubled_breaks(text.text))


def _doubled_breaks(text: str) -> Iterator[tuple[int, int, str]]:
    for run in _DOUBLE_SPACED.finditer(text):
        if has_frame(text, run.start(), run.end()):
            for doubled in _DOUBLED_BREAK.finditer(text, run.start(), run.end()):
                if not _ends_a_trace(text, doubled.start()):
                    yield doubled.start(), doubled.end(), "\n"


def _ends_a_trace(text: str, at: int) -> bool:
    """Whether the blank line at `at` is all that parts an error line from the reporter's words."""
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return bool(_ERROR_LINE.match(line)) and not line.endswith(":") and text[at + 2 : at + 3] > " "
