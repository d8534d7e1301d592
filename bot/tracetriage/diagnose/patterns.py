"""Compiling a signature's patterns, and refusing those that would cost too much to compile."""

import math
import re
from functools import lru_cache

import regex

MAX_LENGTH = 1000
MAX_COST = 20_000

# (?:ab){3,}   \d{4}   (?:a|b)+
_REPEAT = re.compile(r"(?P<group>\))?\{(?P<least>\d+)|(?P<plus>\)\+)")
# Verbose mode and comments could hide a repeat from the count; recursion has no bound on memory.
_UNSUPPORTED = re.compile(r"\(\?(?:[a-zA-Z01]*x|\#|R|[+-]?\d|&|P[>&])")
_GROUP_NAME = re.compile(r"\(\?P?<(\w+)>")


@lru_cache(maxsize=4096)
def compiled(pattern: str) -> regex.Pattern[str]:
    """The pattern, compiled on first use."""
    return regex.compile(pattern, regex.DOTALL)


def group_names(pattern: str) -> set[str]:
    """The captures of a pattern, without the cost of compiling it."""
    return set(_GROUP_NAME.findall(pattern))


def cost(pattern: str) -> int:
    """An upper bound on the compiled size. `regex` unrolls each repeat's minimum count."""
    size, factors = len(pattern), []
    for repeat in _REPEAT.finditer(pattern):
        least = int(repeat["least"] or 1)
        if repeat["group"] or repeat["plus"]:
            factors.append(least + 1)
        else:
            size += least
    return size * math.prod(factors)


def check(pattern: str) -> None:
    """Raise ValueError, saying why, unless the pattern is valid and cheap to compile."""
    if len(pattern) > MAX_LENGTH:
        raise ValueError(f"the pattern is longer than {MAX_LENGTH} characters")
    if _UNSUPPORTED.search(pattern):
        raise ValueError("verbose mode, comments and recursion are not supported in patterns")
    if cost(pattern) > MAX_COST:
        raise ValueError("the pattern's repeat counts are too large; use * or smaller counts")
    try:
        compiled(pattern)
    except Exception as error:  # Besides its own error, `regex` raises KeyError, RecursionError...
        raise ValueError(f"not a valid pattern: {error}") from error
