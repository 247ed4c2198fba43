"""What to call whoever has a seat."""

from aggie.core.rules import COLOURS
from aggie.core.text import without_controls
from aggie.records.header import Occupant
from aggie.words.catalogue import say


def name_of(occupant: Occupant, colour: str, language: str = "en") -> str:
    """Anyone can write a record, so a name may hold codes that a terminal would obey, and a colour be any text."""
    if occupant.name:
        return without_controls(occupant.name)
    if occupant.player:
        return say(f"colour.{colour}", language=language) if colour in COLOURS else without_controls(colour)
    if occupant.bot:
        return say(f"bot.{colour}" if colour in COLOURS else "bot", language=language)
    return say("seat.open", language=language)
