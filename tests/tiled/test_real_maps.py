"""Other people's maps, against what Tiled itself exports and draws."""

import csv
import json
import os
from dataclasses import replace

import pygame
import pytest

from kithway.draw.paint import in_our_format
from kithway.draw.tilemap.stills import write_still
from kithway.tiled import load


def manifest(shared):
    with (shared / "tiled/manifest.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def exported_objects(layers):
    for layer in layers:
        yield from layer.get("objects", [])
        yield from exported_objects(layer.get("layers", []))


def test_objects_and_properties_are_those_that_tiled_exports(shared):
    for row in manifest(shared):
        level = load(shared / "tiled" / row["map"])
        assert level.orientation == row["orientation"]
        if not row["tiled_export"]:
            continue
        export = shared / "tiled" / row["tiled_export"]
        if export.suffix == ".tmx":
            for (_, item), (_, wanted) in zip(level.objects(), load(export).objects(), strict=True):
                assert replace(item, own_properties=wanted.own_properties, line=wanted.line) == wanted
                assert item.own_properties.keys() == wanted.own_properties.keys()
                # Without the project's types, Tiled's TMX export leaves out the members of a class.
                for name, value in item.own_properties.items():
                    assert isinstance(value, dict) or value == wanted.own_properties[name]
            continue
        expected = exported_objects(json.loads(export.read_bytes())["layers"])
        for (_, item), wanted in zip(level.objects(), expected, strict=True):
            keys = ("id", "name", "x", "y", "width", "height", "rotation", "visible")
            assert [getattr(item, key) for key in keys] == [wanted[key] for key in keys], row["map"]
            assert (item.own_class, bool(item.cell)) == (wanted["type"], "gid" in wanted)
            outline = wanted.get("polygon") or wanted.get("polyline") or []
            assert list(item.points) == [(point["x"], point["y"]) for point in outline]
            assert set(item.own_properties) == {entry["name"] for entry in wanted.get("properties", [])}
            for entry in wanted.get("properties", []):
                value = item.own_properties[entry["name"]]
                if entry["type"] == "file":
                    assert os.path.normpath(level.path.parent / value) == os.path.normpath(
                        export.parent / entry["value"]
                    )
                # The Tiled that made the exports knew no lists or empty classes.
                elif not (isinstance(value, list) or value == {}):
                    assert value == entry["value"], row["map"]


@pytest.mark.parametrize("every", [6, pytest.param(1, marks=pytest.mark.slow)])
def test_pictures_match_tmxrasterizer_within_4_of_255(shared, tmp_path, every):
    for row in list(manifest(shared))[::every]:
        if not row["reference_png"]:
            continue
        canvas = write_still(load(shared / "tiled" / row["map"]), tmp_path / "ours.png", objects=False)
        paths = (tmp_path / "ours.png", shared / "tiled" / row["reference_png"])
        ours, theirs = (in_our_format(pygame.image.load(path)) for path in paths)
        assert (ours.size, f"{-canvas.x},{-canvas.y}") == (theirs.size, row["origin_px"]), row["map"]
        for first, second in ((ours, theirs), (theirs, ours)):
            excess = first.copy()
            excess.blit(second, special_flags=pygame.BLEND_RGBA_SUB)
            assert not excess.get_buffer().raw.translate(None, bytes(range(5))), row["map"]
