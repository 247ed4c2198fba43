"""Ids, keys and their hashes."""

import hashlib
import json
import re
import secrets

ID_DIGITS = 20


def new_id() -> str:
    """Unguessable, because an id lets its holder watch."""
    return secrets.token_hex(ID_DIGITS // 2)


def is_id(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{ID_DIGITS}}}", text) is not None


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hashed(key: str) -> str:
    """Keys are long and random, so a plain hash is enough to keep them out of the database."""
    return hashlib.sha256(key.encode()).hexdigest()


def key_from(*parts: str) -> str:
    """The same key for the same parts, so that a repeated request can be given it again. One must be secret."""
    return hashed(json.dumps(parts))[:48]
