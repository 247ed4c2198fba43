"""A room's games added up. Mistakes are left out on purpose."""

from collections.abc import Iterable

from aggie.analysis.shapes import Review
from aggie.core.rules import Seat
from aggie.core.typed import TypedDict


class SeatTally(TypedDict):
    player: str
    name: str
    won: bool
    luck: float
    bumps_given: int
    bumps_taken: int


GameTally = dict[Seat, SeatTally]
"""What a season keeps of one game, for each seat that a person had."""


class PlayerSeason(TypedDict):
    """`luck` has a number for each game played."""

    id: str
    name: str
    won: int
    bumps_given: int
    bumps_taken: int
    luck: list[float]


class Season(TypedDict):
    players: list[PlayerSeason]


def tally_of(review: Review) -> GameTally:
    return {
        seat: {
            "player": account["player"],
            "name": account["name"],
            "won": seat in review["winners"],
            "luck": account["luck"],
            "bumps_given": account["bumps_given"],
            "bumps_taken": account["bumps_taken"],
        }
        for seat, account in review["seats"].items()
        if "player" in account
    }


def season(tallies: Iterable[GameTally]) -> Season:
    """Given the oldest game first."""
    players: dict[str, PlayerSeason] = {}
    for tally in tallies:
        for player in dict.fromkeys(seat["player"] for seat in tally.values()):
            seats = [seat for seat in tally.values() if seat["player"] == player]
            total = players.setdefault(
                player, PlayerSeason(id=player, name="", won=0, bumps_given=0, bumps_taken=0, luck=[])
            )
            total["name"] = seats[0]["name"]
            total["won"] += any(seat["won"] for seat in seats)
            total["bumps_given"] += sum(seat["bumps_given"] for seat in seats)
            total["bumps_taken"] += sum(seat["bumps_taken"] for seat in seats)
            total["luck"].append(sum(seat["luck"] for seat in seats))
    return {"players": list(players.values())}
