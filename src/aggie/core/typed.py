"""The TypedDict that every JSON shape is made from, so that pydantic can describe it in the schema."""

import sys

if sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    from typing_extensions import TypedDict  # pydantic refuses Python 3.11's own.

__all__ = ["TypedDict"]
