"""A repository's settings and signatures: fetched from its default branch, stored and compiled."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import Engine, Row

from tracetriage.analysis import Context
from tracetriage.diagnose import builtin_library
from tracetriage.errors import InputError
from tracetriage.github.errors import Forbidden, Rejected, Transient
from tracetriage.github.files import Files
from tracetriage.reply.labels import OUR_LABELS
from tracetriage.settings import SETTINGS_PATH, SIGNATURES_FOLDER, Settings, parse_settings
from tracetriage.store.columns import now
from tracetriage.store.learned import Lesson, lessons_edition, load_lessons
from tracetriage.store.repositories import repository_row, update_repository
from tracetriage.triage.lessons import Taught, taught_by

REFRESH_AFTER = timedelta(seconds=60)

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Profile:
    """Everything that makes one repository's triage differ from another's."""

    settings: Settings
    context: Context
    taught: tuple[Taught, ...] = ()
    errors: tuple[str, ...] = ()
    """One for each file that could not be used."""
    is_unsettled: bool = False
    """Whether its settings have never been valid. We then do nothing unasked."""


class Profiles:
    """Compiles each repository's profile once for as long as the database holds the same one."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._compiled: dict[int, tuple[object, Profile]] = {}

    def get(self, repository_id: int) -> Profile:
        """As last fetched, with no request to GitHub. Unknown repositories get the defaults."""
        with self._engine.connect() as connection:
            row = repository_row(connection, repository_id)
            if row is None:
                self._compiled.pop(repository_id, None)
                return Profile(Settings(), Context())
            files = row.settings_text, row.settings_error, row.signature_files, row.signature_errors
            edition = row.full_name, files, lessons_edition(connection, repository_id)
            known = self._compiled.get(repository_id)
            if known and known[0] == edition:
                return known[1]
            profile = _compile(row, load_lessons(connection, repository_id))
        self._compiled[repository_id] = edition, profile
        return profile

    def refresh(self, repository_id: int, files: Files, *, force: bool = False) -> bool:
        """Fetch the files if it is time to, and say whether anything that we go by has changed."""
        with self._engine.connect() as connection:
            row = repository_row(connection, repository_id)
        if row is None:
            return False
        checked_at = row.settings_checked_at
        if checked_at and not force and now() - checked_at < REFRESH_AFTER:
            return False
        try:
            fetched = _fetch_settings(files, row) | _fetch_signatures(files, row)
        except Transient:
            if checked_at is None:
                raise
            return False
        with self._engine.begin() as connection:
            update_repository(connection, repository_id, settings_checked_at=now(), **fetched)
        for error in filter(None, [fetched["settings_error"], *fetched["signature_errors"]]):
            if error not in (row.settings_error, *row.signature_errors):
                logger.warning("%s: %s", row.full_name, error)
        before = row.settings_text or "", row.signature_files
        return before != (fetched["settings_text"] or "", fetched["signature_files"])


def _fetch_settings(files: Files, row: Row[Any]) -> dict[str, Any]:
    name, good = SETTINGS_PATH, row.settings_text
    try:
        text = files.text(name)
        if text is None:  # Ignoring a misnamed file would ignore its `mode: dry-run`.
            text = files.text(name := SETTINGS_PATH.replace(".yml", ".yaml"))
        if text is None:
            name = f"{row.full_name.partition('/')[0]}/.github: {SETTINGS_PATH}"
            text = _organisation_settings(files)
        parse_settings(text, name, OUR_LABELS)
    except InputError as error:
        return {"settings_text": good, "settings_error": str(error)}
    except Rejected as error:
        return {"settings_text": good, "settings_error": f"{name}: {error}"}
    except Forbidden:
        # Without that permission there are no settings, which is no reason to fall silent.
        problem = f"{name}: cannot be read without the permission Contents: read"
        return {"settings_text": good or "", "settings_error": problem}
    return {"settings_text": text, "settings_error": None}


def _organisation_settings(files: Files) -> str:
    try:
        return files.organisation_text(SETTINGS_PATH) or ""
    except Forbidden:
        return ""


def _fetch_signatures(files: Files, row: Row[Any]) -> dict[str, Any]:
    good: Mapping[str, str] = row.signature_files
    try:
        texts = files.folder(SIGNATURES_FOLDER)
    except (Forbidden, Rejected) as error:
        return {"signature_files": good, "signature_errors": [f"{SIGNATURES_FOLDER}: {error}"]}
    errors = [] if texts == good else builtin_library().extended(texts)[1]
    # A broken file may be the one that switches signatures off, so its last good text stays.
    broken = {name for name in texts if any(e.startswith((f"{name},", f"{name}:")) for e in errors)}
    kept = {name: good.get(name, "") if name in broken else text for name, text in texts.items()}
    return {"signature_files": kept, "signature_errors": errors}


def _compile(row: Row[Any], lessons: list[Lesson]) -> Profile:
    errors = list(filter(None, [row.settings_error, *row.signature_errors]))
    is_unsettled = row.settings_text is None and row.settings_error is not None
    try:
        settings = parse_settings(row.settings_text or "")
    except InputError as error:  # it was good under another version of tracetriage
        settings, is_unsettled = Settings(), True
        errors.append(str(error))
    saved = {f"saved/{each.id}": each.text or "" for each in lessons if each.kind == "signature"}
    library, problems = builtin_library().extended(row.signature_files)
    for name, text in saved.items():
        library, more = library.extended({name: text})
        problems += more
    taught = tuple(filter(None, map(taught_by, lessons)))
    if answers := [each.signature for each in taught if each.signature]:
        library = library.adding(answers)
    context = Context(library, row.full_name, settings.packages, settings.components)
    return Profile(settings, context, taught, (*dict.fromkeys(errors + problems),), is_unsettled)
