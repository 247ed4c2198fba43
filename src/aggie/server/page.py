"""The page's one HTML document. It has the few sentences that are needed before any script has loaded."""

import html
from functools import cache
from pathlib import Path
from string import Template

from fastapi import Request
from fastapi.responses import HTMLResponse

from aggie.words.catalogue import languages, messages

WEB = Path(__file__).parent.parent / "web"


def page_for(request: Request, status: int = 200) -> HTMLResponse:
    # Browsers list their languages with the most wanted first.
    wishes = [
        wish.partition(";")[0].strip() for wish in request.headers.get("accept-language", "").split(",")
    ]
    codes = (code for wish in wishes for code in (wish, wish.partition("-")[0]))
    known = languages()
    language = next((code for code in codes if code in known), "en")
    return HTMLResponse(_page_in(language), status, {"Vary": "Accept-Language"})


@cache
def _page_in(language: str) -> str:
    sentences = {
        key.removeprefix("loading."): html.escape(text)
        for key, text in {**messages(), **messages(language)}.items()
        if key.startswith("loading.")
    }
    return Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(sentences, language=language)
