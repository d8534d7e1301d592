"""Each repository: whether we may work in it, and whether its settings are valid."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from sqlalchemy import Engine

from tracetriage.config import Config
from tracetriage.doctor.verdict import Verdict, fault, ok, warning
from tracetriage.errors import InputError
from tracetriage.github.client import GitHub
from tracetriage.github.errors import Forbidden, Gone, Rejected
from tracetriage.model.github import Access, Permission
from tracetriage.model.issue import Repository
from tracetriage.store.engine import open_database
from tracetriage.store.repositories import save_repository
from tracetriage.triage import Profiles

_MOST = 20
_GRANT = "A fine-grained token needs Issues: write and Contents: read; a classic one, `repo`."


def check_repositories(gh: GitHub, config: Config, names: Sequence[str]) -> Iterator[Verdict]:
    if not names:
        return
    with ExitStack() as stack:
        # Settings are read by the very code that triage uses, into a database that is thrown away.
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        scratch = open_database(f"sqlite:///{folder}/scratch.db")
        stack.callback(scratch.dispose)
        for name in names[:_MOST]:
            try:
                yield from _check(gh, scratch, gh.find_repository(name))
            except InputError as error:
                yield fault(name, str(error), "Correct the name.")
            except (Gone, Forbidden) as error:
                remedy = "Install the App on it." if config.app else _GRANT
                yield fault(name, f"it cannot be read ({error})", f"Check the name. {remedy}")
    if len(names) > _MOST:
        remedy = "Name them: tracetriage doctor OWNER/REPO..."
        yield warning("Repositories", f"{len(names) - _MOST} more were not checked", remedy)


def _check(gh: GitHub, scratch: Engine, repository: Repository) -> Iterator[Verdict]:
    name, client = repository.full_name, gh.on(repository)
    yield from _check_access(repository, client.access(), gh.identity().login)
    try:
        client.history.numbers()
    except (Forbidden, Gone, Rejected) as error:
        remedy = "Allow the credentials to read issues through GraphQL."
        yield warning(name, f"its past issues cannot be loaded ({error})", remedy)
    with scratch.begin() as connection:
        save_repository(connection, repository)
    profiles = Profiles(scratch)
    profiles.refresh(repository.id, client.files)
    profile = profiles.get(repository.id)
    for problem in profile.errors:
        remedy = "Correct it on the default branch; `tracetriage config check` tests a checkout."
        yield fault(name, problem, _GRANT if "permission Contents" in problem else remedy)
    if not profile.errors:
        yield ok(name, f"its settings are valid (mode: {profile.settings.mode})")
    for sister in profile.settings.sister_repositories:
        if why := _why_unusable(gh, repository, sister):
            yield warning(name, f"its sister {sister} {why}", "Correct sister_repositories.")


def _check_access(repository: Repository, access: Access, login: str) -> Iterator[Verdict]:
    name = repository.full_name
    if access.is_archived:
        yield warning(name, "it is archived, so nothing can be written", "Unarchive it.")
    if not access.has_issues:
        yield warning(name, "its issues are switched off", "Switch them on in its settings.")
    if access.role is not None and access.role < Permission.WRITE:
        text = f"{login} may not create labels there, or ask who may give commands"
        yield fault(name, text, f"Give {login} the Write role.")
    enough = {"repo"} if repository.private else {"repo", "public_repo"}
    if access.scopes is not None and enough.isdisjoint(access.scopes):
        yield fault(name, "the token's scopes do not let it comment", _GRANT)


def _why_unusable(gh: GitHub, home: Repository, name: str) -> str | None:
    try:
        sister = gh.read_repository(name, home.installation_id)
    except Gone, Forbidden, InputError:
        return "cannot be read"
    if sister.private:
        return "is private, so is never searched"
    return None if sister.full_name.lower() == name.lower() else f"is now {sister.full_name}"
