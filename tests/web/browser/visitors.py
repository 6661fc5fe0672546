"""People who use the site in a real browser."""

import json
from types import SimpleNamespace

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.browser import measuring

PHONE = (360, 640)
PHONE_SIDEWAYS = (640, 360)
TABLET = (768, 1024)
DESKTOP = (1280, 800)
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

# Something that the player at the table can do now.
CHANCE = ".choices button, .held.legal, .summary:not([hidden]) .primary"
SUMMARY = ".summary:not([hidden])"
GAME_OVER = ".summary.game-over:not([hidden])"
_CHANCE_NOW = """(_, goal) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    return {
        step: document.querySelector("#table").dataset.step,
        choices: all(".choices button").map((button) => button.dataset.action),
        cards: all(".held.legal").map((held) => held.dataset.held),
        last_card: all(".held").length === 1,
        summary: all(".summary:not([hidden]) .primary").length > 0,
        at_goal: Boolean(goal && all(goal).length),
    };
}"""
_WATCH_POLICY = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""
# A page drops a press that comes too soon after another (second-tap.js). To spare the tests that
# wait, each press seems to come a minute later than it does, and than the one before.
_UNHURRIED = """(() => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let delay = 0;
    addEventListener("click", (event) => (delay += event.isTrusted ? 60_000 : 0), true);
    const get = function () { return real.call(this) + delay };
    Object.defineProperty(Event.prototype, "timeStamp", { get });
})()"""
_OUTSIDE_THE_WINDOW = """(selector) => [...document.querySelectorAll(selector)]
    .filter((part) => part.offsetParent !== null)
    .filter((part) => {
        const box = part.getBoundingClientRect();
        const bottom = part.matches(".held") ? box.top + box.height * 0.6 : box.bottom;
        return box.left < -1 || box.top < -1 || box.right > innerWidth + 1
            || bottom > innerHeight + 1;
    })
    .map((part) => part.className)"""
# The address bar's own pages cost more to load than ours. This list replaces Playwright's, so it
# also names the services that Playwright turns off.
_UNWANTED_FEATURES = [
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "AimEnabled",
    "AutofillServerCommunication",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "DialMediaRouteProvider",
    "GlobalMediaControls",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SkipListAccountsWithoutGaiaCookies",
    "Translate",
]


def launch(playwright, program):
    quiet = ["background-networking", "component-update", "sync", "quic", "gpu"]
    arguments = [f"--disable-{what}" for what in quiet]
    arguments.append(f"--disable-features={','.join(_UNWANTED_FEATURES)}")
    # Whatever else the browser may try, it finds no host but this one.
    arguments += ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    # On this host, a certificate is one that a test's own proxy has just made.
    arguments.append("--ignore-certificate-errors")
    return playwright.chromium.launch(executable_path=program, args=arguments)


class Visitor:
    def __init__(
        self, browser, url, *, size=PHONE, locale="en-GB", motion=False, hasty=False, **options
    ):
        """A `hasty` visitor's presses come as quickly as the test makes them."""
        self.context = browser.new_context(
            base_url=url,
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_WATCH_POLICY)
        if not hasty:
            self.context.add_init_script(_UNHURRIED)
        self.origin = url
        self.problems = []
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._note)
        return self.page

    def _note(self, message):
        if message.type == "error":
            self.problems.append(message.text)

    def forgive_outage(self):
        """Chromium reports each socket or picture that found the server gone."""
        signs = ("WebSocket connection", "Failed to load resource: net::ERR_")
        self.problems[:] = [it for it in self.problems if not any(sign in it for sign in signs)]

    def leave(self):
        self.context.close()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def remember(self, key, **values):
        """As if these choices had been made on an earlier visit."""
        key, stored = json.dumps(f"best-bower.1.{key}"), json.dumps(json.dumps(values))
        self.context.add_init_script(
            f"if (location.host) localStorage[{key}] ??= {stored}",
        )

    def open_table(self, **form):
        """Go straight to a new table, with the first page's form fields."""
        form = {"level": "beginner", "pace": "instant", **form}
        origin = {"origin": self.origin}
        made = self.context.request.post("/tables", form=form, headers=origin, max_redirects=0)
        assert made.status == 303, made.text()
        self.page.goto(made.headers["location"])
        return self.page.url

    @property
    def step(self):
        return self.page.locator("#table").get_attribute("data-step")

    def hand(self):
        return self.cards(".hand")

    def cards(self, within):
        faces = self.page.locator(f"{within} [data-card]")
        return faces.evaluate_all("(faces) => faces.map((face) => face.dataset.card)")

    def wait_for_chance(self, goal=None):
        """Wait until the player can do something, and say what, as of one instant."""
        while True:
            chance = self.page.locator(CHANCE).first.evaluate(_CHANCE_NOW, goal)
            if chance["choices"] or chance["cards"] or chance["summary"]:
                return SimpleNamespace(**chance)

    def tap_card(self, card):
        # On its index, where the next card does not cover it.
        self.page.locator(f"[data-held='{card}']").click(position={"x": 15, "y": 30})

    def play_card(self, card):
        self.tap_card(card)
        self.page.locator(".confirm button").click()

    def act(self, chance=None, prefer=()):
        """Do a preferred action or the first possible one, and wait until it has been done."""
        chance = chance or self.wait_for_chance()
        if chance.choices:
            action = next((word for word in prefer if word in chance.choices), chance.choices[0])
            self.page.locator(f"[data-action='{action}']").click()
        elif chance.summary:
            self.page.locator(".summary .primary").click()
        elif not chance.last_card:
            self.play_card(chance.cards[0])
        self.wait_for_step_after(chance.step)

    def wait_for_step_after(self, step):
        self.page.locator(f"#table:not([data-step='{step}'])").wait_for()

    def play_until(self, goal, prefer=(), act=None):
        """Play on until it is this player's chance and the selector `goal` is on the page."""
        for _ in range(300):
            chance = self.wait_for_chance(goal)
            if chance.at_goal:
                return chance
            if act:
                act(chance)
            else:
                self.act(chance, prefer)
        raise AssertionError(f"never saw {goal}")

    def scores(self):
        return [
            int(text.replace("−", "-")) for text in self.page.locator(".score").all_text_contents()
        ]

    def assert_accessible(self):
        results = Axe().run(self.page)
        assert results.violations_count == 0, results.generate_report()

    def assert_readable(self, name="", **options):
        """On every screen, with large text too, nothing overlaps, is cut off or is out of reach."""
        measuring.assert_readable(self.page, name=name, **options)

    def assert_fits_every_screen(self):
        for size in (PHONE_SIDEWAYS, TABLET, DESKTOP, PHONE):
            self.resize(size)
            self.assert_fits()

    def assert_fits(self):
        """Nothing scrolls, and all that the player needs is inside the window."""
        overflow = self.page.evaluate(
            """() => [document.documentElement.scrollWidth - innerWidth,
                      document.documentElement.scrollHeight - innerHeight]"""
        )
        assert overflow == [0, 0], f"{overflow} to scroll in {self.page.viewport_size}"
        parts = ".held, .choice, .tool, .plate, .fact, .team, .prompt, .summary .button, .guide *"
        outside = self.page.evaluate(_OUTSIDE_THE_WINDOW, parts)
        assert not outside, f"{outside} outside {self.page.viewport_size}"
