"""A game that takes all week, and being told that it is your turn."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE, PLAIN_HTTP_HOST, best_play, launch
from tests.serving import Server, eventually
from tests.stand_ins.push_service import PushService

SLOW = {"auto": "rolls"}
SHORT_GAME = "players=2&marbles=2&side=3&tip=3&start_on=[1,2,3,4,5,6]"
# The real one would call the browser maker's push service.
SUBSCRIBE_AT_THE_STAND_IN = """PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  window.serverKey = applicationServerKey;
  return { toJSON: () => (%s) };
}"""
SHOWN_NOTICES = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body, data }) => [title, body, data])"""
# Chromium can forget a notice that is being shown just as the list is asked for, so the test waits on this instead.
COUNT_THE_NOTICES = """() => {
  const show = registration.showNotification.bind(registration);
  self.noticesShown = 0;
  registration.showNotification = (...notice) => show(...notice).then(() => noticesShown++);
}"""
MOVE_THE_SUBSCRIPTION = """() => new Promise((waitUntil) => {
  PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
})"""
# Only a real tap may open a window.
TAP_THE_NOTICE = """async () => {
  const [notification] = await registration.getNotifications();
  const tap = Object.assign(new NotificationEvent("notificationclick", { notification }), { waitUntil() {} });
  return new Promise((resolve) => {
    clients.openWindow = (url) => resolve(String(url));
    dispatchEvent(tap);
  });
}"""


def at_rest(server, table_id):
    def look():
        view = server.http.get(f"/api/tables/{table_id}").json()
        return view["status"] != "waiting" and not view["plays_itself"] and view

    return eventually(look)


def waiting_for(table):
    """Gives the seat that is to choose, and the other."""
    turn = at_rest(table.server, table.id)["shown_turn"]
    return turn, "c" if turn == "a" else "a"


def test_a_whole_game_in_which_the_players_are_never_there_together(screen, server):
    ann, cy = screen(), screen(**PHONE)
    ann.page.goto(f"/new/marbles?{SHORT_GAME}")
    ann.control("name-a").fill("Ann")
    ann.control("who-c").select_option("open")
    ann.press("when-slow")
    ann.control("days").select_option(label="3 days")
    ann.page.locator("summary").last.click()
    ann.control("undo").uncheck()
    ann.control("start").first.click()
    ann.press("invite")
    link = ann.control("invitation").input_value()
    table_id = ann.table_id()
    ann.leave()
    cy.page.goto(link)
    cy.give_name("Cy")
    cy.shows("h1", "Ready to start")
    cy.press("start")
    cy.shows(".log", "begins")
    cy.leave()

    recaps = 0
    while not (view := at_rest(server, table_id))["winners"]:
        device = ann if view["shown_turn"] == "a" else cy
        play = best_play(view)
        # The visits in the middle of the game would show nothing new.
        if recaps and not play.after.winners:
            action = {"version": view["version"], "action": "play", "play": play.text}
            device.ask("POST", f"/tables/{table_id}/actions", id=str(view["version"]), **action)
            continue
        device.page.goto("/")
        device.page.locator("section", has_text="Your turn").locator(".rooms a").click()
        assert device.next_thing_to_do() != "roll"
        device.shows(".clock", "2 d 23 h")
        expect(device.page.locator(".absent, [data-do=stand-in]")).to_have_count(0)
        recaps += device.control("recap").count()
        (step,) = play.steps
        with device.page.expect_response("**/actions"):
            device.step_on_the_board(step)
        device.leave()
    assert recaps
    ann.page.goto(link)
    ann.press("menu", "dice")
    ann.shows("dialog .verdict", "Dice checked")


def test_whoever_comes_back_sees_what_they_missed_until_they_have_looked(screen, server):
    table = server.scripted()
    table.script("6 base-a0, 2 a0-a2")
    phone = screen(**PHONE).sit(table, "a")
    phone.waits_until(
        lambda: phone.page.evaluate("Object.keys(localStorage).some((key) => key.includes('seen.'))")
    )
    room = phone.page.url
    phone.leave()
    table.script("6 base-c0, 4 c0-c4")
    for _ in range(2):
        phone.page.goto(room)
        phone.control("recap").wait_for()
    phone.press("recap")
    lines = phone.page.locator("dialog .whole-log p").all_inner_texts()
    assert [line.split(",")[0] for line in lines] == ["Cy rolls 6", "Cy rolls 4"]
    phone.press("show-again")
    phone.control("face-1").wait_for()
    phone.catches_up(table)
    phone.page.reload()
    phone.shows(".log", "Cy rolls 4")
    expect(phone.control("recap")).to_have_count(0)


