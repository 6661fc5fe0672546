"""The files of deploy/ agree with the program and with each other. None is run here."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from euchre.tables.errors import SetupError

DEPLOY = Path(__file__).parents[1] / "deploy"
DOCKERFILE, COMPOSE, CADDYFILE, UNIT = (
    (DEPLOY / name).read_text()
    for name in ("Dockerfile", "compose.yaml", "Caddyfile", "best-bower.service")
)


@pytest.fixture
def settings_from(cli, monkeypatch):
    """What `euchre` would start a server with."""
    given = []

    def record(settings):
        given.append(settings)
        raise SetupError("Far enough.")

    monkeypatch.setattr("euchre.web.server.Server", record)

    def start(arguments, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        assert cli(*arguments).stderr == "Far enough.\n"
        return given.pop()

    return start


@pytest.mark.parametrize("password", ["", "right bower"])
def test_the_container_serves_where_caddy_and_the_health_check_look(settings_from, password):
    chosen = {"DOMAIN": "euchre.example.org", "PASSWORD": password}
    compose = re.sub(r"\$\{(\w+)(?::[-?](.*?))?\}", lambda m: chosen.get(m[1], m[2]), COMPOSE)
    variables = dict(re.findall(r"(EUCHRE_\w+): (.*)", compose))
    settings = settings_from(json.loads(re.search(r"(?m)^CMD (.*)", DOCKERFILE)[1]), **variables)
    assert (settings.host, settings.public_url) == ("0.0.0.0", "https://euchre.example.org")
    assert (settings.password, settings.open_tables) == (password or None, False)
    assert f"UPSTREAM: euchre:{settings.port}\n" in COMPOSE
    assert f"127.0.0.1:{settings.port}/healthz" in DOCKERFILE


def test_the_service_serves_where_caddy_looks(settings_from):
    _, *arguments = shlex.split(re.search(r"ExecStart=(.*)", UNIT)[1])
    settings = settings_from(arguments)
    assert f"{{$UPSTREAM:{settings.host}:{settings.port}}}" in CADDYFILE


@pytest.mark.slow
def test_the_compose_file_fits_its_schema():
    check = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "vendor.compose-spec"]
    subprocess.run([*check, DEPLOY / "compose.yaml"], check=True)


def test_open_tables_are_turned_on_by_a_flag_or_a_variable(settings_from):
    assert settings_from(["serve", "--open-tables"]).open_tables
    assert settings_from(["serve"], EUCHRE_OPEN_TABLES="yes").open_tables
