"""Real servers on loopback: in a thread, or (by running this file) in a process to be killed."""

import subprocess
import sys
import threading
from dataclasses import replace

from euchre.tables.timing import Timing
from euchre.web.security.limits import Limits, Rate
from euchre.web.server import Server
from euchre.web.site import Settings

ANY_RATE = Rate(10**6, 10**6)
NO_LIMITS = Limits(*[ANY_RATE] * 8, unsent_messages=10**4)


def make_server(database, *, time_scale=0.0, timing=None, limits=NO_LIMITS, port=0, **settings):
    timing = replace(timing or Timing(), pace_scale=time_scale)
    settings.setdefault("grades_unasked", False)  # or every test's games would cost seconds
    return Server(Settings(str(database), port=port, limits=limits, timing=timing, **settings))


class ServerThread:
    def __init__(self, database, **settings):
        self._server = make_server(database, **settings)
        self.database = str(database)
        self.site = self._server.site
        self.port = self._server.port
        self.url = f"http://127.0.0.1:{self.port}"
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def stop(self):
        self._server.stop()
        self._thread.join(20)
        assert not self._thread.is_alive()


class ServerProcess:
    def __init__(self, database, port=0):
        command = [sys.executable, __file__, database, str(port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self._url = None

    @property
    def url(self):
        """Waits for the server, so that several can be started side by side."""
        if self._url is None:
            self._url = f"http://127.0.0.1:{int(self._process.stdout.readline())}"
        return self._url

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


if __name__ == "__main__":
    server = make_server(
        sys.argv[1], port=int(sys.argv[2]), timing=Timing(deference=0, heartbeat=0.2)
    )
    server.run(lambda: print(server.port, flush=True))
