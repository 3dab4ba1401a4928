"""Carries the cloud client's requests by the browser's own `fetch`."""

import json
from typing import TYPE_CHECKING, Any

from kithway.jobs import until

if TYPE_CHECKING:
    import httpx

# The browser sets the others itself.
_HEADERS = ("accept-language", "authorization", "content-type", "if-match", "if-none-match")


async def send(page: Any, request: "httpx.Request") -> "httpx.Response":
    import httpx  # Slow to import, and most players never sign in.

    headers = {name: value for name, value in request.headers.items() if name in _HEADERS}
    answer = page.request(request.method, str(request.url), json.dumps(headers), request.content or None)
    await until(lambda: answer.isDone)
    if answer.error:
        raise httpx.ConnectError(answer.error)
    return httpx.Response(answer.value.status, content=answer.value.body.to_bytes())
