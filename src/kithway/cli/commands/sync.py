"""`kithway saves sync`."""

import os
import sys
from dataclasses import asdict
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, GameArgument, JsonOption, Profile, ProfileOption, print_json
from kithway.errors import KithwayError
from kithway.jobs import run

if TYPE_CHECKING:
    from kithway.content import Game
    from kithway.saves.cloud.signing import SignIn
    from kithway.saves.cloud.sync import Result, Seen, Sync
    from kithway.saves.savefile import SaveFile

PASSWORD_VARIABLE = "KITHWAY_PASSWORD"


class Side(StrEnum):
    LOCAL = "local"
    CLOUD = "cloud"
    BOTH = "both"


def sync(
    game: GameArgument = BUNDLED_GAME,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Default: the last one used, else the game's own.")
    ] = None,
    user: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help=f"Sign in. The password is asked for, or is in {PASSWORD_VARIABLE}."
        ),
    ] = None,
    new: Annotated[bool, typer.Option("--register", help="Make the account that --user names.")] = False,
    guest: Annotated[bool, typer.Option("--guest", help="Make an account with no name.")] = False,
    sign_out: Annotated[bool, typer.Option("--sign-out", help="Sign out, and sync nothing.")] = False,
    slot: Annotated[int | None, typer.Option(metavar="N", help="Default: all of them.")] = None,
    keep: Annotated[Side | None, typer.Option(help="Settle conflicts so, without asking.")] = None,
    profile: ProfileOption = Profile.PRODUCTION,
    as_json: JsonOption = False,
) -> None:
    """Bring the slots into step with a server. The sign-in is remembered, and shared with the game."""
    from kithway.content import load_story
    from kithway.saves.cloud import signing
    from kithway.saves.cloud.client import Client
    from kithway.saves.cloud.errors import SignedOut
    from kithway.saves.cloud.sync import Sync
    from kithway.saves.slots import Slots

    if new and user is None:
        raise typer.BadParameter("--register needs --user NAME")
    if (user is not None) + guest + sign_out > 1:
        raise typer.BadParameter("give only one of --user, --guest and --sign-out")
    loaded = load_story(game, profile)
    if sign_out:
        before = signing.remembered(loaded)
        signing.forget_token(loaded)
        run(signing.revoke(before))
        print("[]" if as_json else "Signed out. The saves on this device stay.")
        return
    signed_in = _signed_in(loaded, server, user, new, guest)
    try:
        with Client(signed_in.server, signed_in.token) as client:
            syncing = Sync(Slots(loaded), client)
            found = run(syncing.all(None if slot is None else [slot]))
            results = _settled(loaded, syncing, found, keep, may_ask=sys.stdin.isatty() and not as_json)
    except SignedOut:
        signing.forget_token(loaded)
        raise KithwayError("The sign-in has expired. Sign in again with --user NAME.") from None
    _report(loaded, results, as_json)
    if any(result.status in ("conflict", "busy", "failed") for result in results):
        raise typer.Exit(1)


def _signed_in(game: "Game", server: str | None, user: str | None, new: bool, guest: bool) -> "SignIn":
    from kithway.saves.cloud.client import server_address
    from kithway.saves.cloud.signing import remembered, sign_in

    known = remembered(game)
    if not (server or known.server):
        raise KithwayError("No server is known yet. Name one with --server URL, and add --user NAME.")
    address = server_address(server or known.server)
    if guest:
        return run(sign_in(game, address, "guest"))
    if user is not None:
        password = os.environ.get(PASSWORD_VARIABLE) or typer.prompt(
            "Password", hide_input=True, confirmation_prompt=new and sys.stdin.isatty(), err=True
        )
        return run(sign_in(game, address, "register" if new else "login", user, password))
    if known.token is None or address != known.server:
        raise KithwayError(f"Sign in to {address} with --user NAME; add --register for a new account.")
    return known


def _settled(
    game: "Game", syncing: "Sync", found: "list[Result]", keep: Side | None, may_ask: bool
) -> "list[Result]":
    from dataclasses import replace

    from kithway.saves.errors import SaveError

    results = {result.slot: result for result in found}
    for result in found:
        if result.conflict and (side := keep or (_ask(game, result.conflict) if may_ask else None)):
            try:
                results |= {done.slot: done for done in run(syncing.settle(result.conflict, side.value))}
            except SaveError as problem:
                results[result.slot] = replace(result, problem=problem)
    return list(results.values())


def _ask(game: "Game", conflict: "Seen") -> Side | None:
    print(f"Slot {conflict.slot} has changed both here and in the cloud.\n{_both_sides(game, conflict)}")
    while True:
        answer = typer.prompt("Keep which? (local, cloud, both, later)", default="later").strip().lower()
        if answer in ("later", *Side):
            return None if answer == "later" else Side(answer)


def _both_sides(game: "Game", conflict: "Seen") -> str:
    from kithway.saves.cloud.describing import describe

    def told(save: "SaveFile | None") -> str:
        if save is None:
            return "deleted"
        return ", ".join([*describe(game, game.translator("en"), save.summary), f"saved {save.saved_at}"])

    return f"     local: {told(conflict.local)}\n     cloud: {told(conflict.cloud)}"


def _report(game: "Game", results: "list[Result]", as_json: bool) -> None:
    if as_json:
        print_json([_as_json(result) for result in results])
        return
    for result in results:
        print(f"{result.slot}  {result.worded(game.translator('en'))}")
        if result.set_aside:
            print(f"     The other save is in {result.set_aside}")
        if result.conflict:
            print(_both_sides(game, result.conflict))
            print(f"     To settle it, add --slot {result.slot} and --keep local, cloud or both.")


def _as_json(result: "Result") -> dict[str, object]:
    sides = {"local": result.conflict.local, "cloud": result.conflict.cloud} if result.conflict else {}
    return {
        "slot": result.slot,
        "status": result.status,
        "problem": str(result.problem) if result.problem else None,
        "set_aside": str(result.set_aside) if result.set_aside else None,
        "conflict": {name: save and asdict(save.summary) for name, save in sides.items()} or None,
    }
