"""A second tap or key press never answers a question that has not been seen."""

import pytest
from playwright.sync_api import expect

from euchre.rules import Rules
from tests.web.browser.deals import foreseen, seed_where, south_acts_first, south_turns_up_the_joker
from tests.web.browser.visitors import SUMMARY

pytestmark = pytest.mark.slow

# The page's clock stands still, so that a slow machine cannot make a second tap a late one.
_STOPPED_CLOCK = """window.now = 0;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });"""


@pytest.fixture
def hasty(visitor):
    def make(server, **options):
        made = visitor(server, hasty=True, **options)
        made.context.add_init_script(_STOPPED_CLOCK)
        return made

    return make


def let_pass(person, milliseconds):
    person.page.evaluate("(time) => { now += time }", milliseconds)


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_at_a_turned_up_joker_does_not_go_alone(start_server, hasty):
    seed = seed_where(south_turns_up_the_joker, Rules.preset("british"))
    ada = hasty(start_server(seed=seed), has_touch=True)
    ada.open_table(preset="british")
    finger = middle_of(ada.button("Call hearts"))
    let_pass(ada, 1000)
    ada.page.touchscreen.tap(*finger)
    # However long the server takes, the time to see the new question counts from when it comes.
    ada.button("Go alone").wait_for()
    under_the_finger = "([x, y]) => document.elementFromPoint(x, y).closest('button').textContent"
    assert ada.page.evaluate(under_the_finger, finger) == "Go alone"
    let_pass(ada, 300)
    ada.page.touchscreen.tap(*finger)
    # A tap somewhere else is aimed, and counts at once.
    ada.button("With partner").tap()
    expect(ada.page.locator(".trump-fact")).to_contain_text("You called")


def test_a_second_enter_on_next_deal_does_not_pass(start_server, hasty):
    seed = seed_where(lambda game: south_acts_first(foreseen(game, deals=1).next_deal()))
    ada = hasty(start_server(seed=seed))
    page = ada.page
    ada.open_table()

    def act(chance):
        let_pass(ada, 1000)
        if chance.choices:
            page.locator(".choices button").first.press("Enter")
        elif not chance.last_card:
            page.locator(".held.legal").first.press("Enter")
        ada.wait_for_step_after(chance.step)

    ada.play_until(SUMMARY, act=act)
    let_pass(ada, 1000)
    ada.button("Next deal").press("Enter")
    expect(page.locator(".choice:focus")).to_be_visible()
    step = ada.step
    let_pass(ada, 300)
    page.keyboard.press("Enter")
    # The server answers in order, so a hint for this position shows that nothing was sent.
    ada.button("Hint").click()
    expect(page.locator(".advice")).to_be_visible()
    assert ada.step == step
    let_pass(ada, 600)
    page.locator(".choice").first.press("Enter")
    ada.wait_for_step_after(step)


def test_a_double_tap_skips_no_step_of_the_lesson_and_closes_no_dialog(server, hasty):
    ada = hasty(server)
    page = ada.page
    page.goto("/learn")
    for title in ("The deal", "Tricks"):
        page.locator("#guide:not([aria-busy])").wait_for()
        let_pass(ada, 1000)
        finger = middle_of(ada.button("Next"))
        page.mouse.click(*finger)
        expect(page.locator("#guide:not([aria-busy]) h2#step-title")).to_have_text(title)
        let_pass(ada, 300)
        page.mouse.click(*finger)
    expect(page.locator("#guide:not([aria-busy]) h2#step-title")).to_have_text("Tricks")

    page.goto("/")
    let_pass(ada, 1000)
    ada.button("Text size").dblclick()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_double_tap_hands_only_one_of_two_absent_players_to_a_bot(start_server, hasty, person):
    server = start_server()
    ada = hasty(server)
    path = ada.open_table(mode="friends", name="Ada").removeprefix(server.url)
    friends = {name: person(server).visit(path) for name in ("Bo", "Cy")}
    for seat, (name, friend) in enumerate(friends.items()):
        friend.ask("sit", seat=seat, name=name)
    let_pass(ada, 1000)
    ada.button("Start the game").click()
    for friend in friends.values():
        friend.wait(lambda state: state["table"])
        friend.socket.close()
    banner = ada.page.locator(".banner")
    expect(ada.page.locator(".badge.note")).to_have_count(2)
    expect(banner).to_contain_text("Bo is away.")
    let_pass(ada, 1000)
    finger = middle_of(ada.button("Let a bot play"))
    ada.page.mouse.click(*finger)
    expect(banner).to_contain_text("Cy is away.")
    let_pass(ada, 300)
    ada.page.mouse.click(*finger)
    # The server answers in order, so a change of pace shows that nothing was sent before it.
    watcher = person(server).visit(path)
    ada.button("Menu").click()
    ada.page.get_by_role("radio", name="Slow").check()
    watcher.wait(lambda state: state["pace"] == "slow")
    assert [seat["covered"] for seat in watcher.state["seats"][:2]] == [True, False]


def test_a_form_is_sent_once_while_its_answer_is_slow(server, hasty):
    ada = hasty(server)
    page, sent = ada.page, []
    page.goto("/")
    # An answer without content leaves the page as it is, as one that has not come yet does.
    page.route("**/tables", lambda route: (sent.append(route), route.fulfill(status=204)))
    for wait, count in ((1000, 1), (2000, 1), (9000, 2)):
        let_pass(ada, wait)
        ada.button("Play now").click()
        page.evaluate("fetch('/static/images/icon.svg').then(() => true)")
        assert len(sent) == count
