"""YAML that people write, read into typed values, with errors that name the line."""

import re

import msgspec
import yaml

from tracetriage.errors import InputError
from tracetriage.lazy import pattern

MAX_CHARS = 256 * 1024
MAX_DEPTH = 20

# Expected `str`, got `array` - at `$.fix[0]`
_PATH_STEP = pattern(r"\.(?P<key>[^.\[]+)|\[(?P<index>\d+)\]")
_UNKNOWN_KEY = pattern(r"Object contains unknown field `(?P<key>.*)`", re.DOTALL)
_PLAIN_WORDS = {
    "Object contains unknown field": "unknown key",
    "Object missing required field": "missing key",
    "Invalid enum value": "unknown value",
    "Expected": "expected",
    "`str`": "text",
    "`array`": "a list",
    "`object`": "keys and values",
    "`bool`": "true or false",
    "`int`": "a whole number",
    "`null`": "nothing",
}
_PLAIN_SYNTAX = {
    "found character that cannot start any token": "indent with spaces, not tabs, and quote a "
    "value that starts with @, % or a backtick",
    "mapping values are not allowed in this context": "check the indentation, and quote a value "
    "that holds a colon",
}


def parse[T](text: str, type: type[T], name: str) -> T:
    """The document as a `type`. An empty document is an empty mapping."""
    node = compose(text, name)
    return msgspec.convert({}, type) if node is None else convert(node, type, name)


def compose(text: str, name: str, *, trusted: bool = False) -> yaml.Node | None:
    """The document's tree, which knows its lines, or None where it is empty."""
    try:
        if not trusted:
            _check_limits(text, name)
        node: yaml.Node | None = yaml.compose(text, Loader=yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = _PLAIN_SYNTAX.get(error.problem or "", error.problem)
        raise InputError(f"{name}, line {line}: not valid YAML: {problem}") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise InputError(f"{name}: not valid YAML: {str(error).splitlines()[0]}") from error
    return None if node is None or _is_null(node) else node


def convert[T](node: yaml.Node, type: type[T], name: str) -> T:
    """One node as a `type`."""
    try:
        return msgspec.convert(_value(node, name), type, strict=False)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `")
        path = path.rpartition("$")[2].rstrip("`")
        for step in _PATH_STEP.finditer(path):
            node = child(node, step["key"] or int(step["index"]))
        if unknown := _UNKNOWN_KEY.match(problem):
            node = next((key for key, _ in node.value if key.value == unknown["key"]), node)
        for jargon, plain in _PLAIN_WORDS.items():
            problem = problem.replace(jargon, plain)
        where = f"{path.lstrip('.')}: " if path else ""
        raise mistake(node, name, where + problem) from error


def child(node: yaml.Node, step: str | int) -> yaml.Node:
    """The value under a key or at an index, or `node` itself where there is none."""
    found: yaml.Node = node
    if isinstance(node, yaml.MappingNode):
        found = next((value for key, value in node.value if key.value == step), node)
    elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
        found = node.value[step]
    return found


def mistake(where: yaml.Node | yaml.Event, name: str, problem: str) -> InputError:
    """An error that points at a place in the file."""
    line = where.start_mark.line + 1 if where.start_mark else 1
    return InputError(f"{name}, line {line}: {' '.join(problem.split())}")


def _check_limits(text: str, name: str) -> None:
    """Aliases multiply a small file, and deep nesting overflows libyaml's stack."""
    if len(text) > MAX_CHARS:
        raise InputError(f"{name}: larger than the limit of {MAX_CHARS // 1024} KB")
    depth = 0
    for event in yaml.parse(text, Loader=yaml.CSafeLoader):
        if isinstance(event, yaml.AliasEvent):
            raise mistake(event, name, "YAML aliases are not supported; repeat the value")
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise mistake(event, name, f"nested deeper than {MAX_DEPTH} levels")


def _is_null(node: yaml.Node) -> bool:
    return node.tag == "tag:yaml.org,2002:null"


def _value(node: yaml.Node, name: str) -> object:
    """Numbers and dates stay text, so that an error code such as 0700 keeps its spelling."""
    if isinstance(node, yaml.ScalarNode):
        if node.tag == "tag:yaml.org,2002:bool":
            return node.value.lower() in {"true", "yes", "on"}
        return None if _is_null(node) else node.value
    if isinstance(node, yaml.SequenceNode):
        return [_value(item, name) for item in node.value]
    mapping: dict[str, object] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise mistake(key, name, "a key must be plain text; quote a value that starts with {")
        if key.value in mapping:
            raise mistake(key, name, f"key `{key.value}` is given twice")
        if not _is_null(value):
            mapping[key.value] = _value(value, name)
    return mapping
