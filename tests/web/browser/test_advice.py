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
