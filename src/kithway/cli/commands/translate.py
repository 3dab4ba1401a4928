"""`kithway translate`."""

from pathlib import Path

import typer

from kithway.cli.options import BUNDLED_GAME, Profile, ProfileOption


def translate(context: typer.Context, profile: ProfileOption = Profile.PRODUCTION) -> None:
    """Write or update a game's locale/LANG.po.

    GAME is a game folder, and LANG a language such as zh or pt_BR.
    """
    # Read by hand, as the parser cannot put an optional argument before a required one.
    arguments = context.args
    if not arguments:
        raise typer.BadParameter('name a game and a language, as in "kithway translate mygame zh"')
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
    if engines := done.missing_from_engine:
        print(f"The game's {done.missing - engines} come first, and the {engines} of the engine's menus last")
    if done.to_review:
        print(f'{done.to_review} marked "#, fuzzy": check each and delete the mark, so that players see it')
    if done.unused:
        print(f'{done.unused} no longer in the game: kept at the end, after "#~"')
