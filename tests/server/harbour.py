"""The story that the server's tests play, and saves of it."""

import yaml

from kithway.content import load_story
from kithway.play import Playthrough
from kithway.saves.saver import capture
from tests.games import png, tmx, write_game

SCRIPT = "<script>window.hacked = 1</script>"

STORY = f"""
id: harbour
title: Harbour
menu: {{background: art/quay.png}}
relationship:
  decay: {{grace_days: 2, points_per_day: 5}}
characters:
  - {{id: mei, name: Mei, portrait: art/mei.png, gifts: {{tea: {{affinity_change: 20, reply: Lovely.}}}}}}
  - {{id: tao, name: Tao, base_affinity: {{you: 10}}}}
milestones:
  - id: first_meaningful_interaction
    title: "{SCRIPT}"
    description: <img src=x onerror="window.hacked = 1">
achievements: [{{id: met, title: Someone to talk to, stage: ACQUAINTANCE}}]
items: [{{id: tea, name: Tea}}]
variables: [{{id: coins, name: Coins, start: 5, max: 50}}, {{id: trust}}]
events:
  - id: hello
    name: Hello
    character: mei
    priority: 9
    intro: [You are back., {{narrator: She waits.}}]
    choices:
      - {{text: Wave, effects: {{affinity_change: 20}}, reply: So you remember me., next_event: walk}}
      - {{text: Offer tea, effects: {{affinity_change: 25, take_item: tea}}}}
      - {{text: Later, leave: true}}
  - id: walk
    name: A walk
    intro: Walk with me?
    choices:
      - text: Gladly
        effects: {{affinity_change: 25, unlock_milestone: first_meaningful_interaction, set_flag: walked}}
  - id: nod
    name: Nod
    repeatable: true
    cooldown_hours: 0
    choices: [{{text: Nod back, effects: {{affinity_change: 1}}}}]
  - id: chat
    name: Chat
    character: mei
    repeatable: true
    choices: [{{text: Go on, effects: {{affinity_change: 3}}}}]
  - {{id: once, name: Once, character: tao, choices: [{{text: Go, effects: {{affinity_change: 7}}}}]}}
  - id: secret
    name: A secret
    prerequisites: {{required_stage: ACQUAINTANCE}}
    choices: [{{text: Listen, effects: {{affinity_change: {{mei: 5, tao: -4}}}}}}]
  - id: storm
    name: The storm
    character: mei
    prerequisites: {{required_flags: storm, cleared_levels: pier}}
  - id: fare
    name: The fare
    pair: [mei, tao]
    choices: [{{text: Pay, effects: {{spend: {{coins: 30}}, add: {{trust: 1}}}}}}]
  - id: quarrel
    name: A quarrel
    pair: [mei, tao]
    prerequisites: {{required_flags: walked}}
    choices: [{{text: Watch, effects: {{affinity_change: 4}}}}]
"""
CHINESE = {"Harbour": "海港", "Mei": "小梅", "Hello": "你好", "You are back.": "你回来了。", "Wave": "挥手"}


def harbour(folder, files=None, **changes):
    """`changes` replace top-level keys."""
    po = "".join(f'msgid "{english}"\nmsgstr "{chinese}"\n\n' for english, chinese in CHINESE.items())
    files = {"art/mei.png": png(), "art/quay.png": png(), "locale/zh.po": po, **(files or {})}
    story = yaml.safe_load(STORY) | changes
    return load_story(write_game(folder, story, maps={"pier": tmx(".@..>.\n######")}, files=files))


def a_save(whole_game, ticks=0, lineage=None):
    """Saves are told apart by their ticks."""
    play = Playthrough.new(whole_game)
    play.state.ticks = ticks
    return capture(play, {"first": ticks + 1} if lineage is None else lineage)
