"""The worker as Windows would run it, simulated."""

import pickle
import subprocess
import sys

from core.worker import HEADER, JobRequest, framed
from tests.samples import ROOT

UNDER_PYTHONW = """
import ctypes, os, sys, threading, types
from core import worker

def start(thread, start=threading.Thread.start):
    noted.append("numpy" in sys.modules)
    start(thread)

def job(progress):
    print("stray words")
    yield noted
    raise ZeroDivisionError

def lower_priority(lower_priority=worker._lower_priority):
    sys.platform, real = "win32", sys.platform
    lower_priority()
    sys.platform = real

noted = []
kernel = types.SimpleNamespace(GetCurrentProcess=lambda: -1, SetPriorityClass=lambda _, to: noted.append(to))
ctypes.windll = types.SimpleNamespace(kernel32=kernel)
threading.Thread.start, worker._lower_priority = start, lower_priority
sys.stderr = None
vars(os).pop("nice", None)
worker.main([])
"""


class Job:
    def __reduce__(self):
        return eval, ("__import__('__main__').job",)


def test_it_gives_way_loads_numpy_before_listening_and_keeps_its_replies_clean():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", UNDER_PYTHONW], cwd=ROOT, **pipes) as process:
        process.stdin.write(framed(JobRequest(1, Job())))
        process.stdin.flush()
        replies = [
            pickle.loads(process.stdout.read(*HEADER.unpack(process.stdout.read(HEADER.size)))) for _ in range(4)
        ]
    assert [kind for _, kind, _ in replies] == ["begin", "result", "failure", "end"]
    assert replies[1][2] == [0x4000, True]
