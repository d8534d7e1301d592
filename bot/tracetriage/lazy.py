"""Patterns that cost nothing until they are used. Compiling all of ours would slow every start."""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._arguments = source, flags

    def __getattr__(self, name: str) -> Any:
        value = getattr(re.compile(*self._arguments), name)
        setattr(self, name, value)
        return value


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, but on first use.

    Call the result's own methods; functions such as `re.sub` do not accept it.
    """
    return cast("re.Pattern[str]", _LazyPattern(source, flags))
