import math
from collections import Counter
from itertools import combinations, product

import pytest

import aggie
from aggie.games.registry import GAMES

HOLE_RADIUS = 0.4
BOARDS = [
    *(
        ("marbles", {"players": arms, "side": side, "tip": tip, "marbles": count})
        for arms, side, tip, count in product((4, 6), (3, 4, 5, 6), (3, 5), (2, 3, 4, 5))
        if count <= side + (tip - 3) // 2
    ),
    *(("temple", {"width": w, "levels": levels}) for w in range(8, 17, 2) for levels in range(2, w // 2 + 1)),
]


def layout(game, **rules):
    return GAMES[game].presentation.layout(aggie.new(game, **rules).rules)


def depth_inside(slab, point):
    x, y = (abs(part) - (slab.reach - slab.corner) for part in point)
    return slab.corner - math.hypot(max(x, 0), max(y, 0)) - min(max(x, y), 0)


def test_the_default_marbles_board_has_89_holes():
    kinds = Counter(spot.kind for spot in layout("marbles").spots)
    assert kinds == {"track": 48, "starter": 4, "star": 4, "centre": 1, "home": 16, "base": 16}


def test_the_default_temple_has_176_holes():
    assert len(layout("temple").spots) == 176


@pytest.mark.parametrize(("game", "rules"), BOARDS, ids=str)
def test_holes_keep_apart_and_on_the_wood(game, rules):
    board = layout(game, **rules)
    points = [spot.at for spot in board.spots]
    assert min(math.dist(*pair) for pair in combinations(points, 2)) >= 0.95
    assert min(depth_inside(board.slabs[0], point) for point in points) >= HOLE_RADIUS


def test_marbles_run_clockwise_from_the_bottom_left():
    at = {spot.hole: spot.at for spot in layout("marbles").spots if spot.seat in (None, "a")}
    holes = ("a0", "a5", "a10", "b0", "d12", "home4", "centre")
    assert [at[hole] for hole in holes] == [(-2, 7), (-2, 2), (-7, 2), (-7, -2), (0, 7), (0, 3), (0, 0)]


def test_the_temple_runs_counter_clockwise_and_climbs_straight_inward():
    at = {spot.hole: spot.at for spot in layout("temple").spots if spot.seat in (None, "a")}
    assert [at[hole] for hole in ("1a0", "1b0", "1c0")] == [(-5.5, 5.5), (5.5, 5.5), (5.5, -5.5)]
    assert {at[hole][0] for hole in ("start2", "1a5", "2a4", "6a0")} == {-0.5}
