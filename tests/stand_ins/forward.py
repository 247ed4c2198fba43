"""Passes bytes from one port of loopback to another and adds nothing, as `ssh -R` does."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


def _pipe(source, sink):
    with suppress(OSError):
        while data := source.recv(65_536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def forward_to(port):
    """Gives the forward's address."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as target:
                for end in (self.request, target):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=_pipe, args=(target, self.request), daemon=True).start()
                _pipe(self.request, target)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as forward:
        threading.Thread(target=forward.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{forward.server_address[1]}"
        finally:
            forward.shutdown()
