"""Every other form of the game, from the first page to the rematch."""

import pytest
from playwright.sync_api import expect

from euchre.rules import FORMS, Game, Phase, Rules
from euchre.web.tutorial.forms import LESSONS
from tests.web.browser.deals import foreseen, seed_where
from tests.web.browser.measuring import ORDINARY
from tests.web.browser.scenes import Stage, view_where
from tests.web.browser.visitors import GAME_OVER

pytestmark = pytest.mark.slow

HEAD_COUNTS = {"two": "2", "three": "3", "six": "6", "bid": "Bid Euchre"}
CALLS = ["order", "bid 5", "call h"]


@pytest.mark.parametrize("form", HEAD_COUNTS)
def test_a_whole_game_by_keyboard(start_server, visitor, form):
    rules = Rules(form=form, target_score=FORMS[form].options["target_score"].choices[0])
    deals = 4 if form == "bid" else 3
    seed = seed_where(lambda game: foreseen(game, deals, CALLS).is_over, rules)
    ada = visitor(start_server(seed=seed))
    page = ada.page
    ada.remember("new-game", level="beginner", pace="instant")
    page.goto("/")
    page.get_by_role("radio", name=HEAD_COUNTS[form], exact=True).check()
    offered = page.locator("[data-form]:enabled .setting > label").all_text_contents()
    options = FORMS[form].options.values()
    assert sorted(offered) == sorted(option.title() for option in options if option.choices[1:])
    expect(page.locator("[data-form]:enabled .count")).to_be_empty()
    page.locator("[data-form]:enabled summary").click()
    page.locator("[name=target_score]:enabled").select_option(str(rules.target_score))
    ada.assert_accessible()
    ada.button("Play now").click()
    seen = set()

    def act(chance):
        phase = page.locator(".table").get_attribute("data-phase")
        if phase not in seen:
            seen.add(phase)
            ada.assert_accessible()
            ada.assert_fits()
            ada.assert_readable(f"{form} {phase}", screens=ORDINARY)
        if chance.choices:
            word = next((word for word in CALLS if word in chance.choices), chance.choices[0])
            page.locator(f"[data-action='{word}']").press("Enter")
        elif chance.summary or not chance.last_card:
            page.locator(".summary .primary" if chance.summary else ".legal").first.press("Enter")
        ada.wait_for_step_after(chance.step)

    ada.play_until(GAME_OVER, act=act)
    assert seen == {"bidding", "play", "over"}
    expect(page.locator(".seat")).to_have_count(len(rules.seats))
    ours = rules.seat("S").team
    final = foreseen(Game.start(rules, seed=seed), deals, CALLS).score
    assert ada.scores() == [final[team] for team in (ours, *ours.others)]
    ada.button("Score").click()
    ada.assert_readable(f"{form} score sheet")
    ada.button("Close").click()
    table = page.url
    ada.button("Rematch").click()
    expect(page).not_to_have_url(table)
    expect(page.locator(".rules-fact")).to_contain_text(FORMS[form].title())


def last_to_play(view):
    return view.tricks and len(view.trick) == len(view.rules.seats) - 1


def dealer_in(*phases):
    return lambda view: view.phase in phases and view.seat is view.dealer


SCENES = {
    "first bid": dealer_in(Phase.FIRST_ROUND, Phase.AUCTION),
    "naming trump": dealer_in(Phase.SECOND_ROUND, Phase.NAME_TRUMP),
    "trick": last_to_play,
    "end": lambda view: view.standing.is_over,
}


@pytest.mark.parametrize("form", HEAD_COUNTS)
def test_every_phase_with_large_text_in_norwegian(server, visitor, form):
    stage = Stage(visitor(server, locale="nb-NO"), "nb")
    most_choices = {"min_bid": 1, "low_no_trump": True} if form == "bid" else {"no_trump": True}
    for name, suits in SCENES.items():
        stage.show(view_where(Rules(form=form, **most_choices), suits))
        stage.visitor.assert_readable(f"{form} {name}")


@pytest.mark.parametrize("form", HEAD_COUNTS)
def test_the_steps_that_show_what_differs(server, visitor, form):
    ada = visitor(server)
    page = ada.page
    ada.remember("new-game", form=form, level="beginner", pace="instant")
    page.goto("/")
    page.get_by_role("link", name="See what differs").click()
    steps = [step for scene in LESSONS[form] for step in scene.steps]
    for number, step in enumerate(steps, 1):
        page.locator(f"#guide:not([aria-busy]) progress[value='{number}']").wait_for()
        ada.assert_readable(f"lesson {form} {number}", screens={"phone": ORDINARY["phone"]})
        if step.ask and page.locator(".choice.wanted").count():
            page.locator(".wanted").click()
        elif step.ask:
            ada.play_card(step.ask)
        else:
            ada.button("Play now" if step is steps[-1] else "Next").click()
    expect(page.locator(".rules-fact")).to_contain_text(FORMS[form].title())
    assert "/t/" in page.url
