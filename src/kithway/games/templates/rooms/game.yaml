# A small world of rooms to explore, in pixel art. Change anything, then run:
#
#   kithway play . --watch      (each file that you save shows at once)
#   kithway check .             (proves that it can be finished, and that no room is a trap)
#   kithway playtest . --all    (a bot plays it to the end)
#
# This file has the rooms and the way that the hero moves. The rest is in content/: read story.yaml next.

format: 2
id: rooms                 # names the players' save folder
title: Down the Plughole
language: en              # of the text written here; "kithway translate . fr" starts a translation
hero: dib                 # the player's character id
on_start: opening         # the title of a node in content/town.yarn

# Open game.tiled-project in Tiled (mapeditor.org), then World > Load World, and pick this file.
# Maps that touch in it are joined wherever both edges are open, so there are no exits to wire up.
#
#                     town
#                      |
#     hollow -- tin -- shaft -- bend -- cistern
#        |             |  |      |
#        +---- roots --+  +--- ferry -- dish
#
# To add a room: save a copy of a map, paint its layer "ground" with the Terrain Brush, add it to the world and list it here.
world: maps/all.world
world_map: {travel: never}

levels:
  - {id: town, name: Puddlewick, kind: home, map: maps/town.tmx, music: music/town.ogg}
  # The hub. One Door is named after its key, and two have "opens_when", which waits for a lever in another room.
  - {id: shaft, name: The Plughole, map: maps/shaft.tmx, <<: &room {kind: room, music: music/below.ogg}}
  # Slopes, a first monster, and a Breakable wall with a secret behind it.
  - {id: roots, name: Rhubarb Roots, map: maps/roots.tmx, <<: *room}
  # A climb from Spring to Spring.
  - {id: hollow, name: Toadstool Hollow, map: maps/hollow.tmx, motes: "#8FE3EA", <<: *room}
  # Crumbling ledges lead to the key. A Switch sets the flag that opens the short way back.
  - {id: tin, name: The Biscuit Mine, map: maps/tin.tmx, <<: *room}
  # MovingPlatforms on the way out, and a high road home. The ability gate is only a ledge four tiles up.
  - {id: ferry, name: Cork Ferry, map: maps/ferry.tmx, <<: *room}
  # An arena, too deep to leave without the soap. Delete the soap, and see what "kithway check ." says.
  - {id: dish, name: The Soap Dish, map: maps/dish.tmx, motes: "#F59CB0", <<: *room}
  # A shield below, to teach the roll before the boss, and long jumps above. Its lever opens two doors.
  - {id: bend, name: The U-Bend, map: maps/bend.tmx, <<: *room}
  # A Trigger starts a scene, the arena waits for that scene, and winning starts another.
  - {id: cistern, name: The Cistern, map: maps/cistern.tmx, boss_music: music/crab.ogg, <<: *room}

# Twenty 16 px tiles across, scaled up by whole numbers.
view: {width: 320, height: 180, pixel_art: true}

# In pixels and seconds. One jump clears 2 tiles up or 3 across; with the soap's second jump, 4 up or 6 across.
movement:
  jumps: 1
  jump_height: 42
  air_jump_height: 36
  walk_speed: 88
  run_speed: 88
  acceleration: 1100
  air_acceleration: 900
  gravity: 700
  fall_speed: 280
  climb_speed: 70
  dodge_distance: 60
  corner_correction: 4
  reach: 12
  look_ahead: 24
  ground_margin: 0.36     # the share of the view kept below the hero's feet
combat: {pit_damage: 0.1, pit_pause: 0.5}
spawning: {spacing: 24, wave_delay: 0.8}

# To try a late part without playing up to it: kithway play . --setup boss
setups:
  - id: boss
    given:
      level: cistern
      done_events: [opening, tadpoles_home]
      cleared_levels: shaft
      items: [key, soap, wiggle, squiggle, gerald, teacup]
      flags: [tin_lever, sluice_lever]
