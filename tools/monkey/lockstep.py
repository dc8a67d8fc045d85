"""Takes the threads' timing out of a run, so that a seed always gives the same one."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from ecs_village.app.job import Job

JOB_FRAMES = 3
"""How long slow work seems to take, so that a meter is up for long enough to be poked at."""


@contextmanager
def lockstep(seed, frames):
    """Work on a thread is over before the call that began it returns. `frames` says how many have been drawn."""
    begin, finished, submit, before = Job.__init__, Job.wait, ThreadPoolExecutor.submit, random.getstate()

    def begin_and_finish(job, *arguments, **options):
        job.due = frames() + JOB_FRAMES
        begin(job, *arguments, **options)
        finished(job, None)

    def submit_and_finish(*arguments, **options):
        future = submit(*arguments, **options)
        if threading.current_thread() is threading.main_thread():
            wait([future])
        return future

    with ExitStack() as stack:
        stack.enter_context(patch.object(Job, "__init__", begin_and_finish))
        stack.enter_context(patch.object(Job, "done", property(lambda job: frames() >= job.due)))
        stack.enter_context(patch.object(Job, "wait", lambda job, seconds: seconds is None or job.done))
        stack.enter_context(patch.object(ThreadPoolExecutor, "submit", submit_and_finish))
        stack.callback(random.setstate, before)
        random.seed(seed)  # the valley's number that New game suggests
        yield
