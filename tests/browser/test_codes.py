"""Getting in by a short code, and what is said to someone who cannot."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, PLAIN_HTTP_HOST
from tests.serving import ONE_OPEN_SEAT


def type_code(device, code):
    device.control("code").fill(code)
    device.press("use-code")


def test_the_code_on_a_tv_seats_a_phone_in_three_taps_and_a_name(screen, server):
    table = server.table(seats=ONE_OPEN_SEAT)
    address = f"{PLAIN_HTTP_HOST}:{server.port}"
    tv, ann, phone = screen(f"http://{address}"), screen(f"http://{address}"), screen(**PHONE)
    tv.page.goto(f"/r/{table.room['id']}/tv#invite={table.room['invitation']}")
    tv.shows(".tv-code", f"At {address}, choose “Join a game”")
    code = tv.page.locator(".short-code").inner_text()
    ann.sit(table, "a").shows(".actions .short-code", code)
    ann.press("invite")
    ann.shows("dialog .short-code", code)

    phone.page.goto("/")
    phone.press("join-a-game")
    phone.page.keyboard.type(f"{code[:3]} {code[3:]}".lower())
    phone.press("use-code")
    phone.control("name").fill("Cy")
    phone.press("join")
    phone.waits_until(lambda: table.view()["seats"]["c"].get("name") == "Cy")


def test_a_wrong_code_a_locked_room_and_an_old_invitation_say_so_and_ask_no_name(screen, server):
    table = server.table(seats=ONE_OPEN_SEAT)
    code = table.in_room("POST", "/code", table.host).json()["code"]
    table.in_room("PATCH", token=table.host, locked=True)
    phone = screen(**PHONE)
    phone.expects_failed_requests = True
    phone.page.goto("/")
    phone.press("join-a-game")
    type_code(phone, "XXXXXX")
    phone.shows("dialog", "No game has that code")
    type_code(phone, code)
    phone.shows("dialog", "The host has locked this room")

    phone.follow_invitation(table).shows("dialog", "The host has locked this room")
    expect(phone.control(f"thats-me-{table.player_at('a')}")).to_be_visible()
    expect(phone.control("name")).to_have_count(0)
    table.in_room("PATCH", token=table.host, locked=False)
    expect(phone.control("name")).to_be_visible()
    table.in_room("POST", "/invitation", table.host)
    phone.shows("dialog", "has been changed")
    expect(phone.page.locator("dialog input, dialog [data-do^=thats-me]")).to_have_count(0)


def test_thats_me_offers_neither_the_host_nor_a_colour_and_a_pasted_link_leads_there(screen, server):
    table = server.table(seats={"a": {"name": "Ann"}, "c": {"unnamed": True}})
    phone = screen(**PHONE)
    phone.page.goto("/")
    phone.press("join-a-game")
    type_code(phone, f"{server.url}/r/{table.room['id']}#invite={table.room['invitation']}")
    expect(phone.page.locator("[data-do^=thats-me]")).to_have_text(["That’s me: Ann"])


def test_a_tv_that_is_left_on_asks_for_its_code_again(screen, server):
    table = server.table(seats=ONE_OPEN_SEAT)
    tv = screen(f"http://{PLAIN_HTTP_HOST}:{server.port}")
    tv.is_altered = True
    tv.page.clock.install()
    tv.page.goto(f"/r/{table.room['id']}/tv#invite={table.room['invitation']}")
    tv.page.wait_for_selector(".short-code")
    tv.page.wait_for_load_state("networkidle")
    with tv.page.expect_request("**/code"):
        tv.page.clock.fast_forward("31:00")
