"""Each version of the file of saved games. In version 2, a game has been moved and an extra roll claimed."""

import json

import pytest

from aggie.records.verify import verify
from tests.released import FOLDER
from tests.saved_games.carrying import browsers, contents, opened, play, record_of


@pytest.mark.parametrize("release", sorted(FOLDER.glob("browser-*")), ids=lambda path: path.name)
async def test_a_file_opens_whole_and_its_game_goes_on(release):
    expected = json.loads((release / "contents.json").read_bytes())
    async with browsers(1) as (browser,):
        assert await opened(browser, (release / "games.jsonl").read_bytes()) == {"added": 1}
        room, records = await contents(browser, f"/rooms/{expected['room']}")
        assert [[one["name"], one["played"], one["won"]] for one in room["players"]] == expected["score"]
        # The unfinished game gains an entry for its new dice.
        assert all(now.startswith(then) for now, then in zip(records, expected["records"], strict=True))
        await play(browser, room["table"])
        assert verify(await record_of(browser, room["table"])).state.status == "finished"
