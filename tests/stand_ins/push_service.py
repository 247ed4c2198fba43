"""A push service, with its subscribers' keys, so that it can read what it is sent."""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.serving import eventually


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return urlsafe_b64decode(text + "==")


class Received(NamedTuple):
    subscriber: str
    message: dict
    headers: dict
    server_key: str
    at: float


class PushService:
    """`answers` are given in turn, each a status, headers and any body, and then 201. They wait for `may_answer`."""

    def __init__(self):
        self.received = []
        self.answers = []
        self.faults = []
        self.may_answer = threading.Event()
        self.may_answer.set()
        self._subscribers = {}
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.service = self
        self._http.handle_error = lambda *_: None  # A server that is killed hangs up.
        self.origin = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=(0.05,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.may_answer.set()
        self._http.shutdown()
        self._http.server_close()
        assert self.faults == []

    def subscription(self, subscriber):
        key, auth = self._subscribers.setdefault(
            subscriber, (ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16))
        )
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(point), "auth": encoded(auth)}
        return {"endpoint": f"{self.origin}/{subscriber}", "expirationTime": None, "keys": keys}

    def wait_for(self, count):
        eventually(lambda: len(self.received) >= count)
        return self.received[count - 1]

    def take(self, subscriber, headers, body):
        key, auth = self._subscribers[subscriber]
        assert headers["Content-Encoding"] == "aes128gcm"
        assert int(headers["TTL"]) > 0
        message = json.loads(http_ece.decrypt(body, private_key=key, auth_secret=auth))
        self.received.append(
            Received(subscriber, message, headers, self._signer(headers["Authorization"]), time.time())
        )

    def _signer(self, authorization):
        """RFC 8292."""
        scheme, _, parameters = authorization.partition(" ")
        fields = dict(part.strip().split("=", 1) for part in parameters.split(","))
        header, claims, signature = fields["t"].split(".")
        halves = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(fields["k"]))
        key.verify(
            utils.encode_dss_signature(*halves), f"{header}.{claims}".encode(), ec.ECDSA(hashes.SHA256())
        )
        claims = json.loads(decoded(claims))
        assert (scheme, json.loads(decoded(header))["alg"], claims["aud"]) == ("vapid", "ES256", self.origin)
        assert 0 < claims["exp"] - time.time() <= 86_400
        assert claims["sub"].startswith(("mailto:", "https://"))
        return fields["k"]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server.service
        status, headers, *reason = service.answers.pop(0) if service.answers else (201, {})
        try:
            service.take(self.path[1:], self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        except Exception as fault:
            service.faults.append(repr(fault))
        service.may_answer.wait()
        self.send_response(status)
        body = "".join(reason).encode()
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        self.server.service.faults.append(f"GET {self.path}")

    def log_message(self, *_):
        pass
