"""One person on several devices."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE

IPHONE = {**PHONE, "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"}


def test_thats_me_is_refused_then_approved_then_revoked(screen, server):
    table = server.table(first="c")
    laptop = screen().sit(table, "c")
    phone = screen(**IPHONE).follow_invitation(table)
    thats_me = f"thats-me-{table.player_at('c')}"
    phone.press(thats_me)
    number = phone.page.locator(".request-number").inner_text()
    laptop.shows(".pinned", f"A new device (iPhone) says that it is Cy. Its screen shows {number}.")
    laptop.press("refuse")
    phone.shows("dialog", "This device was not let in.")

    phone.press(thats_me)
    phone.page.wait_for_selector(".request-number")
    phone.page.reload()
    phone.shows("dialog", "come back later")
    laptop.press("approve")
    phone.press("roll")
    assert "invite" not in phone.page.url
    laptop.shows(".log", "Cy rolls")
    expect(laptop.page.locator(".pinned")).to_be_hidden()

    laptop.press("menu", "people", "devices")
    laptop.page.locator("dialog li", has_text="iPhone").get_by_role("button").click()
    laptop.press("yes")
    phone.shows(".toasts", "This device no longer plays for Cy.")
    expect(phone.page.locator(".actions button")).to_have_count(0)
    assert laptop.next_thing_to_do()


def test_the_host_stays_the_host_on_a_new_device_and_shuts_someone_out(screen, server):
    table = server.table()
    laptop = screen().sit(table, "a", host=True)
    guest = screen().sit(table, "c")
    phone = screen(**IPHONE).follow_invitation(table)
    phone.press(f"thats-me-{table.player_at('a')}")
    laptop.shows(".pinned", "It will be the host too.")
    laptop.press("approve")
    phone.waits_until(lambda: "#" not in phone.page.url)
    phone.press("menu", "people", f"remove-{table.player_at('c')}")
    phone.control("shut-out").check()
    phone.press("yes")
    expect(phone.page.locator("dialog")).to_have_count(0)

    guest.leave()
    guest.follow_invitation(table).shows("dialog", "has been changed")
    guest.press("close", "chat")
    guest.shows("dialog", "Only this room’s players can read its chat.")
