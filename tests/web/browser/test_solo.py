import re
import time

import pytest
from playwright.sync_api import expect

from euchre import coach
from euchre.rules import Rules
from tests.web.browser.deals import (
    foreseen,
    seed_where,
    south_acts_first,
    south_turns_up_the_joker,
    souths_words,
)
from tests.web.browser.visitors import DESKTOP, GAME_OVER, SUMMARY

MUST_FOLLOW = ".table[data-phase='play'] .picking .held:not(.legal)"


def short_game(game):
    return south_acts_first(game) and foreseen(game, deals=2).is_over


@pytest.mark.slow
def test_a_whole_game_from_the_first_page_to_the_rematch(start_server, visitor):
    ada = visitor(start_server(seed=seed_where(short_game, Rules(target_score=5))))
    page = ada.page
    ada.remember("new-game", target_score="5", level="beginner", pace="instant")
    page.goto("/")
    ada.button("Play now").click()
    expect(ada.button("Pass")).to_be_visible()
    assert len(ada.hand()) == 5
    first_table = page.url

    ada.play_until(SUMMARY)
    expect(page.locator(".summary")).to_contain_text(re.compile(r"took \d tricks and scored"))
    ada.button("Last trick").click()
    assert len(ada.cards("dialog")) in (3, 4)
    expect(page.locator("dialog[open]")).to_contain_text("took the trick")
    ada.button("Close").click()

    ada.play_until(GAME_OVER)
    us, them = ada.scores()
    assert max(us, them) >= 5
    expect(page.locator(".summary h2")).to_have_text(
        "We won the game!" if us > them else "They won the game!"
    )
    ada.assert_fits_every_screen()
    ada.button("Score").click()
    totals = page.locator(".sheet tbody tr").last.locator("td").all_text_contents()
    assert [int(total.split()[-1]) for total in totals] == [us, them]
    ada.assert_accessible()
    ada.button("Close").click()

    ada.button("Rematch").click()
    expect(page).not_to_have_url(first_table)
    ada.wait_for_chance()
    assert ada.scores() == [0, 0]

    page.goto("/games")
    expect(page.locator(".games li")).to_have_count(2)
    expect(page.locator(".games li").last).to_contain_text(f"{us}–{them}")
    expect(page.locator(".games time").last).to_have_text(re.compile(r"^\d+ \w+ \d{4}, \d\d:\d\d$"))
    expect(page.locator(".figures")).to_contain_text("of 1 finished")
    ada.assert_accessible()


@pytest.mark.slow
def test_a_british_game_in_norwegian(start_server, visitor):
    def suits(game):
        if not south_turns_up_the_joker(game):
            return False
        game = foreseen(game, deals=3, prefer=["call h", "defend alone"])
        return game.is_over and "defend alone" in souths_words(game)

    seed = seed_where(suits, Rules.preset("british", target_score=5))
    kari = visitor(start_server(seed=seed), locale="nb-NO")
    page = kari.page
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    for choice in ("Britisk", "Nybegynner", "Raskest"):
        page.get_by_role("radio", name=choice).check()
    expect(page.get_by_role("checkbox", name="Joker")).to_be_checked()
    page.get_by_text("Husregler").first.click()
    page.get_by_role("combobox", name="Poeng for å vinne").select_option("5")
    kari.button("Spill nå").click()

    expect(page.locator(".prompt")).to_contain_text("Jokeren er snudd")
    assert kari.hand() == []
    kari.assert_fits_every_screen()
    kari.button("Meld hjerter").click()
    expect(kari.button("Gå alene")).to_be_visible()
    kari.button("Med makker").click()
    expect(kari.button("Nytt: joker, beste bower, trumf, ikke lov nå")).to_be_visible()
    expect(page.locator(".trump-fact")).to_contain_text("HjerterDu meldte")
    expect(page.locator(".upcard-fact")).to_contain_text("Du tok det opp")

    kari.play_until("[data-action='defend alone']", prefer=["call h"])
    kari.button("Spill mot alene").click()
    expect(page.locator("[data-place='top'] .badges")).to_contain_text("Står over")
    kari.play_until(GAME_OVER, prefer=["call h", "defend alone"])
    expect(page.locator(".summary h2")).to_contain_text("vant spillet!")
    expect(kari.button("Revansj")).to_be_visible()


