from tests.api.hosting import hosted
from tests.serving import QUICK_MARBLES


async def test_a_watcher_gets_the_race_and_at_the_end_the_highlights(tmp_path):
    async with hosted(tmp_path) as api:
        seats = {"a": {"name": "Ann"}, "c": {"bot": "easy"}}
        made = await api.call("POST", "/tables", game="marbles", rules=QUICK_MARBLES, seats=seats)
        table = f"/tables/{made['id']}"
        assert await api.call("GET", f"{table}/highlights") == {"highlights": []}

        async def first_play(view):
            return view["plays"][0]["text"]

        await api.play_out(made["id"], made["tokens"]["a"], "a", first_play)
        view = await api.view_when(made["id"], lambda view: view["status"] == "finished")
        replay = await api.call("GET", f"{table}/replay")
        assert (len(replay["races"]), replay["races"][-1]) == (len(replay["positions"]), view["race"])
        assert view["race"]["ahead"] == view["winners"]
        versions = [one["version"] for one in (await api.call("GET", f"{table}/highlights"))["highlights"]]
        assert set(versions) <= {turn["version"] for turn in replay["turns"]}
        assert len(versions) >= 2 or len(replay["turns"]) < 10
