"""Files as people save, join, cut and damage them."""

import asyncio
import json
import tracemalloc

import pytest

from aggie.core.errors import InvalidInputError
from aggie.saved_games.reading import SavedFile
from tests.saved_games.carrying import browsers, contents, evening, opened, play, saved
from tests.serving import TWO_PEOPLE


@pytest.fixture(scope="module")
def text():
    """Of two rooms with two games each."""
    texts = []

    async def write():
        async with browsers(1) as (client,):
            for _ in range(2):
                path, _, made = await evening(client)
                await client.call("PATCH", path, made["room"]["host_token"], name="Chez Mémé")
            texts.append((await saved(client)).decode())

    asyncio.run(write())
    return texts[0]


async def what_opens(file):
    """The outcome, and how many games each room has."""
    async with browsers(1) as (client,):
        outcome = await opened(client, file)
        rooms = [
            await client.call("GET", f"/rooms/{one}")
            for one in await client.services.platform.store.rooms_of(None, 9)
        ]
    assert all(room["name"] == "Chez Mémé" for room in rooms)
    short_of_a_game = [room for room in rooms if len(room["games"]) < 2]
    assert outcome.pop("incomplete", []) == [["Ann", "Cy"] for _ in short_of_a_game]
    return outcome, sorted(len(room["games"]) for room in rooms)


def rewritten(text, **options):
    return "".join(json.dumps(json.loads(line), **options) + "\n" for line in text.splitlines())


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: ("\ufeff" + text.replace("\n", "\r\n\r\n")).encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16-be"),
        lambda text: text.encode("cp1252") + b"\x1a",
        lambda text: rewritten(text, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode(),
    ],
)
async def test_a_file_that_was_saved_again_reads_like_a_clean_one(text, resaved):
    assert await what_opens(resaved(text)) == ({"added": 2}, [2, 2])


async def test_two_files_that_were_joined_are_both_read(text):
    both = text.encode("utf-8-sig") * 2
    assert await what_opens(both) == ({"added": 2, "known": 2}, [2, 2])


async def test_a_cut_last_line_costs_nothing(text):
    assert await what_opens(text[:-80].encode()) == ({"added": 2, "cut_short": True}, [2, 2])


async def test_a_file_that_stops_in_a_game_keeps_all_before_it(text):
    cut = "".join(text.splitlines(keepends=True)[:-3])
    assert await what_opens(cut.encode()) == ({"added": 2, "cut_short": True}, [1, 2])


@pytest.mark.parametrize(
    ("old", "new", "games"),
    [
        ('{"room"', '{"roon"', [2]),
        ('{"room"', '"room"', [2]),
        ('"document"', '"docunent"', [2]),
        ('"locked"', '"looked"', [2]),
        ('{"table"', '{"tabla"', [1, 2]),
        ('"aggie-record"', '"aggie-recort"', [1, 2]),
        ('"kind": "roll"', '"kind": "rol"', [1, 2]),
        ('"kind": "end"', '"kind": "e\udcffd"', [1, 2]),
    ],
)
@pytest.mark.parametrize("find", [str.index, str.rindex])
async def test_a_changed_letter_costs_only_its_own_game_or_room_and_its_line_is_named(
    text, old, new, games, find
):
    place = find(text, old)
    file = (text[:place] + new + text[place + len(old) :]).encode(errors="surrogateescape")
    line = text.count("\n", 0, place) + 1
    assert await what_opens(file) == ({"added": len(games), "damaged": [line]}, games)


async def test_the_whole_file_makes_good_what_a_damaged_one_left_out():
    async with browsers(2) as (one, other):
        path, *_ = await evening(one)
        file = await saved(one)
        await opened(other, file.replace(b'"kind": "roll"', b'"kind": "rol"', 1))
        assert await opened(other, file) == {"updated": 1}
        assert await contents(other, path) == await contents(one, path)


async def test_reading_takes_a_small_part_of_the_files_size():
    async with browsers(1) as (client,):
        made = await client.call("POST", "/tables", game="marbles", rules={"players": 2}, seats=TWO_PEOPLE)
        await play(client, made["id"], made["tokens"].get, actions=100)
        file = await saved(client) * 60
    tracemalloc.start()
    try:
        reader = SavedFile(file)
        while reader.read_on(100) < 1:
            pass
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(reader.rooms) == 60
    assert peak < len(file)


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b"", "not_saved_games"),
        (b"[1]", "not_saved_games"),
        (b"\xff\xfe\0", "not_saved_games"),
        (b'{"format": "aggie-record"}', "only_a_record"),
        (b'{"format": "aggie-saved-games", "format_version": 3}', "newer_saved_games"),
    ],
)
async def test_another_kind_of_file_is_refused_by_name(file, code):
    async with browsers(1) as (client,):
        with pytest.raises(InvalidInputError) as refused:
            await opened(client, file)
    assert refused.value.code == code
