"""Tell someone who has no terminal why the app did not start."""

import html
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from platformdirs import user_log_path
from starlette.requests import HTTPConnection

from aggie.api.preferences import language_of
from aggie.cli.browser import open_page
from aggie.words.catalogue import say

_SECONDS_FOR_A_BROWSER = 30
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<main style="font: 1.2rem/1.5 system-ui, sans-serif; max-width: 40rem; margin: 3rem auto; padding: 1rem">
<h1>{title}</h1>
<p lang="en" style="white-space: pre-wrap; overflow-wrap: anywhere">{reason}</p>
<p>{advice}</p>
<p>{kept}</p>
</main>
"""


def show_failure(reason: str) -> None:
    """The page is served, because Snap browsers cannot read a file of ours."""
    kept_in = _keep(reason)
    was_seen = threading.Event()

    class Page(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            page = _page(reason, kept_in, _language(self.headers.get("Accept-Language", "")))
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(page.encode(errors="replace"))
            was_seen.set()

        def log_message(self, *_: object) -> None:
            pass

    with suppress(OSError), ThreadingTCPServer(("127.0.0.1", 0), Page) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        if open_page(f"http://127.0.0.1:{server.server_address[1]}/"):
            was_seen.wait(_SECONDS_FOR_A_BROWSER)
        server.shutdown()


def _keep(reason: str) -> Path | None:
    try:
        file = user_log_path("aggie", appauthor=False, ensure_exists=True) / "last-failure.txt"
        file.write_text(f"{reason}\n", encoding="utf-8", errors="replace")
    except OSError:
        return None
    return file


def _language(accepted: str) -> str:
    headers = [(b"accept-language", accepted.encode())]
    return language_of(HTTPConnection({"type": "http", "headers": headers}))


def _page(reason: str, kept_in: Path | None, language: str) -> str:
    blanks = {
        "title": say("failure.title", language=language),
        "reason": reason,
        "advice": say("failure.advice", language=language),
        "kept": say("failure.kept", {"file": kept_in}, language) if kept_in else "",
    }
    return _PAGE.format(language=language, **{name: html.escape(text) for name, text in blanks.items()})
