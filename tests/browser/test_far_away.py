"""Relatives in another city, through a stand-in tunnel."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, Screen, launch
from tests.processes import AGGIE
from tests.serving import Server
from tests.stand_ins.tunnel import Tunnels, door_when, only_linux

pytestmark = only_linux

ONE_OPEN_SEAT = {"a": {"name": "Ann"}, "c": {}}


@pytest.fixture
def tunnels(tmp_path):
    return Tunnels(tmp_path)


@pytest.fixture
def home(tunnels):
    with tunnels.aggie() as server:
        yield server


@pytest.fixture
def far_phone(playwright, chromium, tunnels):
    far_away = launch(playwright, chromium, f"*.trycloudflare.com 127.0.0.1:{tunnels.port}")
    phone = Screen(far_away, "https://quick-", ignore_https_errors=True, **PHONE)
    phone.expects_failed_requests = True
    yield phone
    far_away.close()
    assert phone.problems == []


def invitation_at(laptop, address):
    expect(laptop.control("invitation")).to_have_value(re.compile(f"^{address}/r/.*#invite="))
    expect(laptop.page.locator("dialog .qr")).to_be_visible()
    return laptop.control("invitation").input_value()


def test_a_guest_plays_from_far_away_and_gets_back_in_when_the_address_changes(
    screen, home, tunnels, far_phone
):
    table = home.table(seats=ONE_OPEN_SEAT, first="c")
    laptop = screen(home.url).sit(table, "a", host=True)
    laptop.press("invite")
    laptop.shows("dialog .warning", "open the owner’s link")
    with laptop.context.new_page() as other_tab:
        other_tab.goto(f"/#owner={home.owners_key}")
        other_tab.wait_for_selector(".home")
    laptop.page.evaluate('dispatchEvent(new Event("focus"))')
    expect(laptop.control("wifi")).to_be_visible()
    laptop.press("far-away")
    laptop.shows("dialog", "brew install cloudflared")
    expect(laptop.page.locator(".qr")).to_have_count(0)
    tunnels.install("cloudflared")
    laptop.press("look-again", "open-cloudflare")
    link = invitation_at(laptop, door_when(home, "open")["url"])
    laptop.shows("dialog", "This address changes each time")

    far_phone.page.goto(tunnels.url)
    far_phone.shows(".page", "you need a code or an invitation link from them")
    expect(far_phone.page.get_by_role("link", name="Play Marbles")).to_have_count(0)
    far_phone.page.goto(f"{tunnels.url}/new/marbles")
    far_phone.shows("h1", "Only its owner, or the host of one of its rooms")
    far_phone.page.goto(tunnels.url)
    far_phone.press("join-a-game")
    far_phone.control("code").fill(laptop.page.locator("dialog .short-code").inner_text())
    far_phone.press("use-code")
    expect(far_phone.page).to_have_url(link)
    far_phone.give_name("Cy")
    far_phone.press("roll")
    laptop.shows(".log", "Cy rolls")

    (tunnels.folder / "offline").touch()
    tunnels.kill()
    laptop.shows("dialog .warning", "The door to the internet is down")
    expect(laptop.page.locator(".qr")).to_have_count(0)
    expect(laptop.control("door")).to_have_attribute("data-state", "down")
    far_phone.shows(".connection", "econnecting")
    (tunnels.folder / "offline").unlink()
    new_link = invitation_at(laptop, door_when(home, "open")["url"])
    assert new_link != link

    far_phone.page.goto(new_link)
    far_phone.press(f"thats-me-{table.player_at('c')}")
    laptop.press("approve")
    far_phone.next_thing_to_do()
    laptop.page.goto("/")
    laptop.shows(".door", tunnels.url)
    laptop.press("close-door")
    expect(laptop.page.locator(".door")).to_be_hidden()
    assert not tunnels.is_alive()


def test_a_server_that_only_this_computer_can_reach_offers_no_code(screen, server):
    laptop = screen().sit(server.table(seats=ONE_OPEN_SEAT), "a", host=True)
    laptop.press("invite")
    laptop.shows("dialog .warning", "no code to scan")
    expect(laptop.page.locator(".qr")).to_have_count(0)


def test_a_closed_server_tells_its_owner_how_to_get_in(screen, tmp_path):
    with Server(tmp_path, (*AGGIE, "serve", "--closed")) as closed:
        laptop = screen(closed.url)
        laptop.expects_failed_requests = True
        play = laptop.page.get_by_role("link", name="Play Marbles")
        laptop.page.goto("/#owner=stale")
        laptop.shows(".toasts", "That link did not make this browser the owner’s")
        laptop.shows(".page", "If you run it, open the owner’s link")
        laptop.shows(".page", f"Change the beginning of that link to {closed.url} first.")
        expect(play).to_have_count(0)
        laptop.page.goto(f"/#owner={closed.owners_key}")
        expect(play).to_be_visible()
        assert laptop.page.url == f"{closed.url}/"


def test_the_owner_quits_from_the_front_page(screen, home):
    laptop = screen(home.url)
    laptop.page.goto("/")
    laptop.page.wait_for_selector(".home")
    expect(laptop.control("quit")).to_have_count(0)
    laptop.page.goto(f"/#owner={home.owners_key}")
    laptop.press("quit", "yes")
    expect(laptop.page.get_by_role("heading", name="Aggie has stopped")).to_be_focused()
    assert home.process.wait() == 0
