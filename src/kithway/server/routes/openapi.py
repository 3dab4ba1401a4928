"""Adds to the OpenAPI document what FastAPI cannot see: the problem document, and who may call what."""

from typing import Any

from fastapi import FastAPI

from kithway.server.host import Host
from kithway.server.routes import shapes
from kithway.server.routes.calls import AdminRoute, PlayerRoute, Route, cookie_name
from kithway.server.routes.problems import may_refuse


def describe(app: FastAPI, host: Host) -> None:
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        if app.openapi_schema is None:
            _complete(generate(), app, host)
        return generate()

    app.openapi = openapi  # type: ignore[method-assign]


def _complete(document: dict[str, Any], app: FastAPI, host: Host) -> None:
    components = document["components"]
    problem = shapes.Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    del problem["$defs"]
    components["schemas"]["Problem"] = problem
    for unused in ("HTTPValidationError", "ValidationError"):
        components["schemas"].pop(unused, None)
    components["securitySchemes"] = {
        "token": {"type": "http", "scheme": "bearer"},
        "cookie": {"type": "apiKey", "in": "cookie", "name": cookie_name(host.game.id)},
        "adminToken": {"type": "http", "scheme": "bearer"},
    }
    for route in app.routes:
        if isinstance(route, Route) and route.include_in_schema:
            for operation in (document["paths"][route.path_format][m.lower()] for m in route.methods or ()):
                _complete_operation(operation, route)


def _complete_operation(operation: dict[str, Any], route: Route) -> None:
    statuses = [422] if "422" in operation["responses"] else []
    statuses += [408, 413] if "requestBody" in operation else []
    statuses += [404] if route.param_convertors else []
    if isinstance(route, PlayerRoute | AdminRoute):
        statuses += [401, 503]
        schemes = ["adminToken"] if isinstance(route, AdminRoute) else ["token", "cookie"]
        operation["security"] = [{scheme: []} for scheme in schemes]
    operation["operationId"] = route.name
    responses = operation["responses"] | {str(status): told for status, told in may_refuse(*statuses).items()}
    operation["responses"] = dict(sorted(responses.items()))
