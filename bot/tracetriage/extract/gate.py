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
def _owners() -> dict[str, list[int]]:
    """For each trigger, the indexes of its formats."""
    owners: dict[str, list[int]] = {}
    for i, each in enumerate(all_formats()):
        for trigger in each.triggers:
            owners.setdefault(trigger, []).append(i)
    watch(*owners)
    return owners


def triggered(text: str) -> list[Format]:
    """The formats that have a trigger in `text`."""
    owners, every = _owners(), all_formats()
    found = owners.keys() & literals_in(text)
    return [every[i] for i in sorted({i for each in found for i in owners[each]})] if found else []
