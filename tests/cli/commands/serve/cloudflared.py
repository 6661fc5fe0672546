"""Stands in for cloudflared, and connects to nothing.

The first argument is a folder. Each run takes its behaviour from the next line of `plan` there,
and leaves its process id and arguments in `run-N`.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

folder, arguments = Path(sys.argv[1]), sys.argv[2:]
number = len(list(folder.glob("run-*")))
plan = (folder / "plan").read_text().splitlines()
behaviour = plan[min(number, len(plan) - 1)]
if behaviour == "stubborn":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
(folder / f"run-{number}").write_text(json.dumps({"pid": os.getpid(), "arguments": arguments}))


def log(text, level="INF"):
    print("2023-01-16T08:32:58Z", level, text, file=sys.stderr, flush=True)


def wait_for(name):
    deadline = time.monotonic() + 60
    while not (folder / name).exists() and time.monotonic() < deadline:
        time.sleep(0.01)


log("Terms are at https://www.cloudflare.com/website-terms/, and more at https://example.org")
log("Requesting new quick Tunnel on trycloudflare.com...")
if behaviour == "fails":
    sys.exit('no quick Tunnel: Post "https://api.trycloudflare.com/tunnel": \x1b[2Jno such host')
if behaviour == "slow":
    wait_for("go")
log(f"|  https://four-words-run-{number}.trycloudflare.com  |")
if behaviour != "blocked":
    log("Registered tunnel connection connIndex=0")
for _ in range(2000):
    log("More than a pipe holds. " * 4)
wait_for("die" if behaviour == "dies" else "never")
log("Lost the connection to the edge", "ERR")
sys.exit(1)
