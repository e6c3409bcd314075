"""Time passes here only when a test says so, and a worker is a plain call."""

import json
import types
from contextlib import suppress
from importlib import import_module

from tetris_web.app.shell.tasks import Tasks


@types.coroutine
def later(ms):
    yield ms


def finish(work):
    """Run a coroutine to its end at once, and return its result."""
    steps = work.__await__()
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


class Timer:
    def __init__(self, world, action):
        self._world, self.action = world, action

    def start(self, ms):
        self._world.due[self] = self._world.now + ms

    def stop(self):
        self._world.due.pop(self, None)


class Worker:
    """Stand in for a worker. Each message goes through JSON, and takes `world.thinking_ms`."""

    is_up, _ended = True, False

    def __init__(self, world, module, on_message, on_failure):
        self._world, self._inbox, self.fail = world, [], on_failure
        self._on_message = on_message
        self._receive = import_module(module).serve(lambda reply: self._outbox.append(reply))

    def send(self, message):
        if self._ended:
            return
        self._inbox.append(timer := Timer(self._world, lambda: self._deal_with(message)))
        timer.start(self._world.thinking_ms)

    def stop(self):
        self._ended = True
        for timer in self._inbox:
            timer.stop()

    release = stop

    def _deal_with(self, message):
        self._outbox = []
        self._receive(json.loads(json.dumps(message)))
        for reply in self._outbox:
            self._on_message(json.loads(json.dumps(reply)))


class Scheduler:
    def __init__(self, world):
        self._world = world

    def now(self):
        self._world.now += self._world.slowness_ms
        return self._world.now

    async def sleep(self, ms):
        await later(ms)

    def worker(self, *arguments):
        self._world.workers.append(Worker(self._world, *arguments))
        return self._world.workers[-1]

    def run(self, work):
        steps = work.__await__()

        def step():
            with suppress(StopIteration):
                Timer(self._world, step).start(next(steps))

        step()


class World:
    """Keep the staged time, and tick `driver` when something is due, as the page's frames do."""

    def __init__(self):
        self.now = 0
        self.thinking_ms = 5
        self.slowness_ms = 0  # that pass at each look at the clock
        self.due, self.workers = {}, []
        self.driver = None

    def tasks(self):
        return Tasks(Scheduler(self))

    def wait(self, ms):
        end = self.now + ms
        while True:
            frame = self.now + max(1, self.driver.round.quiet_ms) if self.driver else end
            self.now = max(self.now, min(end, frame, *self.due.values()))
            if self.driver:
                self.driver.tick(self.now)
            if timer := next((timer for timer, at in self.due.items() if at <= self.now), None):
                timer.stop()
                timer.action()
            elif self.now >= end:
                return
