"""Every JSON answer and message has a shape in the schema, and real ones have that shape."""

import json

import jsonschema_rs
import pytest

from aggie.api.app import Api
from tests.serving import PATIENCE, QUICK_TEMPLE

SCHEMA = Api().openapi()
SHAPES = SCHEMA["components"]["schemas"]
OPERATIONS = {
    f"{method} {path}": one for path, methods in SCHEMA["paths"].items() for method, one in methods.items()
}


def vague_parts(schema, seen):
    """Objects with no named or typed fields, and anything with no type at all."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return [] if name in seen else vague_parts(SHAPES[name], {*seen, name})
    inner = [*schema.get("anyOf", []), *schema.get("prefixItems", []), *schema.get("properties", {}).values()]
    inner += [
        schema[part] for part in ("items", "additionalProperties") if isinstance(schema.get(part), dict)
    ]
    if not inner and schema.get("type") in (None, "object", "array"):
        return [schema]
    return [vague for part in inner for vague in vague_parts(part, seen)]


def check(value, schema):
    jsonschema_rs.validate({**schema, "components": SCHEMA["components"]}, value)


def named(shape):
    return {"$ref": f"#/components/schemas/{shape}"}


def test_no_answer_or_message_is_vague():
    answers = [
        content["schema"]
        for operation in OPERATIONS.values()
        for status, response in operation["responses"].items()
        for media_type, content in response.get("content", {}).items()
        if "json" in media_type and status.startswith("2")
    ]
    assert len(answers) >= 29
    shapes = [*answers, named("TableMessage"), named("RoomMessage"), named("ErrorJson")]
    assert [vague for shape in shapes for vague in vague_parts(shape, set())] == []


def test_the_routes_that_need_a_token_say_so():
    assert SCHEMA["components"]["securitySchemes"]["bearer"]["scheme"] == "bearer"
    assert OPERATIONS["post /api/tables/{table_id}/actions"]["security"] == [{"bearer": []}]
    assert OPERATIONS["get /api/rooms/{room_id}"]["security"] == [{"bearer": []}, {}]
    assert "security" not in OPERATIONS["get /api/tables/{table_id}"]


def test_a_strange_kind_of_step_does_not_fit():
    step = {"text": "", "kind": "walk", "seat": "a", "from": "a0", "to": "a1"}
    step |= {"path": [], "pips": 1, "knocks": []}
    check(step, named("StepJson"))
    with pytest.raises(jsonschema_rs.ValidationError):
        check({**step, "kind": "stroll"}, named("StepJson"))


@pytest.mark.lengthy
@pytest.mark.parametrize("plan", [{}, {"game": "temple", "rules": QUICK_TEMPLE}], ids=["marbles", "temple"])
def test_sockets_and_lines_which_schemathesis_cannot_read_have_their_shapes(server, plan):
    table = server.table(seats={"a": {"name": "Ann"}, "c": {"bot": "medium"}}, first="a", **plan)
    table.in_room("POST", "/chat", table.host, text="Hello")
    table.act("resign", by="a")
    with server.socket(f"/tables/{table.id}/events") as socket:
        messages = [json.loads(socket.recv(PATIENCE))]
        while messages[-1]["event"]["kind"] != "end":
            messages.append(json.loads(socket.recv(PATIENCE)))
    for message in messages:
        check(message, named("TableMessage"))
    with table.room_socket() as socket:
        check(json.loads(socket.recv(PATIENCE)), named("RoomMessage"))
    for route, answer in (
        ("get /api/tables/{table_id}/review", server.http.get(f"{table.path}/review")),
        ("get /api/rooms/{room_id}/season", table.in_room("GET", "/season")),
    ):
        shape = OPERATIONS[route]["responses"]["200"]["content"][answer.headers["content-type"]]["schema"]
        for line in answer.text.splitlines():
            check(json.loads(line), shape)
