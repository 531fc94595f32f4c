import psutil
from PySide6.QtCore import QObject

from core.teleporter import solve
from gui.services.jobs import Jobs
from tests.driver.events import until
from tests.samples import puzzle_of


def test_a_worker_that_dies_gives_a_message_and_the_next_job_works(qapp):
    owner, heard = QObject(), []
    jobs = Jobs(owner, "core.teleporter")
    jobs.failed.connect(heard.append)
    jobs.progressed.connect(lambda *_: kill(jobs))
    jobs.start(solve, puzzle_of("8x4-all-0"), then=heard.append)
    until(lambda: heard)
    assert "stopped unexpectedly" in heard.pop()
    jobs.progressed.disconnect()

    for _ in range(2):
        jobs.start(solve, puzzle_of("star"), then=heard.append)
        until(lambda: not jobs.busy)
        assert [solution.moves for solution in heard] == [8]
        heard.clear()
        # The next job is sent before the window has heard of this death.
        kill(jobs)
    jobs.close()


def kill(jobs):
    worker = psutil.Process(jobs.warm_up().processId())
    worker.kill()
    while worker.status() != psutil.STATUS_ZOMBIE:
        pass
