import pytest

from kithway import tiled
from kithway.content.levels import read_layout
from kithway.play.playthrough import Playthrough
from kithway.world.commands import Commands
from kithway.world.objects.story.bed import Bed
from kithway.world.objects.story.container import Container
from kithway.world.objects.story.npc import Npc
from kithway.world.objects.story.sign import Sign
from kithway.world.objects.travel.portal import Portal
from tests.content.faults import faults
from tests.games import make_game, obj, png, tmx

GAME = {
    "characters": [{"id": "mei"}],
    "items": [{"id": "tea"}],
    "monsters": [{"id": "goblin", "name": "Goblin", "hp": 1}, {"id": "obscur", "name": "Obscur"}],
}
FLOOR = ".@........\n##########"
TILESET = """
<tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="5" columns="5">
<image source="..\\art\\tiles.png" width="160" height="32"/>
<tile id="0"><objectgroup><object id="1" x="0" y="0" width="32" height="32"/></objectgroup></tile>
<tile id="1"><objectgroup><object id="1" type="Platform" width="32" height="8"/></objectgroup></tile>
<tile id="2" type="Hazard"><properties><property name="damage" type="int" value="7"/></properties></tile>
<tile id="3" type="Platform"/>
</tileset>"""
TILES = {"art/tiles.png": png(160, 32)}


def layout_of(folder, text, files=None):
    return make_game(folder, GAME, maps={"field": text}, files=files).layouts["field"]


def with_tiles(top_row, name="ground", extra="", attributes=""):
    """The floor of objects, under one row of tiles."""
    data = f'<data encoding="csv">{",".join(top_row.ljust(10, "0"))}{",0" * 20}</data>'
    layer = f'<layer id="9" name="{name}" width="10" height="3" {attributes}>{extra}{data}</layer>'
    return tmx(FLOOR, sky=1).replace(" <objectgroup", f"{TILESET}{layer} <objectgroup", 1)


def tile_boxes(shapes):
    return [tuple(shape.bounds) for shape in shapes if shape.id == 0]


def test_objects_are_known_by_class_and_named_by_their_main_property(tmp_path):
    layout = layout_of(
        tmp_path,
        tmx(
            """
            .@.m..........
            .....c.s.g.p..
            ##############
            """,
            m=obj("npc", "mei", condition="{stages: {mei: friend}}"),
            c=obj("Container", "chest", item="tea", Count="3", returns_after_days=2, mine=True),
            s=obj("Sign", "007", size=(64, 20)),
            g=obj("EnemySpawn", "Goblin", count=2),
            p=obj("Portal", "field"),
        ),
    )
    npc, container, sign, portal = things = [thing for thing in layout.things if thing.needs_reaching]
    assert [type(thing) for thing in things] == [Npc, Container, Sign, Portal]
    assert (layout.start, npc.area.centre_x, npc.area.bottom) == ((48, 64), 112, 64)
    assert layout.conditions[npc.id].stages == {"mei": 2}
    assert (container.item, container.count, container.returns_after_days) == ("tea", 3, 2)
    assert (sign.text, tuple(sign.area), portal.level) == ("007", (224, 44, 288, 64), "field")
    assert [(point.monster, point.count) for point in layout.spawn_points] == [("goblin", 2)]


def conventions():
    return tmx(
        "\n".join(["." * 60] * 8),
        obj(at=(0, 224), size=(1920, 32), layer="collisions"),
        obj("grass", at=(5, 5), size=(0, 0), layer="collisions"),
        obj(at=(300, 224), layer="born"),
        obj(name="PlayerSpawn", at=(100, 100), layer="born"),
        obj(name="gate1", at=(1800, 224), layer="gate"),
        obj("GOBLIN", "2", at=(500, 224), layer="enemy_g"),
        obj(name="mei", at=(150, 224), layer="npc"),
        obj(name="Bed", at=(200, 224), layer="npc"),
    )


def test_a_level_with_only_the_layer_conventions_plays(tmp_path):
    game = make_game(tmp_path, GAME, maps={"field": conventions()})
    layout = game.layouts["field"]
    assert (layout.start, len(layout.solids)) == ((100, 224), 1)
    assert [type(thing) for thing in layout.things if thing.needs_reaching] == [Portal, Npc, Bed]
    play = Playthrough.new(game)
    for tick in range(3000):
        hero = play.world.hero.body
        goal = min(
            (monster.body.x for monster in play.world.state.monsters), default=1710 if tick > 300 else 450
        )
        move = 0 if abs(goal - hero.x) < 4 else 1 if goal > hero.x else -1
        play.tick(Commands(move=move, attack=tick % 2 == 0, interact=hero.x > 1700 and tick % 2 == 1))
        if play.world is None:
            break
    assert play.world is None
    assert play.story.has_cleared("field")


def test_the_start_is_the_first_point_on_born_if_none_is_named(tmp_path):
    assert layout_of(tmp_path, conventions().replace('"PlayerSpawn"', '""')).start == (300, 224)


