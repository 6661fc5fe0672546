"""The table component on its own, showing positions that would take long to play up to."""

import random

from euchre.language import translator
from euchre.rules import Game
from euchre.web.presentation import table_state

NAMES = ("Dorothea Augusta", "Bjørn", "Ada", "Finch", "Wren", "Jay")
_MOUNT = """async () => {
    const { Table, tool } = await import("/static/js/table/table.js");
    const frame = document.createElement("div");
    document.querySelector("#room").replaceChildren(document.querySelector("h1"), frame);
    window.table = new Table(frame, { gathersTricks: false, onTrump() {}, follows: true });
    for (const name of ["Menu", "Undo", "Hint"]) {
        table.tools.append(tool(name.toLowerCase(), name, () => {}));
    }
    table.summaryActions.innerHTML = ["Rematch", "Review", "New game", "Fair deal"]
        .map((text, at) => `<button class="button ${at ? "" : "primary"}">${text}</button>`)
        .join("");
}"""


def view_where(rules, suits, seat=None):
    """The first view that `suits`, in random games: by default that of the seat to act."""
    for seed in range(10_000):
        game, choose = Game.start(rules, seed=seed), random.Random(seed).choice
        while True:
            view = game.view(game.deal.dealer if game.turn is None else game.turn)
            if suits(view):
                return view if seat is None else game.view(seat)
            if game.is_over:
                break
            if game.turn is None:
                game = game.next_deal()
            else:
                legal = view.legal_actions
                passes = [action for action in legal if str(action) in ("pass", "decline")]
                game = game.after(choose([*legal, *passes * 2 * len(legal)]))
    raise AssertionError("no game came to such a position")


class Stage:
    def __init__(self, visitor, language="en"):
        self.visitor, self.page, self._translator = visitor, visitor.page, translator(language)
        visitor.open_table(mode="friends", name="Ada")
        self.page.locator("#lobby").wait_for()
        self.page.evaluate(_MOUNT)

    def show(self, view, **options):
        names = NAMES[: len(view.hand_sizes)]
        state = table_state(view, names, self._translator, **options)
        self.page.evaluate("(state) => table.set(state, { animate: false })", state)

    def advise(self, action):
        why = [{"text": "Pass", "value": "wins 48.2% of games"}, {"text": "J♦ is a trump. " * 4}]
        lines = [{"text": "Hint: Call diamonds alone", "value": "wins 61.1% of games"}]
        advice = {"action": str(action), "lines": lines, "question": "Why?", "why": why}
        self.page.evaluate("(advice) => table.advise(advice)", advice)
