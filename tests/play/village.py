"""A small game with a little of everything, for the tests of a playthrough."""

import yaml

from tests.games import make_game, obj, tmx

GAME = """
roles:
  - {id: knight, name: Knight, skills: [spin, bolt, tough], items: {soup: 2}}
  - {id: thief, name: Thief}
skills:
  - {id: spin, cost: 5, cooldown: 1, strike: {around: true, hits: 3, status: poison}, dash: {speed: 300}}
  - {id: bolt, level: 2, shoot: {count: 3}, area: {aim: true, ahead: 300, delay: 0.3}}
  - {id: tough, passive: {defence: 10}}
  - {id: call, cooldown: 8, summon: bat}
statuses: [{id: poison, name: Poison, damage: 2, max_stacks: 3}]
monsters:
  - {id: rat, name: Rat, hp: 20, experience: 60, drops: {soup: 1}}
  - {id: bat, name: Bat, hp: 20, behaviour: flying}
  - {id: toad, name: Toad, hp: 30, behaviour: ranged}
  - {id: bull, name: Bull, hp: 150, behaviour: charging, boss: {phases: {below: 0.5, skills: call}}}
collections: [{id: junk, name: Junk}]
items:
  - {id: marble, name: Marble, category: junk}
  - {id: kite, name: Kite, category: junk}
  - {id: tea, name: Tea}
  - {id: soup, name: Soup, potion: {hp: 30}}
  - {id: sword, name: Sword, gear: {slot: weapon, weapon: 10}}
  - {id: axe, name: Axe, gear: {slot: weapon, weapon: 20}}
characters:
  - {id: mei, name: Mei, gifts: {tea: {affinity_change: 20, reply: Lovely.}}}
events:
  - id: hello
    name: Hello
    intro: You are back.
    choices:
      - text: Wave
        reply: So you remember me.
        effects: {affinity_change: 30, unlock_milestone: first_meaningful_interaction, bonus: {strength: 2}}
        next_event: present
      - {text: Later, leave: true}
  - id: present
    name: A present
    intro: Take this.
    choices: [{text: Thanks, effects: {give_item: [sword, axe]}}]
  - {id: trade, name: Trade, choices: [{text: Here, effects: {take_item: sword}}]}
  - {id: farewell, name: Farewell, ending: true, prerequisites: {cleared_levels: cave}}
levels:
  - {id: home, kind: home}
  - {id: field}
  - {id: cave, prerequisites: {stages: {mei: acquaintance}}}
"""

FRIENDS = "{stages: {mei: acquaintance}}"
HOME = """
.@..m....t....c....b....k....d....>..
#####################################
"""
FIELD = """
..........====..........................................
........................................................
.@..r..../##\\..o..g.T........s........g....>............
#######^^###############################################
"""
MEI, TEA, CHEST, BED, KITE, DOOR, EXIT = (column * 32 + 16 for column in (4, 9, 14, 19, 24, 29, 34))


def village(folder, edit=None, field=FIELD):
    """`edit` changes the game's data before it is written."""
    game = yaml.safe_load(GAME)
    maps = {
        "home": tmx(
            HOME,
            sky=14,
            m=obj("Npc", "mei"),
            t=obj("Pickup", "tea", returns_after_days=2),
            c=obj("Container", "marble"),
            b=obj("Bed"),
            k=obj("Pickup", "kite", condition=FRIENDS),
            d=obj("Portal", level="cave"),
        ),
        "field": tmx(
            field,
            sky=14,
            r=obj("EnemySpawn", "rat", count=2),
            o=obj("EnemySpawn", "toad"),
            g=obj("ArenaGate", size=(32, 400), arenaID="a"),
            T=obj("ArenaTrigger", size=(64, 300), arenaID="a", waves=[{"bat": 1, "rat": 1}, {"bull": 1}]),
            s=obj("ArenaSpawn", arenaID="a"),
        ),
        "cave": tmx(".@.>.\n#####", sky=14),
    }
    if edit:
        edit(game, maps)
    return make_game(folder, game, maps=maps)
