"""Where one line of a build's output ends, also when the line breaks are lost."""

from tracetriage.extract.formats.scanning import message_at
from tracetriage.lazy import pattern

NEXT_LINE = r"""
    \s(?: compilation\ terminated | \d{1,7}\ +\|\s | In\ file\ included\ from | -->\ | collect2
      | \S{1,300}?(?:(?::\d+)+|\(\d+(?:,\d+)?\)):\ (?:fatal\ )?(?:error|note|warning)\b
      | \S{1,300}:\ In\ (?:member\ )?function | \S{1,300}:\(\.text
      | \S{0,100}(?:\bld|clang|gcc|\+\+):\ (?:error|symbol|warning|cannot)
      | g?make(?:\[\d+\])?:\ | ninja:\ | \[\ *\d+%\] | \[[\d,]+\ ?/\ ?[\d,]+\]
      | \d+\ errors?\ (?:generated|detected)
      | (?:ERROR|DEBUG|INFO|FAILED|WARNING):\ | Target\ [/@] | error:\ command
      | Please\ submit\ a\ full
      | \[[^\]\n]{1,300}\.\w{1,5}proj\] )
"""
"""A verbose pattern of what builds print after an error."""
_NEXT_LINE = pattern(f"(?x){NEXT_LINE}")


def said_at(text: str, start: int) -> tuple[str, int]:
    """The rest of the line, and its end."""
    message, end = message_at(text, start, _NEXT_LINE)
    return message.removesuffix("**"), end
