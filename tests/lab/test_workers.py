import json
import os
import subprocess
import sys
import time
from concurrent.futures import CancelledError, Future
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from euchre import EuchreError
from euchre.lab.cluster import _WatchedExecutor
from euchre.lab.workers import open_executor


def test_one_job_stays_in_this_process_and_maps_as_it_is_asked():
    with open_executor(jobs=1) as executor:
        assert executor.submit(os.getpid).result() == os.getpid()
        assert isinstance(executor.submit(int, "x").exception(), ValueError)
        assert next(executor.map(int, ["1", "x"])) == 1


def test_leaving_the_block_ends_a_busy_worker():
    with open_executor(jobs=2) as executor:
        pid = executor.submit(os.getpid).result()
        executor.submit(time.sleep, 600)
    deadline = time.monotonic() + 30
    while psutil.pid_exists(pid):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_worker_that_dies_is_a_sentence():
    with pytest.raises(EuchreError, match="worker process died"), open_executor(jobs=2) as executor:
        executor.submit(os._exit, 1).result()


def test_a_cluster_without_dask_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with (
        pytest.raises(EuchreError, match="install distributed"),
        open_executor(scheduler="127.0.0.1:1"),
    ):
        pass


def test_no_future_is_left_waiting_once_the_scheduler_is_gone():
    silent = SimpleNamespace(submit=lambda work: Future())
    client = SimpleNamespace(status="running", get_executor=lambda pure: silent)
    with _WatchedExecutor(client) as executor:
        future = executor.submit(print)
        client.status = "connecting"
        assert isinstance(future.exception(timeout=30), CancelledError)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a network namespace")
@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_loses_no_deal_and_counts_none_twice():
    from benchmarks.cluster import isolated

    if subprocess.run(isolated(["true"]), capture_output=True, check=False).returncode:
        pytest.skip("needs unshare and ip, and leave to make a network namespace")
    done = subprocess.run(
        isolated([sys.executable, "-m", "tests.lab.killed_worker"]),
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=280,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("is not an address like") == 3
    on_cluster, local, reviewed_there, reviewed_here, story = map(
        json.loads, done.stdout.splitlines()
    )
    assert on_cluster == local
    assert on_cluster["boards"] == 120
    assert reviewed_there == reviewed_here
    assert [game["players"][0]["graded"] for game in reviewed_there["games"]] == [2, 2]
    assert story == {"workers_before": 2, "workers_after": 1, "killed_in_mid_batch": True}


@pytest.mark.parametrize(("platform", "processes"), [("win32", 61), ("darwin", 100)])
def test_windows_gets_no_more_processes_than_it_can_wait_for(monkeypatch, platform, processes):
    monkeypatch.setattr("euchre.lab.workers.sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr("euchre.lab.workers._processes", lambda jobs: jobs)
    assert open_executor(100) == processes
