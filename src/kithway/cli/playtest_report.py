"""Words the bot's report for a terminal."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from kithway.bot import PlaytestReport
from kithway.world.units import TICKS_PER_SECOND


def describe(report: PlaytestReport) -> Iterator[str]:
    play, script = report.play, report.play.game.script
    if report.levels:
        width = max(len("level"), *map(cell_len, report.levels))
        yield f"{'level':<{width}}    time  cleared  deaths  falls  potions"
        for level, tally in report.levels.items():
            cleared = clock(tally.ticks_to_clear) if tally.ticks_to_clear else "-"
            counts = f"{tally.deaths:>6}  {tally.falls:>5}  {tally.potions:>7}"
            yield f"{set_cell_size(level, width)}  {clock(tally.ticks):>6}  {cleared:>7}  {counts}"
    if finds := ["{} {}/{}".format(name, *play.story.progress(name)) for name in script.collections]:
        yield "Found: " + ", ".join(finds)
    if stages := [f"{name} {play.story.stage_with(name).name}" for name in script.others]:
        yield "Stages: " + ", ".join(stages)
    if play.state.ending and len(script.endings) > 1:
        yield f"Ending: {play.state.ending}"
    yield from map(str, report.unreached)
    deaths = f"{play.state.deaths} death{'s' * (play.state.deaths != 1)}"
    how = f" as {play.hero.role.id} in {clock(play.state.ticks)}, with {deaths}" if report.levels else ""
    no_ending = "" if script.endings else " The game has no ending, so the bot only cleared its levels."
    yield str(report.stuck or f"Finished{how}.{no_ending}")


def clock(tick_count: int) -> str:
    return "{}:{:02}".format(*divmod(round(tick_count / TICKS_PER_SECOND), 60))
