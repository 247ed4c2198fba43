"""`aggie` for the browser tests: every game has the same dice, and a tab fetches the page's files only once."""

from aggie.cli.main import main
from aggie.records import fair_dice
from aggie.server.guard import Guard

# With this one, quick games that seat a begins are over in few rolls.
DICE_SECRET = f"{295:064x}"
MAY_BE_KEPT = {b"cache-control": b"max-age=3600"}
guard = Guard.__call__


async def guard_that_lets_files_be_kept(self, scope, receive, send):
    async def send_for_keeping(message):
        if message["type"] == "http.response.start" and scope["path"].startswith("/static/"):
            message["headers"] = [(name, MAY_BE_KEPT.get(name, value)) for name, value in message["headers"]]
        await send(message)

    await guard(self, scope, receive, send_for_keeping)


if __name__ == "__main__":
    fair_dice.new_secret = lambda: DICE_SECRET
    Guard.__call__ = guard_that_lets_files_be_kept
    main()
