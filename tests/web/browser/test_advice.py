import re

import pytest
from playwright.sync_api import expect

from tests.web.browser.visitors import DESKTOP, PHONE, PHONE_SIDEWAYS

COACH_MS = 120_000


@pytest.mark.slow
def test_a_position_is_tapped_in_advised_and_shared(server, visitor):
    ada = visitor(server, permissions=["clipboard-read", "clipboard-write"])
    page = ada.page
    page.goto("/")
    page.get_by_role("link", name="Coach").click()
    for size in (PHONE_SIDEWAYS, PHONE):
        ada.resize(size)
        expect(page.locator(".slots")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".picker")).to_be_in_viewport(ratio=0.99)
    page.get_by_label("3rd").check()
    for card in ("Jh", "Jd", "Ah", "Kh", "9s"):
        page.locator(f"#card-{card}").click()
    ada.button("Take away the nine of spades").click()
    ada.button("queen of hearts").click()
    expect(page.locator("#question")).to_have_text("Tap the upcard")
    ada.assert_accessible()
    ada.button("nine of hearts").click()
    ada.button("All pass to me").click()

    expect(page.locator("#answer h2")).to_have_text("Best: Order up alone.", timeout=COACH_MS)
    expect(page.locator("#answer > h2 + p")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[data-option='order alone']")).to_contain_text("We march 100%")
    expect(page.locator(".whereabouts tbody th")).to_contain_text(["10♥", "A♠"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    ada.assert_accessible()
    ada.button("More samples").click()
    expect(page.locator("#answer progress")).to_be_visible()
    expect(page.locator("#answer")).to_contain_text("same 16000 deals", timeout=COACH_MS)

    page.get_by_label("We", exact=True).select_option("9")
    expect(page.locator("[data-option='order']")).to_contain_text("Wins the game 100.0%")
    ada.button("Share the link").click()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("?hand=JhJdAhKhQh&upcard=9h&position=3&history=pass.pass&score=9-0")

    kari = visitor(server, locale="nb-NO", size=DESKTOP)
    kari.page.goto(link)
    expect(kari.page.locator("[data-option='order']")).to_contain_text("Vinner spillet 100,0")


@pytest.mark.slow
def test_a_renege_is_refused_and_house_rules_change_the_deck(server, visitor):
    ada = visitor(server)
    page = ada.page
    page.goto("/advice?hand=AhKsTc&upcard=9h&position=1&history=order.discard.Ac.9s.9c.Kc.Qh")
    expect(page.locator("#question")).to_have_text("Which card did West play?")
    ada.button("queen of clubs").click()
    expect(page.get_by_role("alert")).to_contain_text("had to follow with Q♣")
    assert "400" in ada.problems.pop()

    ada.button("Start over").click()
    page.get_by_text("House rules").click()
    page.locator("#rule-joker").click()
    expect(page.locator(".picker button")).to_have_count(25)
    expect(page.locator("#rule-joker")).to_be_checked()
    expect(page.locator("#rule-joker")).to_be_focused()
    assert page.url.endswith("rules=joker")


PLAYED = "/advice?hand=JhJdAhKs&upcard=9h&position=1&history=order.discard.Ac.9c.Tc.Kc"


@pytest.mark.slow
def test_what_a_tap_erases_comes_back_by_undo_and_by_back(server, visitor):
    ada = visitor(server)
    page = ada.page
    page.goto(PLAYED)
    tricks = page.locator(".history dt")
    ways_back = (ada.button("Put it back").click, page.go_back, ada.button("Undo").click)
    for tapped, way_back in zip(
        ("#upcard", "#rule-farmers_hand", "#position-2"), ways_back, strict=True
    ):
        page.locator(tapped).dispatch_event("click")
        expect(page.locator("#erased")).to_contain_text("took away")
        expect(tricks).to_have_count(0)
        way_back()
        expect(tricks).to_have_text(["Bidding", "Trick 1"])
        assert page.url.endswith(PLAYED)


@pytest.mark.slow
def test_on_your_turn_a_tap_on_your_card_plays_it_and_undo_takes_that_back(server, visitor):
    ada = visitor(server)
    page = ada.page
    page.goto(PLAYED)
    expect(page.locator("#answer h2")).to_be_in_viewport(timeout=COACH_MS)
    page.locator("#held-Jh").click()
    expect(page.locator(".history dd").last).to_have_text("You J♥\ufe0e")
    ada.button("Take away the ace of hearts").click()
    expect(page.locator("#question")).to_have_text("Tap 1 more card of yours")
    for question in ("Which card did West play?", "To go further, tap what you did"):
        ada.button("Undo").click()
        expect(page.locator("#question")).to_have_text(question)
    assert page.url.endswith(PLAYED)


@pytest.mark.slow
def test_a_second_tap_on_pass_is_not_a_second_pass_however_slow_the_line(server, visitor):
    ada, held_up = visitor(server), []
    page = ada.page
    page.goto("/advice?hand=JhJdAhKhQh&upcard=9h&position=4")
    page.route("**/advice/edit?*", lambda route: held_up.append(route), times=1)
    for _ in range(2):
        ada.button("Pass").click()
    held_up[0].continue_()
    expect(page.locator("#question")).to_have_text("What did your partner do?")
    page.get_by_label("We", exact=True).select_option("1")
    expect(page).to_have_url(re.compile(r"history=pass&score=1-0$"))


@pytest.mark.slow
def test_the_advice_page_can_be_read_with_large_text(server, visitor):
    kari = visitor(server, locale="nb-NO")
    kari.page.goto("/advice?hand=JhJd&rules=deck_size-32.joker")
    kari.assert_readable("picking")
    kari.page.goto(PLAYED)
    expect(kari.page.locator(".whereabouts")).to_be_visible(timeout=COACH_MS)
    kari.assert_readable("advice")
