"""`kithway translate`."""

from pathlib import Path
from typing import Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, Profile, ProfileOption


def register(app: typer.Typer) -> None:
    @app.command()
    def translate(
        arguments: Annotated[
            list[str],
            typer.Argument(metavar="[GAME] LANG", help="A game folder, and a language such as zh or pt_BR."),
        ],
        profile: ProfileOption = Profile.PRODUCTION,
    ) -> None:
        """Write or update a game's locale/LANG.po."""
        if len(arguments) > 2:
            raise typer.BadParameter("give one game and one language; a path with spaces needs quotes")
        if len(arguments) == 1 and Path(arguments[0], "game.yaml").is_file():
            raise typer.BadParameter("name the language after the game, such as zh")
        if len(arguments) == 1 and Path("game.yaml").is_file():
            # The default would write into the installed package, which nobody here can have meant.
            raise typer.BadParameter(f'name the game too: "kithway translate . {arguments[0]}" for this one')
        from kithway.authoring.translating import translate
        from kithway.content import load_game

        game, language = [BUNDLED_GAME, *arguments][-2:]
        done = translate(load_game(game, profile), language)
        print(f"{done.file}: {done.translated} translated, {done.missing} to translate")
        if done.to_review:
            print(
                f'{done.to_review} marked "#, fuzzy": check each and delete the mark, so that players see it'
            )
        if done.unused:
            print(f'{done.unused} no longer in the game: kept at the end, after "#~"')
