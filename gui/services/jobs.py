"""Long work, done in a process of its own so that the window never waits for it or for the GIL."""

import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

import core
from core.worker import HEADER, JobReply, JobRequest, framed
from gui.kit.timers import single_shot


class Jobs(QObject):
    """Runs one job at a time. A new one cancels the one before, whose results are then dropped."""

    progressed = Signal(str, object)
    busy_changed = Signal(bool)
    failed = Signal(str)

    def __init__(self, parent: QObject, module: str, grace_ms: int = 70) -> None:
        """`module` is loaded ahead. A cancelled job that has not stopped after `grace_ms` is killed."""
        super().__init__(parent)
        self._module = module
        self._process: QProcess | None = None
        self._received = bytearray()
        self._request = JobRequest(0)
        self._running: int | None = None
        self._may_resend = False
        self._on_result: Callable[[Any], object] = print
        self._grace = single_shot(self, grace_ms, self._replace_process)

    @property
    def busy(self) -> bool:
        return self._request.function is not None

    def start(self, function: Callable[..., Any], *arguments: Any, then: Callable[[Any], object]) -> None:
        self._on_result = then
        self._send(JobRequest(self._request.number + 1, function, arguments))

    def cancel(self) -> None:
        if self.busy:
            self._send(JobRequest(self._request.number + 1))

    def warm_up(self) -> QProcess:
        if self._process is None:
            self._process = process = QProcess(self)
            environment = QProcessEnvironment.systemEnvironment()
            paths = [str(Path(core.__file__).parent.parent), environment.value("PYTHONPATH")]
            environment.insert("PYTHONPATH", os.pathsep.join(filter(None, paths)))
            process.setProcessEnvironment(environment)
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
            process.readyReadStandardOutput.connect(self._receive)
            process.finished.connect(self._died)
            process.errorOccurred.connect(self._died)
            # -P keeps a user's own core.py in the current folder from being taken for ours.
            process.start(sys.executable, ["-P", "-m", "core.worker", self._module])
            return process
        return self._process

    def close(self) -> None:
        """Ends the process, letting a job remove what it has half written."""
        self._request = JobRequest(self._request.number + 1)
        if self._process:
            self._process.waitForReadyRead(0)  # a job may just have begun
        at_work = self._running is not None
        if process := self._detach():
            process.closeWriteChannel()
            if not (at_work and process.waitForFinished(self._grace.interval())):
                process.kill()
                process.waitForFinished()

    def _send(self, request: JobRequest) -> None:
        # A process that was there before may be dead already, with the news still on its way.
        self._request, self._may_resend = request, self._process is not None
        self.busy_changed.emit(self.busy)
        self.warm_up().write(framed(request))
        if self._running is not None and not self._grace.isActive():
            self._grace.start()

    def _receive(self) -> None:
        if self._process:
            self._received += self._process.readAllStandardOutput().data()
        while len(self._received) >= HEADER.size:
            end = HEADER.size + HEADER.unpack_from(self._received)[0]
            if len(self._received) < end:
                return
            reply = JobReply(*pickle.loads(self._received[HEADER.size : end]))
            del self._received[:end]
            self._handle(reply)

    def _handle(self, reply: JobReply) -> None:
        current = reply.number == self._request.number and self.busy
        if reply.kind == "begin":
            self._running = reply.number
            self._may_resend &= not current
            if not current:
                self._grace.start()
        elif reply.kind == "end":
            self._running = None
            self._grace.stop()
            if current:
                self._finish()
        elif current and reply.kind == "progress":
            self.progressed.emit(*reply.value)
        elif current and reply.kind == "result":
            self._on_result(reply.value)
        elif current:
            self.failed.emit(reply.value)

    def _finish(self) -> None:
        self._request = JobRequest(self._request.number)
        self.busy_changed.emit(False)

    def _detach(self) -> QProcess | None:
        process, self._process, self._running = self._process, None, None
        self._received.clear()
        self._grace.stop()
        if process:
            process.readyReadStandardOutput.disconnect(self._receive)
            process.finished.disconnect(self._died)
            process.errorOccurred.disconnect(self._died)
            process.finished.connect(process.deleteLater)
        return process

    def _kill(self) -> None:
        if process := self._detach():
            process.kill()

    def _replace_process(self) -> None:
        self._kill()
        self._may_resend = False
        self.warm_up().write(framed(self._request))

    def _died(self) -> None:
        if self.busy and self._may_resend:
            self._replace_process()
            return
        self._kill()
        if self.busy:
            self._finish()
            self.failed.emit("The background process stopped unexpectedly. Nothing is lost: try again.")
