"""Work that a form asks for. It runs in the background, and only once however often it is sent."""

import logging
import threading
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field

from processor.core.problems import Refusal
from processor.web.desk.advice import explained, for_the_desk
from processor.web.site import DRAWING

Row = tuple[str, ...]

_JOBS_KEPT = 40


class Overtaken(Refusal):
    """The page that asked is out of date. That is no secret."""


@dataclass
class Job:
    title: str
    onward: str | None = None
    """Where to go when it has succeeded. Otherwise it stays on the page that asked."""
    typed: dict[str, str] = field(default_factory=dict)
    """The form as it was sent, to be shown again if it is refused."""
    secret_of: str | None = None
    """The campaign, if the details may tell of other players' orders."""
    progress: str = ""
    headline: str = ""
    details: list[str] = field(default_factory=list)
    tables: dict[str, tuple[Row, list[Row]]] = field(default_factory=dict)
    """By caption, each one's head and rows."""
    failed: bool = False
    done: threading.Event = field(default_factory=threading.Event)

    def say(self, text: str) -> None:
        """In flagplot's own words. What a player wrote goes straight into `details`."""
        self.details.append(for_the_desk(text))


Work = Callable[[Job], str]
"""Does the job, and gives its headline."""


class Jobs(logging.Handler):
    """As a handler, it takes each job's progress from what its thread logs."""

    def __init__(self) -> None:
        super().__init__(logging.INFO)
        self._jobs: dict[str, Job] = {}
        self._starting = threading.Lock()

    def get(self, key: str) -> Job | None:
        return self._jobs.get(key)

    def start(self, key: str, job: Job, work: Work, *, draws: bool = True) -> None:
        """Unless a job with this key has been started already."""
        with self._starting:
            if key not in self._jobs:
                self._jobs = dict([*self._jobs.items(), (key, job)][-_JOBS_KEPT:])
                threading.Thread(target=self._run, args=(job, work, draws), name=key).start()

    def emit(self, record: logging.LogRecord) -> None:
        if job := self._jobs.get(record.threadName or ""):
            job.progress = record.getMessage()

    def _run(self, job: Job, work: Work, draws: bool) -> None:
        log = logging.getLogger("processor")
        log.addHandler(self)
        try:
            with DRAWING if draws else nullcontext():
                job.headline = work(job)
        except Overtaken as error:
            job.failed, job.secret_of = True, None
            job.headline, job.details = "Nothing was done.", explained(error)
        except Exception as error:
            job.failed = True
            job.headline, job.details = "That did not work.", job.details + explained(error)
        finally:
            job.done.set()
