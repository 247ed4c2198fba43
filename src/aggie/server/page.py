"""The page's one HTML document. It has the few sentences that are needed before any script has loaded."""

import html
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Template

from fastapi import Request
from fastapi.responses import HTMLResponse

from aggie.api.preferences import language_of
from aggie.words.catalogue import page_messages

WEB = Path(__file__).parent.parent / "web"
CONTENT_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'"


def page_for(request: Request, status: int = 200) -> HTMLResponse:
    return HTMLResponse(_page_in(language_of(request)), status, {"Vary": "Accept-Language"})


def loading_sentences(language: str) -> dict[str, str]:
    every = page_messages(language).items()
    return {key.removeprefix("loading."): text for key, text in every if key.startswith("loading.")}


def document(
    sentences: Mapping[str, str], *, language: str, static: str, manifest: str, head: str = ""
) -> str:
    """`static` is the address of the page's files, and `head` any further markup."""
    template = Template((WEB / "index.html").read_text(encoding="utf-8"))
    escaped = {name: html.escape(text) for name, text in sentences.items()}
    return template.substitute(escaped, language=language, static=static, manifest=manifest, head=head)


@cache
def _page_in(language: str) -> str:
    sentences = loading_sentences(language)
    return document(sentences, language=language, static="/static", manifest="/static/manifest.webmanifest")
