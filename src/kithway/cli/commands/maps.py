"""`kithway map render` and `kithway map info`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from kithway.cli.options import JsonOption, print_json

MapArgument = Annotated[Path, typer.Argument(metavar="MAP", help="A map saved by Tiled, as TMX or JSON.")]


def render(
    map_file: MapArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="PNG", help="The picture to write.")],
    overlay: Annotated[bool, typer.Option("--overlay", help="Add collisions and spawns.")] = False,
    no_objects: Annotated[
        bool, typer.Option("--no-objects", help="Draw tile and image layers alone.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Draw a Tiled map with the game's own renderer."""
    if output.suffix.lower() != ".png":
        raise typer.BadParameter("the picture is a PNG, so its name must end in .png", param_hint="--output")
    from rich.console import Console
    from rich.progress import track

    from kithway.draw.tilemap.stills import write_still
    from kithway.tiled import load

    tiled_map = load(map_file)
    marks, legend = None, ""
    if overlay:
        from kithway.content.levels import read_layout
        from kithway.draw.tilemap.overlay import COLOURS, Overlay

        layout, findings = read_layout(tiled_map)
        for finding in findings:
            print(finding, file=sys.stderr)
        marks = Overlay(layout)
        legend = "\n" + ", ".join(f"{colour}: {kind}" for kind, colour in COLOURS.items())
    console = Console(stderr=True)
    x, y, width, height = write_still(
        tiled_map,
        output,
        objects=not no_objects,
        overlay=marks,
        progress=lambda bands: track(
            bands, "Drawing", console=console, transient=True, disable=not console.is_terminal
        ),
    )
    if as_json:
        print_json({"path": str(output), "x": x, "y": y, "width": width, "height": height})
    else:
        print(f"Wrote {output} ({width}x{height}){legend}")


def info(map_file: MapArgument, as_json: JsonOption = False) -> None:
    """List a Tiled map's objects as JSON, with templates applied."""
    from kithway.tiled import load

    objects = [
        {
            "id": item.id,
            "name": item.name,
            "class": item.own_class,
            "x": _plain(item.x),
            "y": _plain(item.y),
            "width": _plain(item.width),
            "height": _plain(item.height),
            "properties": item.own_properties,
        }
        for _, item in load(map_file).objects()
    ]
    if as_json or not objects:
        print_json({"objects": objects})
    else:
        lines = ",\n".join(f"  {json.dumps(item, ensure_ascii=False)}" for item in objects)
        print(f'{{"objects": [\n{lines}\n]}}')


def _plain(number: float) -> float:
    """32, as Tiled writes it, and not 32.0."""
    return int(number) if number == int(number) else number
