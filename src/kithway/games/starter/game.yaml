# A whole game, small enough to read in five minutes. Change anything, then run:
#
#   kithway play .        (with --watch, each file that you save shows at once)
#   kithway check .       (proves that the story can be finished)
#   kithway playtest .    (a bot plays it to the end)
#
# Every file under content/ is read too, and any section may be in any file.

format: 2
id: starter               # names the players' save folder
title: Moon Post
language: en              # of the text written here; "kithway translate . fr" starts a translation
hero: pip                 # the player's character id

# A new game begins in the first level. Open the maps in Tiled (mapeditor.org).
levels:
  - id: base
    name: Quiet Base
    description: One dome, one radio, one operator.
    kind: home            # no fighting here
    map: maps/base.tmx
  - id: crater
    name: Postbag Crater
    description: Where the mail came down.
    map: maps/crater.tmx
    prerequisites: {done_events: hello}     # locked until then; the world map says why

# Pixel art: a small view, scaled up by whole numbers. The default is 1280x720, for 32 px tiles.
view: {width: 480, height: 270, pixel_art: true}

# These tiles are 16 px, so distances (pixels) and speeds (pixels a second) are about half the defaults.
movement:
  walk_speed: 100
  run_speed: 150
  acceleration: 1300
  air_acceleration: 900
  gravity: 1000
  fall_speed: 420
  jump_height: 54
  air_jump_height: 40
  dodge_distance: 70
  corner_correction: 5
  reach: 16
  look_ahead: 36
spawning: {spacing: 32}

theme: {plate: "#141433", border: "#9199C2", text: "#EEF2FF", accent: "#3D7DE0", notice: "#FFD45C"}
menu: {background: art/title.png}
world_map: {background: art/sky.png}
credits:
  background: art/title.png
  lines: [Thank you for playing., Made with Kithway]

# How the maps' objects look. One path is a still picture; strips are animations.
looks:
  bed: art/bunk.png
  sign: art/sign.png
  portal: {strips: {idle: art/door.png, open: art/door_open.png}}
  container: {strips: {idle: art/crate.png, open: art/crate_open.png}}

sounds: {jumped: sound/jump.wav, hit: sound/hit.wav, hurt: sound/hit.wav, found: sound/found.wav}
