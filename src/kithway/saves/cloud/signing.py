"""Who is signed in on this device, and where. The password is never kept."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import mkstemp
from typing import TYPE_CHECKING, Literal

from pydantic import TypeAdapter

from kithway.content import Game
from kithway.folders import game_data_folder
from kithway.jobs import Job
from kithway.language import phrase
from kithway.saves.cloud.errors import CloudError

if TYPE_CHECKING:
    import httpx

Way = Literal["login", "register", "guest"]
Send = Callable[["httpx.Request"], Job["httpx.Response"]]
"""Carries a request where there are no sockets, as in a browser. It raises httpx's errors."""


@dataclass(frozen=True, slots=True)
class SignIn:
    server: str
    username: str | None = None
    """None for a guest."""
    token: str | None = field(default=None, repr=False)
    """None once signed out. The rest stays, to fill in the form."""

    @property
    def is_guest(self) -> bool:
        return self.token is not None and self.username is None


def remembered(game: Game) -> SignIn:
    """At first it has the author's server, if there is one."""
    try:
        return TypeAdapter(SignIn).validate_json(_path(game).read_bytes())
    except (OSError, ValueError):
        return SignIn(game.saving.cloud or "")


async def sign_in(
    game: Game,
    server: str,
    way: Way,
    username: str = "",
    password: str = "",
    language: str = "en",
    send: Send | None = None,
) -> SignIn:
    """A guest who registers on the same server keeps their account."""
    # The game reads the sign-in at every start, and should not pay for importing an HTTP client then.
    from kithway.saves.cloud.client import Client, server_address

    before, server, name = remembered(game), server_address(server), username.strip()
    is_same_guest = before.is_guest and before.server == server
    if way == "guest" and is_same_guest:
        return before
    with Client(server, before.token if is_same_guest else None, language, send) as client:
        if (served := await client.game_id()) != game.id:
            raise CloudError(phrase('{server} serves another game, "{game}".'), server=server, game=served)
        if way == "guest":
            return _remember(game, SignIn(server, None, await client.enter(way)))
        return _remember(game, SignIn(server, name, await client.enter(way, name, password)))


def forget_token(game: Game) -> SignIn:
    before = remembered(game)
    return _remember(game, SignIn(before.server, before.username))


async def revoke(signed_in: SignIn, send: Send | None = None) -> None:
    """Tell the server, if it can be told. Signing out works offline too."""
    from kithway.saves.cloud.client import Client

    if signed_in.token:
        with suppress(CloudError), Client(signed_in.server, signed_in.token, send=send) as client:
            await client.log_out()


def _remember(game: Game, signed_in: SignIn) -> SignIn:
    path = _path(game)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Only its owner can read a file made this way.
        descriptor, temporary = mkstemp(dir=path.parent, prefix=path.name)
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            json.dump(asdict(signed_in), file)
            file.flush()
            os.fsync(descriptor)
        Path(temporary).replace(path)
    except OSError as error:
        message = phrase("Nothing was saved in {folder}: {cause}")
        raise CloudError(message, folder=path.parent, cause=error.strerror) from error
    return signed_in


def _path(game: Game) -> Path:
    return game_data_folder(game.id) / "cloud.json"
