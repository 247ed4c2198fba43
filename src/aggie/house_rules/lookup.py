"""Find house rules by name: a game, a preset or a file."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from aggie.core.files import read_bytes
from aggie.core.reading import unknown
from aggie.games.registry import GAMES
from aggie.house_rules.files import MAX_RULE_FILE_BYTES, HouseRules, read_rule_file
from aggie.house_rules.settings import plain_word

_FOLDER = Path(__file__).parent / "presets"


@cache
def presets() -> Mapping[str, HouseRules]:
    """Game by game, each beginning with its standard rules."""
    found = {file.stem: read_rule_file(file.read_bytes()) for file in sorted(_FOLDER.glob("*.toml"))}
    return dict(sorted(found.items(), key=lambda item: (item[1].game, bool(item[1].given))))


def house_rules_named(name: str) -> HouseRules:
    """A game or a preset comes before a file of the same name."""
    word = plain_word(name).replace("_", "-")
    path = Path(name)
    if word in GAMES:
        return HouseRules(word, {})
    if word in presets():
        return presets()[word]
    if path.name == name and not path.suffix and not _exists(path):
        raise unknown("unknown_game", "game, preset or file", name, list(dict.fromkeys([*GAMES, *presets()])))
    return read_rule_file(read_bytes(path, MAX_RULE_FILE_BYTES))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
