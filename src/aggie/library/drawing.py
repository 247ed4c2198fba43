"""Pictures of positions."""

from aggie.core.errors import IllegalPlayError, InvalidInputError
from aggie.core.plays import Play, replayed
from aggie.core.position import DRAWINGS, Position, rules_of
from aggie.core.reading import quote
from aggie.library.playing import as_position


def svg(position: Position | str, play: Play | None = None) -> str:
    """An SVG document of the position, with the way that one of its plays takes."""
    from aggie.printing.svg import to_svg  # Most programs never draw.

    position = as_position(position)
    rules = rules_of(position)
    if play is None:
        return to_svg(position)
    if not isinstance(play, Play):
        raise InvalidInputError("bad_play", f"Expected a Play from plays or find_play, not {quote(play)}.")
    if play.after.rules != rules or not _leads_on_from(position, play):
        raise IllegalPlayError("illegal_play", f"{quote(play.text)} is not a play from this position.")
    return to_svg(position, play)


def _leads_on_from(position: Position, play: Play) -> bool:
    try:
        return replayed(position, play.steps) == play.after.placing
    except ValueError:  # No marble stands where a step begins.
        return False


def _as_text(position: Position) -> str:
    from aggie.printing.text_board import text_board

    return text_board(position.rules, position.placing).plain


DRAWINGS.update(text=_as_text, svg=svg)
