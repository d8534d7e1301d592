"""Holds requests, replies and webhooks to the official schemas that `.ci/github-schemas` fetches."""

import json
import re
from functools import cache
from pathlib import Path

import graphql
from jsonschema import Draft4Validator, Draft202012Validator, validators
from jsonschema.exceptions import best_match

FOLDER = Path(__file__).parents[2] / ".github-schemas"
ARE_FETCHED = (FOLDER / "stamp").is_file()


def _unless_null(keyword):
    def check(validator, expected, value, schema):
        if not (value is None and schema.get("nullable")):
            yield from Draft4Validator.VALIDATORS[keyword](validator, expected, value, schema)

    return check


# OpenAPI 3.0, which describes REST, is draft 4 with `nullable`. Webhooks are in 3.1.
_OpenApi30 = validators.extend(
    Draft4Validator,
    {each: _unless_null(each) for each in ("type", "enum", "allOf", "anyOf", "oneOf")},
)


@cache
def _description(name):
    description = json.loads((FOLDER / f"{name}.json").read_text())
    if name == "rest":
        # It has an installation's account be a user and an enterprise at once, which none is.
        account = description["components"]["schemas"]["installation"]["properties"]["account"]
        account["anyOf"] = account.pop("allOf")
    return description


@cache
def graphql_schema():
    # It deprecates some fields in a way that the newest specification forbids.
    text = (FOLDER / "schema.graphql").read_text(encoding="utf-8")
    return graphql.build_schema(text, assume_valid=True)


def query_faults(query):
    return [fault.message for fault in graphql.validate(graphql_schema(), graphql.parse(query))]


def request_faults(request, name="rest"):
    """What is wrong with an entry of the fake's request log, as sent."""
    if request.path == "/graphql":
        return _graphql_faults(request.body)
    if (operation := _operation(request, name)) is None:
        return [f"there is no {request.method} {request.path}"]
    parameters = (_resolved(name, each) for each in operation.get("parameters", ()))
    known = {each["name"]: each["schema"] for each in parameters if each["in"] == "query"}
    faults = [f"unknown parameter {key}" for key in request.query.keys() - known.keys()]
    for key in request.query.keys() & known.keys():
        text = request.query[key]
        is_number = known[key].get("type") == "integer" and text.isdecimal()
        faults += _faults(name, known[key], int(text) if is_number else text)
    expected = operation.get("requestBody", {})
    if request.body is not None and not expected:
        faults.append("it takes no body")
    elif request.body is not None or expected.get("required"):
        faults += _faults(name, expected["content"]["application/json"]["schema"], request.body)
    return faults


def reply_faults(request):
    """What is wrong with the reply that it got. GitHub leaves many errors undescribed."""
    if request.path == "/graphql":
        return []
    responses = _operation(request, "rest")["responses"]
    if str(request.status) not in responses:
        return [] if request.status >= 300 else [f"it is never answered with {request.status}"]
    content = _resolved("rest", responses[str(request.status)]).get("content", {})
    if "application/json" not in content:
        return [] if request.reply is None or request.status >= 300 else ["it has no body"]
    return _faults("rest", content["application/json"]["schema"], request.reply)


def webhook_faults(event, payload):
    key = f"{event}-{payload['action']}".replace("_", "-")
    if (hook := _description("webhooks")["webhooks"].get(key)) is None:
        return [f"there is no event {key}"]
    schema = hook["post"]["requestBody"]["content"]["application/json"]["schema"]
    return _faults("webhooks", schema, payload)


def _graphql_faults(body):
    operation = graphql.get_operation_ast(graphql.parse(body["query"]))
    declared = operation.variable_definitions or ()
    values = graphql.get_variable_values(graphql_schema(), declared, body["variables"])
    return query_faults(body["query"]) + ([*map(str, values)] if isinstance(values, list) else [])


def _operation(request, name):
    # The description leaves out that a repository can be addressed by its id.
    path = re.sub(r"^/repositories/\d+", "/repos/owner/repo", request.path)
    for pattern, operations in _routes(name):
        if pattern.fullmatch(path) and request.method.lower() in operations:
            return operations[request.method.lower()]
    return None


@cache
def _routes(name):
    """`/issues/comments` before `/issues/{number}`. A file's path and a ref may hold slashes."""
    paths = sorted(_description(name)["paths"].items(), key=lambda pair: pair[0].count("{"))
    return [
        (re.compile(re.sub(r"\{.+?\}", "[^/]+", re.sub(r"\{(path|ref)\}$", ".+", path))), methods)
        for path, methods in paths
    ]


def _resolved(name, node):
    if "$ref" not in node:
        return node
    kind, key = node["$ref"].split("/")[-2:]
    return _description(name)["components"][kind][key]


def _faults(name, schema, value):
    kind = Draft202012Validator if name == "webhooks" else _OpenApi30
    whole = {**schema, "components": _description(name)["components"]}
    validator = kind(whole, format_checker=kind.FORMAT_CHECKER)
    causes = (best_match([error]) for error in validator.iter_errors(value))
    return [f"{cause.json_path}: {cause.message[-200:]}" for cause in causes]
