"""`euchre serve --share`: finding `cloudflared`, and what the host is told."""

import shutil
import sys
from typing import TYPE_CHECKING

from rich.text import Text

from euchre.cli.display.output import make_console, safe
from euchre.cli.framework.errors import CommandError
from euchre.language import Translator

if TYPE_CHECKING:
    from euchre.web.site import Site

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_INSTALLERS = {
    "win32": "winget install Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}
_MAX_CAUSE = 300
_QUIET_ZONE = 2


def find_cloudflared(t: Translator) -> str:
    if program := shutil.which("cloudflared"):
        return program
    if installer := _INSTALLERS.get(sys.platform):
        how = t("Install it with “{command}” or from {url}", command=installer, url=_DOWNLOADS)
    else:
        how = t("Install it from {url}", url=_DOWNLOADS)
    raise CommandError(
        t(
            "Sharing needs the free program cloudflared, which was not found. {how}, "
            "then try again in a new terminal.",
            how=how,
        )
    )


class Sharing:
    """Follows a tunnel: gives its address to the site, and keeps the host informed."""

    def __init__(self, site: "Site", t: Translator) -> None:
        self._site = site
        self._t = t
        self._was_open = False
        self._cause: str | None = None

    def opened(self, url: str) -> None:
        t = self._t
        self._site.origins.shared_url, self._cause = url, None
        _say(t("Send this link to your family: {url}", url=url))
        _print_qr_code(url)
        if self._was_open:
            _say(t("The link is new, so send it again. The old one no longer works."))
        else:
            self._explain()
        self._was_open = True

    def is_slow(self) -> None:
        t = self._t
        _say(
            t(
                "cloudflared has not connected yet, so no link works. It is still trying. "
                "A firewall must let it out on port 7844."
            )
        )

    def closed(self, cause: str) -> None:
        t = self._t
        self._site.origins.shared_url = None
        if self._cause is None:
            _say(
                t(
                    "Sharing is down, since cloudflared stopped ({cause}). "
                    "The game goes on here, and sharing is tried again.",
                    cause=safe(cause)[:_MAX_CAUSE],
                )
            )
        self._cause = cause

    def _explain(self) -> None:
        t = self._t
        _say(t("It may need a minute before it works, and it lasts until you stop Best Bower."))
        if self._site.settings.password:
            _say(t("Visitors need the password too."))
        else:
            _say(t("Anybody who has the link can play here; --password keeps strangers out."))
        _say(
            t(
                "Only the game is shared, nothing else on this computer. "
                "The traffic passes through Cloudflare, who can read it."
            )
        )


def _say(sentence: str) -> None:
    print(sentence, flush=True)


def _print_qr_code(url: str) -> None:
    import segno

    console = make_console()
    if not console.encoding.startswith("utf"):
        return
    rows = [list(row) for row in segno.make(url, micro=False).matrix_iter(border=_QUIET_ZONE)]
    rows.append([0] * len(rows[0]))
    # A character is twice as tall as it is wide, so each holds two rows.
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        line = "".join(" ▀▄█"[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        console.print(Text(line, style="black on bright_white"), soft_wrap=True)
