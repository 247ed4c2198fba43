"""What a request's headers wish for."""

from starlette.requests import HTTPConnection

from aggie.words.catalogue import languages


def prefers_minimal(connection: HTTPConnection) -> bool:
    """RFC 7240's way to ask for a shorter answer."""
    return "return=minimal" in connection.headers.get("prefer", "")


def language_of(connection: HTTPConnection, chosen: str | None = None) -> str:
    """Browsers list their languages with the most wanted first."""
    wishes = [
        wish.partition(";")[0].strip() for wish in connection.headers.get("accept-language", "").split(",")
    ]
    codes = (code for wish in (chosen or "", *wishes) for code in (wish, wish.partition("-")[0]))
    known = languages()
    return next((code for code in codes if code in known), "en")
