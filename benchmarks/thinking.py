"""How long a bot takes at the table over a roll that has a choice. A table's first decision loads its tables."""

import statistics
import time

import aggie

TABLES = [("marbles", 2, 6), ("marbles", 6, 2), ("temple", 2, 2), ("temple", 4, 1)]


def main() -> None:
    for game, players, games in TABLES:
        times: dict[str, list[float]] = {"medium": [], "expert": []}
        for seed in range(games):
            position = aggie.new(game, players=players)
            dice = aggie.Dice(seed)
            while not position.winners:
                roll = dice.roll(position)
                play, *others = aggie.plays(position, roll)
                for level in times if others else ():
                    started = time.perf_counter()
                    play = aggie.Bot(level, seed).choose(position, roll)
                    times[level].append(1000 * (time.perf_counter() - started))
                position = play.after
        for level, taken in times.items():
            print(
                f"{game}, {players} players, {level}: mean {statistics.mean(taken):.1f} ms, worst {max(taken):.0f} ms"
            )


if __name__ == "__main__":
    main()
