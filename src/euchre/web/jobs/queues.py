"""The server's three queues of heavy work."""

import os

from euchre.web.jobs.queue import JobQueue

_MOST_ANALYSTS = 4


class JobQueues:
    """Apart, so that quick work never queues behind slow work."""

    def __init__(self) -> None:
        #: Reads records and draws pages, without the engine.
        self.reading = JobQueue(1, remembered=64)
        #: Advice, the grades of one deal, a day's par: a second or two each.
        self.analysis = JobQueue(
            min(max((os.cpu_count() or 1) // 2, 1), _MOST_ANALYSTS), remembered=1000
        )
        #: Advice on more samples than usual.
        self.long_runs = JobQueue(1, remembered=64)

    def close(self) -> None:
        for queue in (self.reading, self.analysis, self.long_runs):
            queue.close()
