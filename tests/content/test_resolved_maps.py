"""Maps that Tiled has exported with "Resolve object types and properties"."""

import shutil
from xml.etree import ElementTree

import pytest

from kithway.authoring.tiled_project import tiled_project
from kithway.content import load_game
from tests.games import make_game, obj, tmx

TILE_OF_SPIKES = """<tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="2" columns="0">
<tile id="0" type="Hazard"/>
<tile id="1"><properties><property name="damage" value="7"/></properties>
<objectgroup><object id="1" type="Hazard" x="0" y="0" width="32" height="8"/></objectgroup></tile>
</tileset><layer id="9" name="spikes" width="9" height="2"><data encoding="csv">
0,0,0,0,0,0,0,1,2,0,0,0,0,0,0,0,0,0</data></layer>"""


def resolve(file):
    """Each object and tile gets every member of its class that it does not set itself."""
    members = {kind["name"]: kind["members"] for kind in tiled_project()["propertyTypes"]}
    tree = ElementTree.parse(file)
    for element in (*tree.iter("object"), *tree.iter("tile")):
        if element.find("properties") is None:
            ElementTree.SubElement(element, "properties")
        own = {each.get("name") for each in element.find("properties")}
        for member in members.get(element.get("type") or element.get("class"), ()):
            if member["name"] not in own:
                value = str(member["value"]).lower()
                ElementTree.SubElement(element.find("properties"), "property", member | {"value": value})
    tree.write(file, encoding="utf-8")


def awkward_game(folder):
    things = {"r": obj("EnemySpawn", "3", monster="rat"), "o": obj("Pickup", "pin")}
    field = tmx(".@.r.o...\n###^#####", **things).replace(" <objectgroup", TILE_OF_SPIKES + "<objectgroup", 1)
    game = {
        "combat": {"hazard_damage": 3},
        "monsters": [{"id": "rat", "name": "Rat"}],
        "items": [{"id": "pin", "name": "Pin"}],
    }
    return make_game(folder, game, maps={"field": field})


def starter(folder):
    return load_game(shutil.copytree(load_game("starter").folder, folder / "game"))


@pytest.mark.parametrize("make", [starter, awkward_game])
def test_resolving_types_gives_the_same_game(tmp_path, make):
    before = make(tmp_path)
    for file in before.folder.glob("maps/*.t[ms]x"):
        resolve(file)
    assert load_game(before.folder).fingerprint == before.fingerprint
