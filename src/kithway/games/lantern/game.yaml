# Lantern Home. Settings are here; everything else is under content/, in files named as we please.
#
#   content/villagers/   for each, a .yaml (who they are, what they like) and a .yarn (their scenes)
#   content/opening.yarn, makings.yarn, confession.yarn, festival.yarn   the rest of the main story, in order
#   content/village.yaml, pairs.yarn, collections.yarn, ladle.yarn   what they have in common, and scenes that they share
#   content/main_quest.yaml, side_quests.yaml, shop.yaml, setups.yaml   what to do, what to buy, and where to skip to
#   content/places/, roles.yaml, monsters.yaml, statuses.yaml   places and fighting
#   content/items.yaml, junk.yaml, riddles.yaml   things to find
#   locale/zh.po   the Chinese text

format: 2
id: lantern
title: Lantern Home
language: en
hero: you
start: village
world: maps/all.world
on_start: opening

variables:
  - {id: coppers, name: Coppers, icon: art/icons/coppers.png, start: 12, max: 999}
currency: coppers

# Saves from version 0.1 name these events. Each is a part of the scene that it is renamed to.
renames:
  shitou_ashore: shitou_teeth
  yan_reads: yan_letters
  granny_truth: four_culprits
  festival_race: festival
  festival_stall: festival
  festival_play: festival
  festival_eyes: festival_night

combat: {pit_pause: 0.7}

# Short seasons and no winter, so that the summer festival is at most four nights away.
calendar:
  seasons: [spring, summer, autumn]
  days_per_season: 2

relationship:
  stage_thresholds:
    stranger_to_acquaintance: 30
    acquaintance_to_friend: 100
    friend_to_close_friend: 250
    close_friend_to_confidant: 500
    confidant_to_soulmate: 800
  # Each stage also needs a milestone, which is named in the villager's own file.
  stage_labels:
    stranger: Out of touch
    acquaintance: Neighbour
    friend: Friend
    close_friend: Close friend
    confidant: Confidant
    soulmate: Lifelong friend

theme: {plate: "#1C1022", border: "#C8964C", text: "#FFF0CC", accent: "#DC3A2A", notice: "#F0D060"}

menu: {background: art/scenery/title.jpg, logo: art/scenery/logo.png, music: music/title.ogg}
world_map: {background: art/scenery/world_map.png, music: music/map.ogg}
credits:
  background: art/scenery/credits.png
  music: music/credits.ogg
  lines:
    - Lantern Home
    - Lanterns by A-He
    - Rope and transport by Shitou
    - Monsters by Yan, who is sorry
    - Tea and fire by Granny Gui
    - The heron appeared as himself
    - The moon was played by a ladle
    - Table three is still waiting
    - In memory of the duck
    - Made with Kithway
    - Thank you for coming home.

looks:
  portal: art/figures/portal.json
  container: art/figures/container.json
  bed: art/figures/bed.json
  gate: art/figures/gate.json
  checkpoint: art/figures/checkpoint.json
  sign: art/figures/sign.json
  dummy: art/figures/dummy.json
  pot: art/figures/pot.json
  spring: art/figures/spring.json

sounds:
  jumped: sound/jumped.ogg
  landed: sound/landed.ogg
  footstep: sound/footstep.ogg
  dodged: sound/dodged.ogg
  sprung: sound/sprung.ogg
  switched: sound/switched.ogg
  struck: sound/struck.ogg
  shattered: sound/shattered.ogg
  guarded: sound/guarded.ogg
  bounced: sound/bounced.ogg
  spilled: sound/spilled.ogg
  hit: sound/hit.ogg
  critical: sound/critical.ogg
  hurt: sound/hurt.ogg
  healed: sound/healed.ogg
  defeated: sound/defeated.ogg
  died: sound/died.ogg
  spawned: sound/spawned.ogg
  wind_up: sound/wind_up.ogg
  broken: sound/broken.ogg
  phase_changed: sound/phase_changed.ogg
  arena_shut: sound/arena_shut.ogg
  arena_opened: sound/arena_opened.ogg
  cleared: sound/cleared.ogg
  checkpoint: sound/checkpoint.ogg
  portal: sound/portal.ogg
  rummaging: sound/rummaging.ogg
  picked_up: sound/picked_up.ogg
  found: sound/found.ogg
  collection_completed: sound/collection_completed.ogg
  levelled_up: sound/levelled_up.ogg
  equipped: sound/equipped.ogg
  drank: sound/drank.ogg
  rested: sound/rested.ogg
  affinity_up: sound/affinity_up.ogg
  affinity_down: sound/affinity_down.ogg
  stage_changed: sound/stage_changed.ogg
  achievement: sound/achievement.ogg
  typing: sound/typing.ogg
  focus: sound/focus.ogg
  confirm: sound/confirm.ogg
  cancel: sound/cancel.ogg
  refused: sound/refused.ogg
