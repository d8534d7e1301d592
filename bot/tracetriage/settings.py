"""A repository's settings, from `.github/tracetriage.yml`. Every key is optional."""

import difflib
import re
from collections.abc import Collection
from typing import Annotated, Literal, get_args

import yaml
from msgspec import Meta, Struct

from tracetriage import yamlfile
from tracetriage.model.analysis import Confidence

SETTINGS_PATH = ".github/tracetriage.yml"
SIGNATURES_FOLDER = ".github/tracetriage"

Mode = Literal["comment", "labels-only", "dry-run"]
Quiet = Literal["maintainer-issues", "feature-requests", "after-maintainer-reply"]
_Label = Annotated[str, Meta(min_length=1, max_length=50)]
_Name = Annotated[str, Meta(min_length=1, max_length=200)]
_Language = Literal["auto", "en", "zh"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a repository's maintainers chose."""

    mode: Mode = "comment"
    language: _Language = "auto"
    min_confidence: Confidence = "medium"
    labels: dict[str, _Label | bool] = {}
    """The repository's name for each of our labels, or false for one that it does not want."""
    create_labels: bool = True
    ignore_authors: tuple[_Name, ...] = ()
    ignore_labels: tuple[_Label, ...] = ()
    keep_quiet: tuple[Quiet, ...] = (
        "maintainer-issues",
        "feature-requests",
        "after-maintainer-reply",
    )
    max_issues_per_hour: Annotated[int, Meta(ge=1)] = 10
    """Of one author, that get an answer unasked."""
    footer: Annotated[str, Meta(max_length=1000)] = ""
    sister_repositories: Annotated[tuple[str, ...], Meta(max_length=10)] = ()
    packages: tuple[_Name, ...] = ()
    """The repository's own packages and native namespaces."""
    components: dict[_Name, _Label] = {}
    """Labels, by path or namespace."""


DEFAULT_SETTINGS = Settings()


def parse_settings(
    text: str, name: str = SETTINGS_PATH, our_labels: Collection[str] | None = None
) -> Settings:
    """Raise InputError, with the line, for a mistake. `labels` may map only `our_labels`."""
    # Text copied from a web page has no-break spaces, which no label or key does.
    root = yamlfile.compose(text.replace("\xa0", " "), name)
    if root is None:
        return DEFAULT_SETTINGS
    _check_keys(root, Settings.__struct_fields__, name, "unknown key")
    if our_labels is not None and (labels := yamlfile.child(root, "labels")) is not root:
        _check_keys(labels, our_labels, name, "unknown label")
    for key, choices in (("mode", Mode), ("language", _Language), ("min_confidence", Confidence)):
        _check_choice(yamlfile.child(root, key), get_args(choices), name, f"{key}: unknown value")
    for item in _items(root, "keep_quiet"):
        _check_choice(item, get_args(Quiet), name, "keep_quiet: unknown value")
    for item in _items(root, "sister_repositories"):
        if not re.fullmatch(r"[\w.-]+/[\w.-]+", str(item.value)):
            raise yamlfile.mistake(item, name, "sister_repositories: expected OWNER/REPO")
    return yamlfile.convert(root, Settings, name)


def _items(root: yaml.Node, key: str) -> list[yaml.Node]:
    node = yamlfile.child(root, key)
    return list(node.value) if isinstance(node, yaml.SequenceNode) else []


def _check_keys(node: yaml.Node, known: Collection[str], name: str, problem: str) -> None:
    for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
        _check_choice(key, known, name, problem)


def _check_choice(node: yaml.Node, known: Collection[str], name: str, problem: str) -> None:
    """The types would catch these too, but could not say what to write instead."""
    if isinstance(node, yaml.ScalarNode) and node.value and node.value not in known:
        close = difflib.get_close_matches(node.value[:100], known, 1, cutoff=0.7)
        hint = f"did you mean `{close[0]}`?" if close else f"use one of {', '.join(known)}"
        raise yamlfile.mistake(node, name, f"{problem} `{node.value[:100]}`; {hint}")
