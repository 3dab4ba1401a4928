"""Logs as one JSON object a line. Nothing logs a header, a query string or a body, so no secret gets in."""

import json
import logging
from datetime import UTC, datetime
from typing import Any

log = logging.getLogger("kithway.server")


def log_request(fields: dict[str, Any]) -> None:
    """As `log.info` would, without its search of the stack for the caller."""
    if log.isEnabledFor(logging.INFO):
        log.handle(
            log.makeRecord(log.name, logging.INFO, "", 0, "request", (), None, extra={"fields": fields})
        )


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


CONFIGURATION: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": JsonLines}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"kithway": {"level": "INFO"}},
}
