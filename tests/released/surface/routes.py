"""The routes of /openapi.json, and the pages."""

import re

from tests.released.surface import REQUIRED


def routes(server):
    document = server.http.get("/openapi.json").json()
    return {
        f"{method.upper()} {without_names(path)}": _operation(operation, document)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    }


def without_names(path):
    """What a path calls its blanks is nothing to a caller."""
    return re.sub(r"{\w+}", "{}", path)


def pages(server):
    table = server.table()
    paths = ["/", "/new/marbles", "/learn/marbles", "/referee/marbles", "/replay"]
    paths += ["/t/{table}", "/replay/{table}", "/r/{room}", "/r/{room}/tv", "/t/missing"]
    found = {}
    for path in paths:
        response = server.http.get(path.format(table=table.id, room=table.room["id"]))
        found[path] = f"{response.status_code} {media_type(response)}"
    return found


def media_type(response):
    return response.headers.get("content-type", "").partition(";")[0]


def _operation(operation, document):
    parameters = [_resolved(parameter, document) for parameter in operation.get("parameters", [])]
    named = {f"{one['in']} {one['name']}": one for one in parameters if one["in"] != "path"}
    body = _resolved(operation.get("requestBody", {}), document)
    required = [name for name, parameter in named.items() if parameter.get("required")]
    if body.get("required"):
        required.append("a body")
    return {
        REQUIRED: required,
        "parameters": {name: _accepted(parameter["schema"], document) for name, parameter in named.items()},
        "body": {
            kind: _accepted(content.get("schema", {}), document)
            for kind, content in body.get("content", {}).items()
        },
        "success": {
            status: {kind: {} for kind in _resolved(response, document).get("content", {})}
            for status, response in operation["responses"].items()
            if status.startswith("2")
        },
    }


def _accepted(schema, document):
    """Each type that a schema takes, with its fields, items or values, and the default."""
    schema = _resolved(schema, document)
    accepted = {}
    for alternative in schema.get("anyOf", schema.get("oneOf", [])):
        accepted |= _accepted(alternative, document)
    if "type" in schema:
        accepted[schema["type"]] = _contents(schema, document)
    if schema.get("default") not in (None, [], {}):
        accepted["default"] = schema["default"]
    return accepted


def _contents(schema, document):
    contents = {name: _accepted(field, document) for name, field in schema.get("properties", {}).items()}
    if contents:
        contents[REQUIRED] = schema.get("required", [])
    for part in ("items", "additionalProperties"):
        if isinstance(schema.get(part), dict) and (accepted := _accepted(schema[part], document)):
            contents[f"({part})"] = accepted
    return contents | {str(value): {} for value in schema.get("enum", [])}


def _resolved(node, document):
    if "$ref" not in node:
        return node
    target = document
    for name in node["$ref"].split("/")[1:]:
        target = target[name]
    beside = {name: value for name, value in node.items() if name != "$ref"}
    return _resolved(target | beside, document)
