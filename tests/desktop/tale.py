"""A small game that has one of everything that the screens show."""

from pathlib import Path

from tests.games import obj, png, tmx, write_game

POND = Path(__file__).parents[2] / "examples" / "fishing" / "pond.py"

GAME = """
id: tale
title: Tale
start: home
scenes: {fishing: "pond:Fishing"}
credits: {lines: [Tale, The end]}
relationship: {stage_milestones: {acquaintance: [met], friend: [storm]}}
milestones: [{id: met, title: We met, description: By the well.}]
achievements: [{id: known, title: A known face, description: Get to know someone., stage: ACQUAINTANCE}]
characters:
  - {id: mei, name: Mei, sprite: dot.png, gifts: {tea: {affinity_change: 5, reply: My favourite.}}}
  - {id: tao, name: Tao}
collections: [{id: junk, name: Junk}]
items:
  - {id: marble, name: Marble, category: junk, description: Green and chipped.}
  - {id: carp, name: Carp, category: junk, hint: Try the pond.}
  - {id: tea, name: Tea}
  - {id: rope, name: Rope}
  - {id: soup, name: Soup, potion: {hp: 30}}
  - {id: stick, name: Stick, gear: {slot: weapon, weapon: 1, speed: 5}}
  - {id: sword, name: Sword, gear: {slot: weapon, weapon: 9}}
statuses: [{id: poison, name: Poison, damage: 1, seconds: 20}]
skills:
  - {id: dart, name: Dart, cost: 5, cooldown: 5, shoot: {speed: 60, range: 900, status: poison}}
  - {id: hide, name: Thick hide, passive: {defence: 3}}
  - {id: bite, windup: 0.3, strike: {status: poison}}
roles:
  - id: knight
    name: Knight
    sprite: dot.png
    skills: [dart, hide]
    items: {stick: 1, sword: 1, soup: 2, tea: 1}
  - {id: witch, name: Witch, description: Frail., attributes: {hp: 20}, skills: [dart]}
monsters:
  - {id: rat, name: Rat, sprite: dot.png, hp: 30, strength: 2, skills: [bite], experience: 100}
  - {id: ogre, name: Ogre, hp: 300, strength: 40, boss: true}
levels:
  - {id: home, name: Home, map: maps/home.tmx, kind: home}
  - {id: field, name: Field, map: maps/field.tmx, description: Rats.}
  - {id: cave, name: Cave, map: maps/cave.tmx, kind: boss, prerequisites: {cleared_levels: field}}
events:
  - id: hello
    name: Hello
    character: mei
    intro: [You are back., {tao: So I see.}, {narrator: A gull laughs.}, Will you stay?]
    choices:
      - {text: I will., reply: Good., effects: {affinity_change: 40, unlock_milestone: met}}
      - {text: Here is rope., effects: {take_item: rope}}
      - {text: A secret., prerequisites: {required_flags: secret}}
      - {text: Ask me again., next_event: again}
  - {id: again, intro: Well?, choices: [Yes., {text: Once more., next_event: again}]}
  - {id: farewell, name: Farewell, character: mei, ending: true, intro: Safe travels., priority: -1}
"""

FLOOR = "\n" + "#" * 40


def write_tale(folder, extra="", files=None):
    maps = {
        "home": tmx(
            ".@..m...>....f....b" + FLOOR,
            m=obj("Npc", "mei"),
            f=obj("Portal", scene="fishing"),
            b=obj("Bed"),
            sky=12,
        ),
        "field": tmx(
            ".@..o......r......>" + FLOOR,
            o=obj("Pickup", "marble"),
            r=obj("EnemySpawn", "rat", count=2),
            sky=12,
        ),
        "cave": tmx(".@......g......>" + FLOOR, g=obj("EnemySpawn", "ogre"), sky=12),
    }
    return write_game(
        folder,
        GAME + extra,
        maps=maps,
        files={"pond.py": POND.read_bytes(), "blank.png": png(), "dot.png": png(), **(files or {})},
    )
