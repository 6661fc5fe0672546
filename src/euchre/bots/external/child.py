"""A child process that answers a line with a line, and that may misbehave in any way."""

import atexit
import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence

from euchre.bots.protocol import MAX_LINE_BYTES
from euchre.language import N_, EuchreError
from euchre.rules.errors import quoted

_LOG_BYTES = 4096
_SECONDS_TO_EXIT = 1.0

_running: set["Child"] = set()


class ChildError(EuchreError):
    """Its sentence goes on from "The bot ..."."""


class Child:
    """The pipes are served by threads, since on Windows nothing else can wait with a time limit."""

    def __init__(self, command: Sequence[str]) -> None:
        self._process = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # A group of its own, so that whatever it starts can be stopped with it.
            start_new_session=True,
        )
        _running.add(self)
        self.answers = 0
        self.has_stopped = False
        self._log = b""
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._logger = threading.Thread(target=self._keep_log, daemon=True)
        self._logger.start()
        threading.Thread(target=self._converse, daemon=True).start()

    @property
    def log(self) -> str:
        """The end of its standard error."""
        return self._log.decode(errors="replace")

    def ask(self, line: str, seconds: float) -> str:
        self._requests.put(f"{line}\n".encode())
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            raise ChildError(
                "timeout", N_("gave no answer within {seconds} s"), seconds=f"{seconds:g}"
            ) from None
        answer, newline, surplus = reply.partition(b"\n")
        if len(reply) > MAX_LINE_BYTES:
            raise ChildError(
                "flood", N_("wrote more than {limit} bytes for one answer"), limit=MAX_LINE_BYTES
            )
        if surplus.strip():
            problem = N_("wrote more than one line for one request, the first being {text}")
            raise ChildError("flood", problem, text=quoted(answer.decode(errors="replace").strip()))
        if not newline and not answer.strip():
            self.stop(politely=True)
            raise ChildError(
                "crash", N_("ended with exit status {status}"), status=self._process.returncode
            )
        self.answers += 1
        return answer.decode("utf-8-sig", errors="replace").strip()

    def stop(self, *, politely: bool = False) -> None:
        """End it and all that it has started; politely, after a moment to end by itself."""
        if self.has_stopped:
            return
        self.has_stopped = True
        self._requests.put(None)
        if politely:
            # Its standard error closes as it ends. Waiting for that leaves the process unreaped,
            # so its id cannot pass to another before the kill.
            self._logger.join(_SECONDS_TO_EXIT)
        if sys.platform == "win32":
            tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
            subprocess.run(tree, capture_output=True, check=False)
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._logger.join(_SECONDS_TO_EXIT)
        _running.discard(self)

    def _converse(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin is not None
        assert stdout is not None
        with stdin, stdout:
            while (request := self._requests.get()) is not None:
                # If the program has gone, the read below finds that out.
                with contextlib.suppress(OSError):
                    stdin.write(request)
                reply = b""
                while b"\n" not in reply and len(reply) <= MAX_LINE_BYTES:
                    if not (more := stdout.read(MAX_LINE_BYTES)):
                        break
                    reply = (reply + more).lstrip(b"\r\n")[: MAX_LINE_BYTES + 1]
                self._replies.put(reply)

    def _keep_log(self) -> None:
        assert self._process.stderr is not None
        with self._process.stderr as stderr:
            while more := stderr.read(MAX_LINE_BYTES):
                self._log = (self._log + more)[-_LOG_BYTES:]


@atexit.register
def stop_all() -> None:
    for child in list(_running):
        child.stop()


def stop_all_when_killed() -> None:
    """A plain `kill` or a closed terminal skips `atexit`, and reaches no child by itself."""

    def end(number: int, _: object) -> None:
        stop_all()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, end)
