import pytest

from aggie.rooms.documents import document_of, room_from
from aggie.rooms.issuing import Issuer
from aggie.rooms.planning import GamePlan, plan_game

DOCUMENT = document_of(plan_game(GamePlan(game="marbles"), None, None, Issuer()))


@pytest.mark.parametrize("wrong", [{"colours": 3}, {"title": [1]}, {"real_dice": {}}])
def test_a_set_up_of_the_wrong_shape_is_no_room(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        room_from("id", {**DOCUMENT, "setup": {**DOCUMENT["setup"], **wrong}})


def test_a_file_cannot_set_a_rooms_revision():
    assert room_from("id", {**DOCUMENT, "revision": 7}).revision == 0
