"""A game through real Caddy, with the Caddyfile of deploy/."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.web.browser.visitors import GAME_OVER

CADDYFILE = Path(__file__).parents[3] / "deploy/Caddyfile"
# Caddy signs its own certificate, listens on loopback alone, and asks nobody outside.
LOOPBACK_ONLY = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
}
import "%s"
"""


@contextmanager
def caddy(folder, domain, upstream):
    (folder / "Caddyfile").write_text(LOOPBACK_ONLY % CADDYFILE)
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    variables = {"PATH": os.environ["PATH"], "DOMAIN": domain, "UPSTREAM": upstream, **homes}
    options = {"cwd": folder, "env": variables, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(["caddy", "run"], **options) as process:
        try:
            log = []
            for line in process.stderr:
                log.append(line)
                if "certificate obtained successfully" in line:
                    break
            else:
                pytest.fail("".join(log))
            yield
        finally:
            process.kill()


@pytest.mark.slow
@pytest.mark.skipif(shutil.which("caddy") is None, reason="Caddy is not installed")
def test_a_game_behind_caddy_with_the_family_password(start_server, visitor, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        domain = f"127.0.0.1:{probe.getsockname()[1]}"
    site = SimpleNamespace(url=f"https://{domain}")
    server = start_server(public_url=site.url, password="right bower", seed=1)
    with ExitStack() as stack:
        stack.enter_context(caddy(tmp_path, domain, f"127.0.0.1:{server.port}"))
        ada = visitor(site, ignore_https_errors=True)
        stack.callback(ada.page.close)
        page, sockets = ada.page, []
        page.on("websocket", lambda opened: sockets.append(opened.url))
        ada.remember("new-game", target_score="5", level="beginner", pace="instant")

        answer = page.goto("/")
        assert answer.status == 401
        assert "max-age" in answer.header_value("strict-transport-security")
        ada.assert_accessible()
        ada.assert_readable("password")
        page.get_by_label("The family password").fill("Right Bower ")
        page.keyboard.press("Enter")
        ada.button("Play now").click()
        ada.problems[:] = [problem for problem in ada.problems if "401" not in problem]

        ada.play_until(GAME_OVER)
        assert max(ada.scores()) >= 5
        assert {url.partition("/t/")[0] for url in sockets} == {f"wss://{domain}"}
        cookies = {each["name"]: each for each in ada.context.cookies()}
        assert set(cookies) == {"__Host-euchre", "euchre-pass", "euchre-choices"}
        assert all(each["secure"] and each["httpOnly"] for each in cookies.values())

        invitation = page.evaluate("fetch(`${location}/invitation`).then((got) => got.json())")
        assert invitation["url"] == page.url
