"""`aggie rules`: presets and rule files."""

import json
import sys

import typer

from aggie.cli.arguments import AsJson, Game, Rule, house_rules
from aggie.house_rules.files import to_toml
from aggie.house_rules.lookup import presets
from aggie.words.catalogue import say

app = typer.Typer(help="Look at presets and rule files.", no_args_is_help=True)


@app.command()
def show(game: Game, rule: Rule = None, as_json: AsJson = False) -> None:
    """Print the rules in full, as a rule file to save and edit."""
    house = house_rules(game, rule)
    # TOML is UTF-8, whatever the console's encoding.
    sys.stdout.buffer.write((json.dumps(house.to_json()) + "\n" if as_json else to_toml(house)).encode())


@app.command(name="list")
def list_presets() -> None:
    """List the presets."""
    for name, preset in presets().items():
        print(f"{name:15}{preset.game:9}{say(f'preset.{name}.about')}")
