import pytest
from playwright.sync_api import expect

from euchre.rules import OPTIONS, Phase, Rank, Rules, Seat
from tests.web.browser.deals import foreseen, seed_where, south_acts_first, souths_words
from tests.web.browser.scenes import Stage, view_where
from tests.web.browser.visitors import SUMMARY


def low_cards(game):
    return [str(card) for card in game.deal.hands[Seat.SOUTH] if card.rank <= Rank.TEN]


@pytest.mark.slow
def test_choices_are_remembered_and_reach_the_table(start_server, visitor):
    chosen = Rules.preset("british", joker=False, num_deals=8)
    seed = seed_where(lambda game: south_acts_first(game) and game.deal.upcard.suit == "d", chosen)
    ada = visitor(start_server(seed=seed))
    page = ada.page
    page.goto("/")
    page.get_by_role("radio", name="British").check()
    page.get_by_role("checkbox", name="Joker").uncheck()
    page.locator("[data-form=four] summary").click()
    page.get_by_role("combobox", name="Fixed number of deals").select_option("8")
    page.get_by_role("radio", name="Beginner").check()
    for option in OPTIONS.values():
        control = page.locator(f"#rule-{option.name}")
        expect(control).to_have_accessible_description(option.explanation())
    ada.assert_accessible()

    page.reload()
    expect(page.locator("[data-form=four] .count")).to_have_text("2 changed")
    ada.button("Play now").click()
    expect(page.locator(".goal")).to_have_text("Deal 1 of 8")
    page.locator(".rules-fact").click()
    expect(page.locator("dialog[open] dt")).to_have_text(chosen.in_force())
    ada.button("Close").click()

    upcard = page.locator(".kitty [data-card]")
    picture = "(card) => getComputedStyle(card).backgroundImage"
    assert "four-colour" not in upcard.evaluate(picture)
    ada.button("Menu").click()
    page.get_by_label("Four-colour deck").check()
    ada.assert_accessible()
    page.get_by_role("link", name="Norsk").click()
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    expect(page.locator(".prompt")).to_have_text("Vil du ha ruter som trumf?")
    expect(ada.button("Siste stikk")).to_be_visible()
    assert "four-colour" in upcard.evaluate(picture)


@pytest.mark.slow
def test_going_under_then_no_trump_alone_with_partners_best(start_server, visitor):
    options = {"go_under": "mixed", "partners_best": True, "no_trump": True, "deck_size": 32}

    def suits(game):
        if not south_acts_first(game) or len(low_cards(game)) != 3:
            return False
        game = game.after(" ".join(["go under", *low_cards(game)]))
        return "call n alone" in souths_words(foreseen(game, deals=1, prefer=["call n alone"]))

    ada = visitor(start_server(seed=seed_where(suits, Rules(**options))))
    page = ada.page
    ada.open_table(**options)
    low = ada.wait_for_chance().cards
    for card in low:
        expect(page.locator(".confirm button")).to_have_count(0)
        ada.tap_card(card)
    ada.assert_fits_every_screen()
    page.locator(".confirm button").click()
    expect(page.get_by_role("log")).to_contain_text("You went under")
    assert not set(ada.hand()) & set(low)
    expect(page.locator(".held .new")).to_have_count(3)

    ada.play_until("[data-action='call n']")
    ada.assert_fits_every_screen()
    ada.assert_accessible()
    ada.button("Call no trump alone").click()
    expect(page.locator(".prompt")).to_have_text("Choose a card to discard")
    assert len(ada.hand()) == 6
    expect(page.locator(".held .new")).to_have_count(4)
    expect(page.locator(".trump-fact")).to_contain_text("No trumpYou went alone")
    ada.assert_fits_every_screen()
    ada.play_until(SUMMARY)
    ada.assert_accessible()


@pytest.mark.slow
def test_cards_to_give_to_a_loner_are_not_dimmed(server, visitor):
    stage = Stage(visitor(server))
    stage.show(view_where(Rules(partners_best=True), lambda view: view.phase is Phase.GIVE))
    expect(stage.page.locator(".held.legal")).to_have_count(5)
    expect(stage.page.locator(".held .card").first).to_have_css("filter", "none")
