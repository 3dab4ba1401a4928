"""What plain `kithway` does when there is no display."""

from kithway.bot import playtest
from kithway.cli.options import BUNDLED_GAME
from kithway.cli.playtest_report import clock
from kithway.cli.playtesting import showing_progress
from kithway.content import load_game
from kithway.draw.album import Album
from kithway.errors import KithwayError
from kithway.folders import game_data_folder
from kithway.play import Playthrough

OTHER_WAYS = """\
Without a display you can also run:
  kithway play --text    play the story yourself, in this terminal
  kithway serve          play it in a browser, or through the HTTP API
  kithway playtest       let the bot play to the credits
  kithway --help         see every command"""


def run_demo(name: str = BUNDLED_GAME) -> None:
    game = load_game(name)
    print(f"There is no display, so the bot will play the first level of {game.title}.", flush=True)
    play = Playthrough.new(game)
    album, cleared = Album(play, game_data_folder(game.id) / "pictures"), play.story.state.cleared
    with showing_progress() as progress:
        report = playtest(play, observers=[album.watch, progress.playing], until=lambda: bool(cleared))
    if report.stuck:
        raise KithwayError(str(report.stuck))
    level, finds = game.levels[cleared[0]].name, len(play.story.state.finds)
    print(f"It cleared {level} after {clock(play.state.ticks)} of play, with {finds} finds. Its pictures:")
    print(*(f"  {file}" for file in album.files), OTHER_WAYS, sep="\n")