def test_on_the_arena_layer_the_type_property_wins(tmp_path):
    waves = '[{"goblin": 3}, {"Goblin": 2, "obscur": 2}]'
    parts = (
        obj(
            "Solid",
            at=(64, 0),
            size=(96, 32),
            layer="ArenaLayer",
            type="ArenaTrigger",
            arenaID=1,
            waves=waves,
        ),
        obj(at=(200, 32), layer="ArenaLayer", type="ArenaSpawn", arenaID="1"),
        obj("ArenaGate", at=(256, 0), size=(32, 32), arenaID=1),
    )
    (arena,) = layout_of(tmp_path, tmx(FLOOR, *parts)).arenas
    assert (arena.name, arena.waves) == ("1", ({"goblin": 3}, {"goblin": 2, "obscur": 2}))
    assert (arena.spawns, tuple(arena.bounds)) == (((200, 32),), (64, 0, 288, 32))


def test_tiles_collide_by_their_shapes_or_class_and_runs_are_merged(tmp_path):
    layout = layout_of(tmp_path, with_tiles("1112233445"), TILES)
    assert tile_boxes(layout.solids) == [(0, 0, 96, 32)]
    assert [box[:3] for box in tile_boxes(layout.platforms)] == [(96, 0, 160), (224, 0, 288)]
    assert [(tuple(hazard.shape.bounds), hazard.damage) for hazard in layout.hazards] == [
        ((160, 0, 224, 32), 7)
    ]


def test_which_tile_layers_collide(tmp_path):
    off = '<properties><property name="collides" type="bool" value="false"/></properties>'
    for text, boxes in (
        (with_tiles("11", extra=off), []),
        (with_tiles("11", attributes='parallaxx="0.5"'), []),
        (with_tiles("11", attributes='visible="0" offsetx="4"'), [(4, 0, 68, 32)]),
        (with_tiles("55", name="collisions"), [(0, 0, 64, 32)]),
    ):
        assert tile_boxes(layout_of(tmp_path, text, TILES).solids) == boxes


def test_a_tile_object_keeps_its_shapes_and_its_condition(tmp_path):
    raft = '<object id="50" gid="2" x="64" y="40" width="64" height="32"><properties>'
    raft += '<property name="condition" value="required_flags: built"/></properties></object>'
    bed = '<object id="51" gid="1" type="Bed" x="160" y="64" width="32" height="32"/>'
    layout = layout_of(
        tmp_path, with_tiles("").replace(" </objectgroup>", f"{raft}{bed}</objectgroup>"), TILES
    )
    assert [(shape.id, tuple(shape.bounds)) for shape in layout.platforms] == [(50, (64, 8, 128, 16))]
    assert (layout.terrain().ground_below(100, 0), layout.terrain(frozenset({50})).ground_below(100, 0)) == (
        8,
        64,
    )
    assert (layout.things[0].drawn, len(layout.solids)) == (True, 1)


def trigger(waves='[{"goblin": 1}]', **more):
    return obj("ArenaTrigger", "pit", at=(64, 0), size=(64, 32), waves=waves, **more)


SPAWN = obj("ArenaSpawn", "pit", at=(99, 32))
AT = {"at": (99, 32)}


