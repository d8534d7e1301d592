"""Which formats are worth running on a text."""

import importlib
import pkgutil
from functools import cache

from tracetriage.extract import formats
from tracetriage.extract.format import Format
from tracetriage.extract.literals import literals_in, watch


@cache
def all_formats() -> tuple[Format, ...]:
    """Every format, in order of module name."""
    modules = pkgutil.walk_packages(formats.__path__, f"{formats.__name__}.")
    found = (getattr(importlib.import_module(module.name), "FORMAT", None) for module in modules)
    return tuple(each for each in found if isinstance(each, Format))


@cache
def _triggers() -> frozenset[str]:
    return watch(*(trigger for each in all_formats() for trigger in each.triggers))


def triggered(text: str) -> list[Format]:
    """The formats that have a trigger in `text`."""
    found = _triggers() & literals_in(text)
    return [each for each in all_formats() if not found.isdisjoint(each.triggers)] if found else []
