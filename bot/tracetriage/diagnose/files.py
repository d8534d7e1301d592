"""Reading, checking and writing files of signatures."""

from collections.abc import Iterable
from dataclasses import dataclass

import msgspec
import yaml

from tracetriage import yamlfile
from tracetriage.diagnose import patterns, requirements, templates
from tracetriage.diagnose.signature import Override, Signature

MAX_FILE_COST = 200_000


@dataclass(frozen=True, slots=True)
class SignatureFile:
    """The entries of one file, and the line on which each id stands."""

    signatures: tuple[Signature, ...]
    overrides: tuple[Override, ...]
    lines: dict[str, int]


def parse_signatures(text: str, name: str, *, trusted: bool = False) -> SignatureFile:
    """Read a file. Only a trusted one, which our tests check, is spared compiling its patterns."""
    root = yamlfile.compose(text, name, trusted=trusted)
    if root is not None and not isinstance(root, yaml.SequenceNode):
        raise yamlfile.mistake(root, name, "expected a list of entries, each starting with `- id:`")
    signatures, overrides, lines, cost = [], [], {}, 0
    for node in root.value if root else ():
        entry: Signature | Override
        if _is_override(node):
            overrides.append(entry := yamlfile.convert(node, Override, name))
        else:
            signatures.append(entry := yamlfile.convert(node, Signature, name))
            cost += 0 if trusted else _check(entry, node, name)
        if entry.id in lines:
            raise yamlfile.mistake(node, name, f"id `{entry.id}` is given twice")
        if cost > MAX_FILE_COST:
            raise yamlfile.mistake(node, name, "the file's patterns are too large in total")
        lines[entry.id] = node.start_mark.line + 1
    return SignatureFile(tuple(signatures), tuple(overrides), lines)


def dump_signatures(signatures: Iterable[Signature]) -> str:
    """YAML that `parse_signatures` reads back as the same signatures."""
    entries = msgspec.json.decode(msgspec.json.encode(list(signatures)))
    return yaml.dump(entries, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def file_schema() -> dict[str, object]:
    """The JSON Schema of a file, for editors."""
    entries, definitions = msgspec.json.schema_components([Signature, Override])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "tracetriage signatures",
        "type": "array",
        "items": {"anyOf": list(entries)},
        "$defs": definitions,
    }


def check_texts(signature: Signature) -> None:
    """Raise ValueError unless each text substitutes only what `when` is sure to capture."""
    captures: set[str] = set()
    for key, alternatives in signature.when.items():
        captures |= set.intersection(
            *(
                {requirements.capture_name(each)}
                if key == "version"
                else patterns.group_names(each)
                for each in alternatives
            )
        )
    for text in signature.texts():
        templates.check(text, captures)


def _is_override(node: yaml.Node) -> bool:
    return all(yamlfile.child(node, key) is node for key in ("when", "keywords", "examples"))


def _check(signature: Signature, node: yaml.Node, name: str) -> int:
    """Raise for a mistake that the types do not catch; otherwise, the cost of its patterns."""
    cost, place = 0, node
    try:
        if not any(key != "version" for key, _ in signature.when.items()):
            raise ValueError("`when` needs one of type, message, frame, source and log")
        if signature.role in ("cause", "wrapper") and not signature.cause:
            raise ValueError("missing key `cause`")
        check_texts(signature)
        for section, conditions in (("when", signature.when), ("unless", signature.unless)):
            for key, alternatives in conditions.items():
                for index, pattern in enumerate(alternatives):
                    place = yamlfile.child(yamlfile.child(node, section), key)
                    place = yamlfile.child(place, index)
                    (requirements if key == "version" else patterns).check(pattern)
                    cost += patterns.cost(pattern)
                    if cost > MAX_FILE_COST:
                        return cost
    except ValueError as error:
        raise yamlfile.mistake(place, name, f"{signature.id}: {error}") from error
    return cost


class _Dumper(yaml.SafeDumper):
    """Writes a trace as a block, the way an author would."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)