@pytest.mark.parametrize(
    ("objects", "advice"),
    [
        ([obj("Goblim", "2", layer="enemy_g", **AT)], 'unknown monster "Goblim"; did you mean "goblin"?'),
        ([obj("goblin", "many", layer="enemy_g", **AT)], '"count" should be a whole number, not "many"'),
        ([obj("Pickup", **AT)], 'name the object after its item, or give it the property "item"'),
        ([obj("Npc", "mie", **AT)], 'did you mean "mei"?'),
        ([obj("Portal", level="feld", **AT)], 'did you mean "field"?'),
        ([obj("Portal", scene="fishing", **AT)], 'unknown scene "fishing"'),
        ([obj("Bed", condition="{held_items: tee}", **AT)], 'did you mean "tea"?'),
        ([obj("Bed", condition="{required_flag: a}", **AT)], 'did you mean "required_flags"?'),
        ([obj("Bed", condition="{days: [1}", **AT)], "expected YAML"),
        ([obj("Solid", at=(0, 0), size=(2e9, 1))], "past the limit"),
        ([trigger("[{goblin: 3}]"), SPAWN], "not valid JSON"),
        ([trigger('[{"goblin": 0}]'), SPAWN], '"goblin" should be at least 1, not 0'),
        ([trigger('[{"orc": 1}]'), SPAWN], 'unknown monster "orc"'),
        ([trigger("[]"), SPAWN], "at least one wave"),
        ([obj("ArenaSpawn", "pit", condition="{days: 1}", **AT), trigger()], "put one on the ArenaTrigger"),
        ([trigger()], 'the arena "pit" has no spawn point'),
        ([SPAWN], 'the arena "pit" has no ArenaTrigger'),
        ([obj("ArenaGate", "pit", **AT), trigger(), SPAWN], "has no size"),
    ],
)
def test_a_bad_object_is_named_with_its_file_and_line(tmp_path, objects, advice):
    (fault,) = faults(tmp_path, GAME, maps={"field": tmx(FLOOR, *objects)})
    assert fault.startswith("maps/field.tmx:")
    line = (tmp_path / "maps/field.tmx").read_text(encoding="utf-8").split("\n")[int(fault.split(":")[1]) - 1]
    assert '<object id="2"' in line
    assert "(id 2, layer" in fault
    assert advice in fault


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (tmx("...\n###"), "the level has no start"),
        (tmx(".@.\n#.#"), "no ground under the start; move it"),
        (tmx(".@.\n..."), "nothing in this map is solid"),
        (tmx("...\n###", obj("PlayerSpawn", at=(500, 0))), "outside the map"),
        (tmx(FLOOR)[:-20], "cut short"),
        (tmx(FLOOR).replace("orthogonal", "isometric"), "only orthogonal maps"),
        (
            tmx(FLOOR, obj("Bed", **AT)).replace('<object id="2"', '<object id="1"'),
            "another object has this id",
        ),
        (with_tiles("1"), 'maps/field.tmx:5: the file "art/tiles.png" is missing'),
        (with_tiles("1").replace("..\\art", "../../art"), "outside the game folder"),
    ],
    ids=range(9),
)
def test_a_bad_map_is_refused(tmp_path, text, advice):
    (fault,) = faults(tmp_path, GAME, maps={"field": text})
    assert fault.startswith("maps/field.tmx:")
    assert advice in fault


def test_a_home_has_no_monsters(tmp_path):
    home = {**GAME, "levels": [{"id": "field", "kind": "home"}]}
    (fault,) = faults(tmp_path, home, maps={"field": tmx(FLOOR, obj("EnemySpawn", "goblin", **AT))})
    assert fault.startswith('maps/field.tmx:5: object 2 brings monsters, but "field" is a home')


@pytest.mark.parametrize("format", [1, 2])
def test_a_column_of_ladder_tiles_is_one_ladder_from_format_2(tmp_path, format):
    rung = '<objectgroup><object id="1" width="32" height="32"/></objectgroup>'
    tiles = (
        '<tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="1" columns="1">'
        f'<image source="a.png" width="32" height="32"/><tile id="0" type="Ladder">{rung}</tile></tileset>'
        '<layer id="9" width="3" height="4"><data encoding="csv">0,0,1,0,0,1,0,0,1,0,0,0</data></layer></map>'
    )
    field = tmx("...\n...\n@..\n###").replace("</map>", tiles)
    game = make_game(tmp_path, {"format": format}, maps={"field": field}, files={"maps/a.png": png()})
    layout = game.layouts["field"]
    ladders = [(64, 0, 96, 96)] if format == 2 else []
    assert ([thing.area for thing in layout.things], len(layout.solids) > 1) == (ladders, format == 1)


def test_a_lone_map_gives_what_can_be_read(tmp_path):
    (tmp_path / "a.tmx").write_text(tmx("...\n###", obj("EnemySpawn", "anything", **AT)), encoding="utf-8")
    layout, findings = read_layout(tiled.load(tmp_path / "a.tmx"))
    assert (len(layout.solids), layout.spawn_points[0].monster) == (1, "anything")
    assert [str(finding.place) for finding in findings] == ["a.tmx:1"]


def test_an_arena_that_is_once_may_share_its_condition_too(tmp_path):
    when = {"condition": "{days: 1}"}
    field = tmx(FLOOR, trigger(once=True, **when), obj("ArenaSpawn", "pit", **AT, **when))
    assert make_game(tmp_path, GAME | {"format": 2}, maps={"field": field}).layouts["field"].arenas


def test_the_start_has_no_condition_but_a_whole_arena_may_share_one(tmp_path):
    when = {"condition": "{days: 1}"}
    arena = trigger(**when), obj("ArenaSpawn", "pit", **AT, **when)
    (fault,) = faults(tmp_path, GAME, maps={"field": tmx(".s..\n####", *arena, s=obj("PlayerSpawn", **when))})
    assert "the start cannot have a condition" in fault


@pytest.mark.parametrize(
    "tileset", ["<tileset", '<tileset><tile id="0"><image source="a.png"/></tile></tileset>']
)
def test_a_fault_in_a_tileset_that_maps_share_is_told_once(tmp_path, tileset):
    shared = tmx(FLOOR).replace("</map>", '<tileset firstgid="1" source="set.tsx"/></map>')
    (fault,) = faults(tmp_path, GAME, maps={"field": shared, "hill": shared}, files={"maps/set.tsx": tileset})
    assert fault.startswith("maps/set.tsx:1: ")
