"""The server's queues of heavy work."""

import os

from euchre.web.jobs.queue import JobQueue

_MOST_ANALYSTS = 4
_MOST_LONG_RUNS = 3


class JobQueues:
    """Apart, so that quick work never queues behind slow work."""

    def __init__(self) -> None:
        #: Reads records and draws pages, without the engine.
        self.reading = JobQueue(1, remembered=256)
        #: Advice, the grades of one deal, a day's par: a second or two each.
        self.analysis = JobQueue(
            min(max((os.cpu_count() or 1) // 2, 1), _MOST_ANALYSTS), remembered=1000
        )
        #: Advice on more samples than usual, and whole games' grades. A few people's run side by
        #: side, one each.
        self.long_runs = JobQueue(_MOST_LONG_RUNS, remembered=64, running_each=1)
        #: Grades that nobody is waiting for, on CPU that nothing else wants.
        self.idle = JobQueue(1, remembered=0, is_idle_work=True)

    def close(self) -> None:
        for queue in (self.reading, self.analysis, self.long_runs, self.idle):
            queue.close()
