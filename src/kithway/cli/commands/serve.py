"""`kithway serve`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, GameArgument, Profile, ProfileOption
from kithway.errors import KithwayError

NEEDED = ("alembic", "argon2", "fastapi", "granian", "prometheus_client", "sqlalchemy")


def serve(
    game: GameArgument = BUNDLED_GAME,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 is any free one.")] = 8000,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="KITHWAY_DATABASE",
            help="postgresql://..., mariadb://... or sqlite:///FILE. Default: a file in the data folder.",
        ),
    ] = None,
    workers: Annotated[int, typer.Option(metavar="N", min=1, max=256, help="Processes.")] = 1,
    preview: Annotated[
        bool, typer.Option("--preview", help="For writers: set flags and items, move the clock, reset.")
    ] = False,
    outings: Annotated[
        bool, typer.Option("--outings", help="Let players win levels without fighting, as in text play.")
    ] = False,
    admin_token: Annotated[
        str | None,
        typer.Option(
            metavar="TOKEN", envvar="KITHWAY_ADMIN_TOKEN", help="Turns on the routes for a back end."
        ),
    ] = None,
    calendar_rate: Annotated[
        float, typer.Option(metavar="N", min=0, help="Calendar hours to the real hour.")
    ] = 1,
    token_days: Annotated[
        int, typer.Option(metavar="N", min=1, max=3650, help="How long a sign-in lasts.")
    ] = 180,
    failed_logins: Annotated[
        int, typer.Option(metavar="N", min=0, help="For one name in 15 minutes. 0 is no limit.")
    ] = 10,
    new_accounts: Annotated[
        int, typer.Option(metavar="N", min=0, help="From one address in an hour. 0 is no limit.")
    ] = 120,
    quota_mb: Annotated[
        int, typer.Option(metavar="N", min=0, help="For one account's cloud saves. 0 is no limit.")
    ] = 32,
    cached_accounts: Annotated[
        int, typer.Option(metavar="N", min=0, help="Stories that a worker keeps parsed.")
    ] = 10_000,
    allow_origin: Annotated[
        list[str] | None, typer.Option(metavar="ORIGIN", help="A site whose pages may call the API.")
    ] = None,
    profile: ProfileOption = Profile.PRODUCTION,
) -> None:
    """Host a game's relationships, web page and cloud saves."""
    if not all(map(find_spec, NEEDED)):
        raise KithwayError(
            'The server needs more packages. In Kithway\'s folder, run: pip install ".[server]"'
        )

    from kithway.server import launch
    from kithway.server.settings import ServerSettings

    settings = ServerSettings(
        database=database,
        preview=preview,
        outings=outings,
        admin_token=admin_token,
        calendar_rate=calendar_rate,
        token_days=token_days,
        failed_logins=failed_logins,
        new_accounts=new_accounts,
        quota_mb=quota_mb,
        cached_accounts=cached_accounts,
        allowed_origins=tuple(allow_origin or ()),
    )
    loaded = launch.load(game, profile, settings)
    launch.serve(loaded, settings, host, port, workers, lambda s: print(s, flush=True))
