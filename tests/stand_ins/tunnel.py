"""A folder of stand-in tunnel programs. As a server's whole PATH, it keeps any real one out of reach."""

import json
import socket
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psutil
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from aggie.server.tunnel_programs import PROGRAMS
from tests.processes import AGGIE
from tests.serving import Server, client, eventually, is_running

PROGRAM = Path(__file__).with_name("tunnel_program.py")
RESOLVING_AT_ONCE = {
    "aggie.server.tunnel_programs.PROGRAMS": {
        name: replace(program, seconds_to_resolve=0) for name, program in PROGRAMS.items()
    }
}
# On a Mac, Aggie would find the real Tailscale outside PATH.
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="the stand-in tunnels are for Linux")


def certificate_with_key():
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=stand-in")
    now = datetime.now(UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return builder.sign(key, hashes.SHA256()).public_bytes(pem) + secret


class Tunnels:
    def __init__(self, folder):
        self.folder = folder / "tunnels"
        self.folder.mkdir()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        (self.folder / "port").write_text(str(self.port))
        (self.folder / "certificate.pem").write_bytes(certificate_with_key())

    def install(self, *names):
        for name in names:
            file = self.folder / name
            file.write_text(
                f'#!/bin/sh\nexec "{sys.executable}" -S "{PROGRAM}" "{self.folder}" {name} "$@"\n'
            )
            file.chmod(0o755)
        return self

    def aggie(self, *arguments, command=AGGIE, patches=(), **environment):
        environment |= {"PATH": str(self.folder), "BROWSER": "/bin/true"}
        return Server(
            self.folder.parent, (*command, *arguments), RESOLVING_AT_ONCE | dict(patches), **environment
        )

    @property
    def running(self):
        return json.loads((self.folder / "running").read_text())

    @property
    def url(self):
        return f"https://{self.running['host']}"

    def is_alive(self):
        return is_running(self.running["pid"])

    def kill(self):
        psutil.Process(self.running["pid"]).kill()

    def say(self, line):
        (self.folder / "draft").write_text(line)
        (self.folder / "draft").rename(self.folder / "say")

    def visitor(self, **headers):
        return client(f"https://127.0.0.1:{self.port}", **{"Host": self.running["host"], **headers})


def door_when(server, state):
    def look():
        door = server.http.get("/api/door").json()
        return door["tunnel"]["state"] == state and door

    return eventually(look)
