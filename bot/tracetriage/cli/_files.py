"""Reading the files that a command is given."""

from collections.abc import Iterable
from pathlib import Path

from tracetriage.diagnose import Library, builtin_library
from tracetriage.errors import InputError
from tracetriage.settings import DEFAULT_SETTINGS, Settings, parse_settings


def read_texts(paths: Iterable[Path]) -> dict[str, str]:
    """The text of each YAML file, by path. A folder stands for the YAML files in it."""
    files = [
        f for path in paths for f in (sorted(path.glob("*.y*ml")) if path.is_dir() else [path])
    ]
    try:
        return {str(file): file.read_text("utf-8-sig") for file in files}
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error
    except UnicodeError as error:
        raise InputError(f"a YAML file must be saved as UTF-8: {error}") from error


def library_with(paths: Iterable[Path]) -> Library:
    """The built-in library with a repository's own files, all of which must be valid."""
    library, errors = builtin_library().extended(read_texts(paths))
    if errors:
        raise InputError("\n".join(errors))
    return library


def settings_in(path: Path | None) -> Settings:
    """The settings in a file, or the defaults where none is given."""
    if path is None:
        return DEFAULT_SETTINGS
    if path.is_dir():
        raise InputError(f"{path}: is a folder, not a settings file")
    return parse_settings(read_texts([path])[str(path)], str(path))
