"""Checks a set-up, and says how to mend what is wrong. It changes nothing, here or on GitHub."""

from collections.abc import Iterator, Sequence

from tracetriage.config import load_config
from tracetriage.doctor.access import check_access
from tracetriage.doctor.storage import check_data_folder, check_database, served_names
from tracetriage.doctor.verdict import Verdict, fault
from tracetriage.errors import InputError

__all__ = ["Verdict", "examine"]


def examine(names: Sequence[str] = ()) -> Iterator[Verdict]:
    """Of the repositories, those in `names` are checked, or else those that are served."""
    try:
        config = load_config()
    except InputError as error:
        yield fault("Environment", str(error), "Correct it: nothing can be checked until then.")
        return
    yield from check_data_folder(config)
    yield from check_database(config)
    if not names and config.token:
        names = (*config.repositories, *served_names(config))
    yield from check_access(config, list({name.lower(): name for name in names}.values()))