def test_a_guest_pauses_the_timer_and_everyone_is_told(screen, server):
    table = server.table(first="a", settings={"turn_seconds": 600})
    host, guest = screen().sit(table, "a", host=True), screen(**PHONE).sit(table, "c")
    guest.press("pause")
    host.shows(".log", "The timer was paused by Cy.")
    host.shows(".clock", "Paused")
    host.press("resume")
    guest.shows(".clock", ":")


@pytest.mark.parametrize(
    ("host", "script", "words"),
    [
        (PLAIN_HTTP_HOST, "", "begins with https"),
        ("127.0.0.1", "delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
    ],
)
def test_where_push_cannot_work_it_says_why_and_the_others_can_tell_them(screen, server, host, script, words):
    table = server.table(settings=SLOW)
    turn, other = waiting_for(table)
    phone = screen(f"http://{host}:{server.port}", **PHONE)
    phone.context.add_init_script(f"{script}; navigator.share = async (what) => (window.shared = what)")
    phone.sit(table, other).press("notify-me")
    phone.shows("dialog", words)
    phone.press("close", "tell")
    phone.control("invitation").wait_for()
    if host != PLAIN_HTTP_HOST:
        assert not phone.control("share").count(), "the link would lead nobody here"
        return
    phone.press("share")
    shared = phone.page.evaluate("shared")
    assert shared["text"] == f"{table.view()['seats'][turn]['name']}, it’s your turn in Marbles!"
    assert shared["url"].endswith(f"/r/{table.room['id']}#invite={table.room['invitation']}")


@pytest.fixture
def whole_browser(playwright, whole_chromium):
    with launch(playwright, whole_chromium) as running:
        yield running


def test_the_page_subscribes_and_its_worker_shows_what_the_server_sent(whole_browser, screen, tmp_path):
    with (
        PushService() as service,
        Server(tmp_path, AGGIE_PUSH_ORIGINS=service.origin) as server,
    ):
        table = server.scripted()
        phone = screen(server.url, whole_browser, locale="fr-FR", permissions=["notifications"], **PHONE)
        phone.context.add_init_script(SUBSCRIBE_AT_THE_STAND_IN % json.dumps(service.subscription("c")))
        devtools = phone.context.new_cdp_session(phone.page)
        registrations = []
        devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: registrations.extend(news["registrations"]),
        )
        devtools.send("ServiceWorker.enable")
        phone.sit(table, "c").press("menu", "screen")
        phone.control("notify").click()
        expect(phone.page.locator(".notices-field small")).to_be_visible()
        server_key = phone.page.evaluate("serverKey")
        phone.page.goto("/")
        table.script("2 pass")
        notice = service.wait_for(1)
        assert notice.server_key == server_key

        phone.waits_until(lambda: registrations and phone.context.service_workers)
        worker = phone.context.service_workers[0]
        worker.evaluate(COUNT_THE_NOTICES)
        delivery = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
        devtools.send("ServiceWorker.deliverPushMessage", {**delivery, "data": json.dumps(notice.message)})
        phone.waits_until(lambda: worker.evaluate("noticesShown") == 1)
        room = f"/r/{table.room['id']}"
        assert phone.page.evaluate(SHOWN_NOTICES) == [["Cy, à vous", notice.message["body"], room]]
        assert worker.evaluate(TAP_THE_NOTICE) == server.url + room
        phone.waits_until(lambda: not phone.page.evaluate(SHOWN_NOTICES))
        devtools.send("ServiceWorker.deliverPushMessage", {**delivery, "data": json.dumps(notice.message)})
        phone.waits_until(lambda: worker.evaluate("noticesShown") == 2)
        assert phone.page.evaluate(SHOWN_NOTICES)
        phone.page.goto(room)
        phone.waits_until(lambda: not phone.page.evaluate(SHOWN_NOTICES))

        with phone.page.expect_response("**/attention") as told:
            phone.page.locator("h1").click()
        assert told.value.status == 204

        moved = json.dumps(service.subscription("moved"))
        worker.evaluate(MOVE_THE_SUBSCRIPTION % moved)
        table.script("2 pass, 2 pass")
        phone.page.goto("/")
        phone.waits_until(lambda: "moved" in [notice.subscriber for notice in service.received])
        assert {notice.message["lang"] for notice in service.received} == {"fr"}
        phone.page.goto(room)
        phone.press("menu", "screen")
        phone.control("notify").click()
        phone.waits_until(lambda: not table.in_room("GET").json()["players"][1]["notified"])
        phone.leave()
