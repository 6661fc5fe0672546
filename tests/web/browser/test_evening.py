"""A family's evening: three games in one room, on phones, through a kill of the server."""

import socket
import time

import pytest
from playwright.sync_api import expect

from tests.web.browser.visitors import CHANCE, GAME_OVER, PATIENCE_MS
from tests.web.servers import ServerProcess

MARKUP = "<b>Hei</b> & <script>hå</script>"


def play_together(people, until):
    """Whoever can act does."""
    deadline = time.monotonic() + 4 * PATIENCE_MS / 1000
    while not until():
        assert time.monotonic() < deadline
        for person in people:
            # The last card plays itself, and the summary waits for the caller.
            if person.page.locator(CHANCE).count() and len(person.hand()) > 1:
                person.act(prefer=["order", "call h", "call s"])
        # No locator can wait on several pages at once, so this looks again shortly.
        people[0].page.wait_for_timeout(100)


def play_to_the_end(people):
    play_together(people, lambda: all(each.page.locator(GAME_OVER).count() for each in people))


def chair(person, at):
    return person.page.locator(f".chair[data-at='{at}']")


def go_on(first, *others):
    first.button("Rematch").click()
    for person in others:
        person.page.get_by_role("link", name="Join the rematch").click()
    for person in (first, *others):
        expect(person.page.locator("#lobby")).to_be_visible()


def show_players(person):
    person.button("Menu").click()
    person.button("Players").click()


@pytest.fixture
def restart(tmp_path):
    """Kills the server, if there is one, and starts another at the same address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    running = []

    def start():
        if running:
            running.pop().kill()
        running.append(ServerProcess(str(tmp_path / "tables.sqlite"), port))
        assert running[0].url
        return running[0]

    yield start
    running.pop().kill()


@pytest.mark.slow
def test_an_evening_of_three_games(restart, visitor):
    server = restart()
    ada, ben = visitor(server), visitor(server)
    ada.page.goto("/rooms")
    ada.page.get_by_label("The room’s name").fill("The Hansens")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.button("Make the room").click()
    ada.button("Change the rules or the bots").click()
    ada.page.get_by_text("House rules", exact=True).click()
    ada.page.locator("[name=num_deals]").select_option(index=0)
    # The page offers no game as short as one deal.
    ada.page.locator("[name=num_deals]").evaluate(
        "(list) => list.add(new Option(1, 1, true, true))"
    )
    ada.page.get_by_label("The bots’ level").select_option("beginner")
    ada.assert_accessible()
    ada.button("Save").click()
    expect(ada.page.locator("#lobby-rules")).to_contain_text("1")
    room = ada.page.get_by_role("link", name="The room").get_attribute("href")

    # The first game: Ben follows the link, and Enter seats him as Ada's partner.
    ben.page.goto(room)
    expect(ben.page.locator("h1")).to_have_text("Ada invites you to The Hansens")
    expect(chair(ben, "N")).to_contain_text("Ada’s partner")
    ben.assert_accessible()
    ben.page.get_by_label("Your name").fill("Ben")
    ben.page.keyboard.press("Enter")
    expect(chair(ada, "N")).to_contain_text("BenYour partner")
    expect(ben.page.locator("#starter")).to_have_text("Ada starts the game.")
    ben.page.get_by_label("Message").fill(MARKUP)
    ben.button("Send").click()
    expect(ada.page.locator(".chat .lines")).to_have_text(f"Ben: {MARKUP}")
    ada.assert_accessible()
    ada.button("Start the game").click()
    play_to_the_end([ada, ben])

    # The second: partners are swapped, Cat comes late, and the server is killed.
    go_on(ada, ben)
    expect(ada.page.locator("#tally")).to_contain_text("of 1")
    ada.button("Swap partners").click()
    expect(chair(ben, "E")).to_contain_text("Ben")
    ada.button("Start the game").click()
    expect(ben.page.locator(".hand .held")).to_have_count(5)
    cat = visitor(server)
    cat.page.goto(room)
    cat.page.get_by_label("Your name").fill("Cat")
    cat.button("Just watch").click()
    expect(cat.page.locator(".banner")).to_contain_text("You are watching.")
    hands = ada.hand(), ben.hand()
    restart()
    ada.button("Talk").click()
    ada.page.get_by_label("Message").fill("Still there?")
    ada.button("Send").click()
    expect(ben.page.get_by_role("log")).to_contain_text("Ada: Still there?")
    ada.button("Close").click()
    assert all(set(old) <= set(each.hand()) for old, each in zip(hands, (ada, ben), strict=True))
    play_to_the_end([ada, ben])

    # The third: Cat is rotated in, and Ben comes back on a new browser.
    go_on(ada, ben, cat)
    ada.button("Rotate watchers in").click()
    expect(chair(ada, "N")).to_contain_text("Cat")
    ada.button("Start the game").click()
    expect(ben.page.locator(".hand .held").first).to_be_visible()
    hand = ben.hand()
    ben.page.close()
    expect(ada.page.locator(".banner")).to_contain_text("Ben is away.")
    new_ben = visitor(server)
    new_ben.page.goto(room)
    new_ben.page.get_by_text("Were you here before").click()
    new_ben.button("I am Ben").click()
    show_players(ada)
    ada.button("Give them their place").click()
    expect(new_ben.page.locator(".hand .held")).to_have_count(len(hand))
    assert set(new_ben.hand()) == set(hand)
    play_to_the_end([ada, new_ben, cat])

    new_ben.page.goto(room)
    tally = new_ben.page.locator("#tally tr")
    for name, games in [("Ada", 3), ("Ben", 3), ("Cat", 1)]:
        expect(tally.filter(has_text=name).locator("td").last).to_contain_text(f"of {games}")
    new_ben.assert_accessible()
    for person in (ada, ben, cat):
        person.forgive_outage()


@pytest.mark.slow
def test_the_host_is_asked_for_a_name_and_enter_seats_a_friend(server, visitor):
    ada, ben = visitor(server), visitor(server)
    url = ada.open_table(mode="friends")
    expect(ada.page.get_by_label("Your name")).to_be_focused()
    ada.page.keyboard.type("Ada\n")
    ben.page.goto(url)
    expect(ben.page.locator("#lobby-title")).to_have_text("Ada invites you")
    ben.page.get_by_label("Your name").fill("ada")
    ben.page.keyboard.press("Enter")
    expect(ben.page.locator(".seating .problem")).to_contain_text("already called")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.page.keyboard.press("Enter")
    expect(chair(ada, "N")).to_contain_text("Ben")
    ada.button("Manage Ben").click()
    ada.button("Free their seat").click()
    expect(chair(ben, "N")).to_contain_text("Free seat")
