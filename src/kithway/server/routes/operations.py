"""For load balancers and Prometheus."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from sqlalchemy import select

from kithway.server.routes import shapes
from kithway.server.routes.calls import Call, Route
from kithway.server.routes.problems import may_refuse
from kithway.server.storage.tables import games

router = APIRouter(tags=["operations"], route_class=Route)


@router.get("/healthz", response_model=shapes.Health, responses=may_refuse(503))
def check_health(call: Call) -> Response:
    """Whether this copy can reach its database."""
    call.host.database.read(lambda connection: connection.scalar(select(games.c.id)))
    return call.answer(shapes.Health(status="ok"))


@router.get("/metrics", response_class=PlainTextResponse)
def read_metrics(call: Call) -> Response:
    """In Prometheus's format, summed over this copy's workers."""
    return call.respond(call.host.metrics.report(), kind="text/plain; version=0.0.4")
