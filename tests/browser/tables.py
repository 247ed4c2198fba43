"""Seats and positions that several tests sit down to."""

from tests.games.positions import marbles, temple
from tests.serving import QUICK_MARBLES, QUICK_TEMPLE

FOUR = {seat: {"name": name} for seat, name in zip("abcd", ("Ann", "Bo", "Cy", "Di"), strict=True)}
SIX = {seat: {"name": f"Grandmother {seat}"} for seat in "abcdef"}
AGAINST_A_BOT = {"a": {"name": "Ann"}, "c": {"bot": "medium"}}
AGAINST_BOTS = {"a": {"name": "Ann"}, **{seat: {"bot": "medium"} for seat in "bcd"}}
TEMPLE_NEAR_ITS_END = temple(a="1a2 start1 home home", **QUICK_TEMPLE)
GAMES_TO_PLAY = {"marbles": marbles(**QUICK_MARBLES), "temple": TEMPLE_NEAR_ITS_END}


def plan_from(position, seats):
    described = position.to_json()
    return {"game": described["game"], "rules": described["rules"], "seats": seats, "position": described}


def table_at(server, position, roll, **extras):
    """Ann has rolled."""
    seats = {seat: FOUR[seat] for seat in position.marbles}
    table = server.table(**plan_from(position, seats), real_dice=True, **extras)
    table.script(roll)
    return table
