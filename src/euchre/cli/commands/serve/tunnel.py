"""Keeps a quick tunnel open, with the host's own `cloudflared`."""

import re
import subprocess
import threading
from collections.abc import Iterable, Sequence
from typing import Protocol, Self

# The log names other addresses too, among them the service's own, api.trycloudflare.com.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=/?(?:[\s|]|$))")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S* ?registered")
_LOG_PREFIX = re.compile(r"^\d{4}-\S+ (INF|WRN|ERR|FTL) ")
_MAX_LINE = 4096
_SECONDS_TO_END = 2


class Observer(Protocol):
    def opened(self, url: str) -> None: ...

    def is_slow(self) -> None:
        """There is no connection yet, though there may be a link."""

    def closed(self, cause: str) -> None:
        """The program ended or could not start. It will be tried again."""


class Tunnel:
    """Runs for the length of a `with` block, and tells `observer` from threads of its own."""

    def __init__(
        self,
        program: Sequence[str],
        port: int,
        observer: Observer,
        *,
        patience: float = 30,
        pauses: Sequence[float] = (1, 5, 15, 60),
    ) -> None:
        self._command = [*program, "tunnel", "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"]
        self._observer = observer
        self._patience = patience
        self._pauses = pauses
        self._failures = 0
        self._stopping = threading.Event()
        self._starting = threading.Lock()
        self._process: subprocess.Popen[str] | None = None
        self._thread = threading.Thread(target=self._keep_open, name="tunnel", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._stopping.set()
        if self._process is not None:
            self._process.terminate()
            try:
                self._process.wait(_SECONDS_TO_END)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()
        self._thread.join(_SECONDS_TO_END)

    def _keep_open(self) -> None:
        while True:
            try:
                cause = self._run()
            except OSError as error:
                cause = error.strerror or str(error)
            # Ctrl-C reaches the program too, a moment before the server stops. That is no failure.
            if self._stopping.wait(min(self._pauses)):
                return
            self._observer.closed(cause)
            pause = self._pauses[min(self._failures, len(self._pauses) - 1)]
            self._failures += 1
            if self._stopping.wait(pause):
                return

    def _run(self) -> str:
        """Run the program until it ends, and return the likeliest cause of that."""
        with self._starting:
            if self._stopping.is_set():
                return ""
            self._process = process = subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            )
        log = process.stdout
        assert log is not None
        with log:
            complaint = self._follow(iter(lambda: log.readline(_MAX_LINE), ""))
        status = process.wait()
        return complaint or f"exit {status}"

    def _follow(self, log: Iterable[str]) -> str:
        """Read the whole log, since a full pipe would stop the program. Returns its last error."""
        slow = threading.Timer(self._patience, self._observer.is_slow)
        slow.daemon = True
        slow.start()
        has_link, complaint = False, ""
        for line in log:
            prefix = _LOG_PREFIX.match(line)
            if not has_link and (link := _LINK.search(line)):
                has_link = True
                self._observer.opened(link[0])
            elif _CONNECTED.search(line):
                slow.cancel()
                self._failures, complaint = 0, ""
            elif line.strip() and (prefix is None or prefix[1] in ("ERR", "FTL")):
                complaint = line[prefix.end() if prefix else 0 :].strip()
        slow.cancel()
        return complaint