@pytest.mark.slow
def test_a_game_by_keyboard_alone(start_server, visitor):
    ada = visitor(start_server(seed=seed_where(short_game, Rules(target_score=5))), size=DESKTOP)
    page, press = ada.page, ada.page.keyboard.press
    ada.remember("new-game", target_score="5", level="beginner", pace="instant")
    ada.remember("preferences", **{"auto-last": False})

    def tab_to(name):
        for _ in range(25):
            press("Tab")
            if page.evaluate("document.activeElement.textContent.trim()") == name:
                return
        raise AssertionError(f"Tab never reaches {name}")

    def press_enter(chance):
        focused = ".held.legal:focus, .choice:focus, .summary .primary:focus"
        expect(page.locator(focused)).to_be_visible()
        press("Enter")
        ada.wait_for_step_after(chance.step)

    page.goto("/")
    tab_to("Play now")
    press("Enter")
    ada.wait_for_chance()
    press("ArrowRight")
    ada.play_until(MUST_FOLLOW, act=press_enter)

    for _ in ada.hand():
        if not page.locator(".held:not(.legal):focus").count():
            press("ArrowRight")
    press("Enter")
    expect(page.locator(".table-notice")).to_contain_text("You must follow")
    tab_to("Score")
    press("Enter")
    expect(page.get_by_role("dialog", name="Score sheet")).to_be_visible()
    press("Escape")
    expect(ada.button("Score")).to_be_focused()
    press("ArrowRight")
    expect(page.locator(".held.legal:focus")).to_be_visible()
    tab_to("Hint")
    press("Enter")
    expect(page.locator(".advice :focus")).to_be_visible()
    press("Escape")
    expect(page.locator(".advice")).to_have_count(0)
    expect(page.locator(".held.lifted")).to_be_focused()

    ada.play_until(GAME_OVER, act=press_enter)
    expect(ada.button("Rematch")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("won the game!")


@pytest.mark.slow
def test_help_and_care_with_the_cards(start_server, visitor):
    ada = visitor(start_server(seed=3), has_touch=True)
    page = ada.page
    ada.open_table()
    chance = ada.play_until(f"{MUST_FOLLOW}:nth-last-child(n+3)")
    hand, card = ada.hand(), chance.cards[0]

    ada.tap_card(next(held for held in hand if held not in chance.cards))
    expect(page.locator(".table-notice")).to_contain_text("You must follow")
    ada.assert_accessible()

    # Two touches in the same instant are a shaking finger: the card is only lifted.
    page.locator(f"[data-held='{card}']").evaluate(
        """(held) => [1, 2]
            .map((detail) => new PointerEvent("click", {detail, pointerType: "touch"}))
            .forEach((touch) => held.dispatchEvent(touch))"""
    )
    expect(page.locator(".lifted")).to_have_attribute("data-held", card)
    # The server answers in order, so a hint for this position shows that nothing was played.
    ada.button("Hint").click()
    expect(page.locator(".advice")).to_contain_text("Hint: Play")
    assert (ada.step, ada.hand()) == (chance.step, hand)

    lifted = page.locator(".lifted")
    hinted = lifted.get_attribute("data-held")
    assert hinted in chance.cards
    # The hint has lifted the card, but one tap still does not play it.
    lifted.tap(position={"x": 15, "y": 30})
    page.locator(".advice .close").click()
    ada.button("Hint").click()
    expect(page.locator(".advice")).to_contain_text("Hint: Play")
    assert (ada.step, ada.hand()) == (chance.step, hand)
    lifted.tap(position={"x": 15, "y": 30})
    lifted.tap(position={"x": 15, "y": 30})
    ada.wait_for_step_after(chance.step)
    ada.wait_for_chance()
    assert hinted not in ada.hand()
    ada.button("Undo").click()
    expect(page.locator(f"[data-held='{hinted}']")).to_be_visible()
    assert ada.hand() == hand


def test_a_hint_hides_no_card_until_its_reason_is_asked_for(start_server, visitor):
    while not coach.is_ready():
        time.sleep(0.2)
    ada = visitor(start_server(seed=seed_where(south_acts_first)))
    page = ada.page
    ada.open_table()
    ada.wait_for_chance()
    ada.button("Hint").click()
    hint, reasons = page.locator(".advice"), page.locator(".advice details ul")
    expect(hint).to_contain_text(re.compile(r"Hint: .*wins \d"))
    expect(reasons).to_be_hidden()
    upcard = page.locator(".kitty [data-card]").bounding_box()
    assert hint.bounding_box()["y"] > upcard["y"] + upcard["height"] / 2
    hint.get_by_text("Why?").click()
    expect(reasons).to_be_visible()
    expect(reasons).to_contain_text("%")


@pytest.mark.slow
def test_cards_fly_and_a_finished_trick_stays_to_be_read(start_server, visitor):
    ada = visitor(start_server(seed=seed_where(south_acts_first)), motion=True)
    ada.context.add_init_script(
        """window.flights = [];
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (frames, options) {
            const place = this.closest(".hand, .fan, .kitty, .pile")?.classList[0];
            const kind = options.fill === "forwards" ? "gathered" : place;
            flights.push({kind, at: performance.now()});
            return animate.call(this, frames, options);
        };"""
    )
    ada.open_table(pace="fast")
    ada.wait_for_chance()
    dealt = ada.page.evaluate("flights.map((flight) => flight.kind)")
    assert (dealt.count("hand"), dealt.count("fan")) == (5, 15)

    ada.act(prefer=["order"])
    chance = ada.play_until("[data-phase='play']")
    ada.page.evaluate("flights = []")
    ada.act(chance)
    expect(ada.page.locator(".pip.full")).to_have_count(1)
    ada.page.locator(".winner").wait_for(state="detached")
    flights = ada.page.evaluate("flights")
    gathering = next(index for index, flight in enumerate(flights) if flight["kind"] == "gathered")
    played = [flight for flight in flights[:gathering] if flight["kind"] == "pile"]
    assert len(played) == 4
    assert flights[gathering]["at"] - played[-1]["at"] >= 750
