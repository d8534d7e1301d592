"""What tells two failures apart when most of their words are the same."""

from collections.abc import Sequence

from tracetriage.lazy import pattern
from tracetriage.model.failure import Failure

_READ = 2000

# One name in a long sentence, on which everything else hangs.
_SUBJECT = pattern(
    r"""(?x)
      (?: has\ no\ (?:attribute|member\ named) | No\ module\ named | cannot\ import\ name
        | (?:local\ variable|\bname)(?=\ '\w+'\ (?:is\ not\ def|referenced|where)) | Unknown\ layer:
        | undefined\ (?:symbol:|reference\ to) | declaration\ of\ function | or\ namespace\ name
        | supported\ for\ op: | custom\ implementations: | Could\ not\ find(?=\ '\S+\.dll) )
      \ \W{0,3} (?P<name>\w[\w.:]*\w)
    | \b (?P<code>(?:CU[A-Z]{2,7}_(?:ERROR|STATUS))_(?!SUCCESS)\w+)
    | '(?P<kernel>\w+)'\ not\ yet\ implemented
    | (?<![\w.-]) (?P<header>[\w.-]{1,80}\.(?:h|hpp|cuh))\W{1,3}(?:No\ such\ file|file\ not\ found)
    """
)
# The interpreter or a memory checker words these alike whatever went wrong.
_STOCK_TYPES = {"SyntaxError", "UnicodeDecodeError", "JSONDecodeError", "RecursionError"}
_STOCK_TYPES |= {"AddressSanitizer", "Valgrind"}
_STOCK_WORDS = pattern(r"'NoneType' object|(?i:\w+ index out of range|Index was out)")


def subject(failures: Sequence[Failure]) -> str | None:
    """The name or the status code that the first of these is about."""
    for failure in failures:
        if found := _SUBJECT.search(failure.message, 0, _READ):
            return found[found.lastgroup or 0]
    return None


def is_stock(failure: Failure) -> bool:
    """Whether only the place where it was raised says which failure this is."""
    return failure.short_type in _STOCK_TYPES or bool(_STOCK_WORDS.match(failure.message))
