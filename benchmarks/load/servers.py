"""The processes under load: `euchre serve` from some checkout, on loopback."""

import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from benchmarks.load.clients import ORIGIN
from euchre.tables.storage import schema
from euchre.tables.storage.database import make_engine, parse_address


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    port: int

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())
        return int(found[1]) / 1024 if found else 0


def compile_engine(checkout: Path) -> None:
    """Until that is done a lighter player would answer, and flatter the figures."""
    program = "from euchre.bots.warm_up import exercise_engine; exercise_engine()"
    subprocess.run([sys.executable, "-c", program], env=_environment(checkout), check=True)


@contextmanager
def running_server(checkout: Path, database: str, cpu: int | None) -> Iterator[Server]:
    """With its usual limits, as if behind a proxy. It ends by SIGKILL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    pinned = [] if cpu is None else ["taskset", "-c", str(cpu)]
    options = ["--port", str(port), "--database", database, "--public-url", ORIGIN]
    command = [*pinned, sys.executable, "-m", "euchre", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=_environment(checkout)) as process:
        try:
            if not (process.stdout and process.stdout.readline()):
                sys.exit("The server did not start.")
            yield Server(process, port)
        finally:
            process.kill()


def count_lost(database: str, acknowledged: Mapping[tuple[str, int], str]) -> int:
    engine, events = make_engine(parse_address(database)), schema.events.c
    with engine.connect() as connection:
        rows = connection.execute(sa.select(events.table_id, events.sequence, events.event))
        stored = {(row[0], row[1]): row[2].get("action") for row in rows}
    engine.dispose()
    return sum(stored.get(place) != action for place, action in acknowledged.items())


def _environment(checkout: Path) -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(checkout / "src")}
