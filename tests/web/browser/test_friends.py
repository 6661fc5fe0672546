import time

import pytest
from playwright.sync_api import expect

from euchre.tables.timing import Timing
from tests.web.browser.deals import seed_where, south_acts_first
from tests.web.browser.visitors import CHANCE, DESKTOP, PATIENCE_MS, SUMMARY

MARKUP = "<b>Bo</b> & co"
# However slow the machine, the server must not give up waiting for a browser.
PATIENT = Timing(randomness=600, readiness=600, patience=600)


def play_together(people, goal):
    """Whoever can act does, until the first of them can act with `goal` on the page."""
    deadline = time.monotonic() + 4 * PATIENCE_MS / 1000
    while True:
        assert time.monotonic() < deadline, f"never saw {goal}"
        for person in people:
            if person.page.locator(CHANCE).count() == 0:
                continue
            if person is people[0] and person.page.locator(goal).count():
                return
            # The last card plays itself, and the summary waits for the caller.
            if len(person.hand()) > 1:
                person.act(prefer=["order"])
        # No locator can wait on two pages at once, so this looks again shortly.
        people[0].page.wait_for_timeout(100)


@pytest.mark.slow
def test_two_browsers_at_one_table_through_a_reload_and_an_absence(start_server, visitor):
    server = start_server(seed=seed_where(south_acts_first), timing=PATIENT)
    ada, bo = visitor(server, size=DESKTOP), visitor(server, locale="nb-NO")
    url = ada.open_table(mode="friends", name="Ada")
    expect(ada.button("Open to my network")).to_be_visible()
    expect(ada.page.get_by_label("Invitation link")).to_have_count(0)

    bo.page.goto("/")
    code = ada.context.request.get(f"{url}/invitation").json()["code"]
    bo.page.get_by_label("Har du fått en kode?").fill(code.lower())
    bo.button("Bli med").click()
    bo.page.locator("[data-sit='0']").click()
    expect(bo.page.get_by_role("alert")).to_contain_text("Skriv navnet ditt først")
    bo.assert_accessible()
    bo.page.get_by_label("Navnet ditt").fill(MARKUP)
    bo.page.locator("[data-sit='0']").click()
    expect(ada.page.locator(".chair").first).to_contain_text(MARKUP)
    ada.button("Start the game").click()

    expect(ada.page.locator("[data-place='top'] .name")).to_have_text(MARKUP)
    expect(bo.page.locator("[data-place='top'] .name")).to_have_text("Ada")
    assert not set(ada.hand()) & set(bo.hand())
    expect(ada.button("Undo")).to_be_hidden()
    expect(ada.button("Hint")).to_be_hidden()
    ada.button("Talk").click()
    ada.button("Good luck!").click()
    expect(bo.page.get_by_role("log")).to_contain_text("Ada: Lykke til!")

    play_together([bo, ada], ".played")
    before = bo.hand(), bo.cards(".pile"), bo.step
    bo.page.reload()
    bo.wait_for_chance()
    assert (bo.hand(), bo.cards(".pile"), bo.step) == before

    watcher = visitor(server)
    watcher.page.goto(url)
    expect(watcher.page.locator(".banner")).to_contain_text("You are watching.")
    assert watcher.cards(".pile") == before[1]
    assert watcher.cards(":is(.hand, .fan)") == []
    watcher.assert_fits_every_screen()
    watcher.page.close()

    bo.page.close()
    expect(ada.page.locator(".banner")).to_contain_text(f"{MARKUP} is away.")
    ada.button("Let a bot play").click()
    ada.act()
    ada.wait_for_chance()
    bo.open_tab().goto(url)
    expect(bo.page.locator(".banner")).to_contain_text("En bot spiller for deg.")
    assert set(bo.hand()) < set(before[0])
    bo.button("Ta plassen tilbake").click()
    expect(bo.page.locator(".banner")).to_be_empty()
    play_together([bo, ada], ".held.legal")
    bo.act()

    play_together([ada, bo], SUMMARY)
    ada.button("Next deal").click()
    expect(ada.page.locator(".summary")).to_contain_text(f"Waiting for {MARKUP}")
    bo.button("Neste giv").click()
    expect(ada.page.locator(".summary")).to_be_hidden()
    assert ada.scores() == bo.scores() != [0, 0]


@pytest.mark.slow
def test_the_invitation_the_check_of_a_deal_and_the_link_to_another_device(start_server, visitor):
    server = start_server(timing=PATIENT)
    origins = server.site.origins

    def pretend_to_open(connection):
        origins.friends_url = lambda connection=None: "http://cards.example"

    # The server stays on loopback, and nothing is sent to that address.
    origins.open_to_network = pretend_to_open
    ada = visitor(server, permissions=["clipboard-read", "clipboard-write"])
    table_path = ada.open_table(stick_the_dealer="true")
    ada.button("Menu").click()
    ada.button("Invite").click()
    ada.button("Open to my network").click()
    link = ada.page.get_by_label("Invitation link", exact=True).input_value()
    assert link.startswith("http://cards.example/")
    expect(ada.page.locator(".table-code")).not_to_be_empty()
    assert ada.page.locator("img.qr").evaluate("(qr) => qr.decode().then(() => qr.naturalWidth)")
    ada.button("Copy link").click()
    expect(ada.button("Copied")).to_be_visible()
    assert ada.page.evaluate("navigator.clipboard.readText()") == link
    ada.assert_accessible()
    ada.button("Close").click()

    ada.play_until(SUMMARY)
    ada.page.locator(".summary").get_by_role("button", name="Fair deal").click()
    expect(ada.page.locator(".verdict")).to_have_text(
        ["The secret matches the seal.", "Your browser’s randomness was used."]
    )
    shown = ada.page.locator("dialog[open] code").all_text_contents()
    ada.page.get_by_role("link", name="Check every deal yourself").click()
    expect(ada.page.locator(".proofs")).to_contain_text("Your hand")
    assert ada.page.locator(".proofs dd code").all_text_contents()[:3] == shown
    assert ada.page.url.endswith(table_path), "leaving the table would make the player away"
    ada.assert_accessible()

    ada.page.goto("/games")
    carry_link = ada.page.locator("#carry-link").input_value()
    phone = visitor(server)
    phone.page.goto(carry_link.removeprefix("http://cards.example"))
    phone.button("Use my games on this device").click()
    expect(phone.page.locator(".games li")).to_have_count(1)


@pytest.mark.slow
def test_a_choice_made_while_the_server_is_down_is_played_when_it_returns(start_server, visitor):
    server = start_server(seed=seed_where(south_acts_first))
    ada = visitor(server)
    ada.open_table()
    ada.wait_for_chance()
    server.stop()
    expect(ada.page.locator(".banner")).to_contain_text("Reconnecting")
    ada.button("Order up").click()

    start_server(port=server.port)
    expect(ada.page.locator(".trump-fact")).to_contain_text("You called")
    expect(ada.page.locator(".banner")).to_be_empty()
    ada.forgive_outage()
