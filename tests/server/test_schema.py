"""Schemathesis sends what the OpenAPI schema allows, and what it does not, to a room of the test's own."""

import subprocess
import sys

import pytest

from tests.serving import Server

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


@pytest.fixture
def own_server(tmp_path, postgres):
    """PostgreSQL refuses every text and number that SQLite does, and more."""
    with Server(tmp_path, AGGIE_DATABASE=postgres.new_database()) as running:
        yield running


def test_no_request_gets_a_500_or_an_answer_that_the_schema_denies(own_server, tmp_path):
    table = own_server.table(settings={"hints": True})
    table.advance()
    (tmp_path / "schemathesis.toml").write_text(
        f"""
        headers = {{ Authorization = "Bearer {table.host}" }}
        [parameters]
        table_id = "{table.id}"
        room_id = "{table.room["id"]}"
        """
    )
    options = (
        f"--checks {CHECKS} --seed 1 --max-examples 8 --phases coverage,fuzzing --generation-database none"
    )
    schema = f"{own_server.url}/openapi.json"
    command = [sys.executable, "-m", "schemathesis.cli", "run", schema, *options.split()]
    # Deleting comes last, so that the other requests find something.
    for only in ("--exclude-method", "--include-method"):
        result = subprocess.run(
            [*command, only, "DELETE"], cwd=tmp_path, capture_output=True, text=True, timeout=300
        )
        assert result.returncode == 0, result.stdout + result.stderr
