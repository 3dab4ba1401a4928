# How the game looks and sounds. Paint over any picture in art/, and keep its size.

theme: {plate: "#16343F", border: "#C99360", text: "#FFF8E8", accent: "#4FA84E", notice: "#FFDB5E"}

interface:
  hide: [foes, attributes]
  # Frames keep their corners, "border" pixels wide, and stretch in between.
  skin:
    panel: {image: art/skin/panel.png, border: 4}
    small_panel: {image: art/skin/small_panel.png, border: 2}
    button: {image: art/skin/button.png, border: 2}
    button_focused: {image: art/skin/button_focused.png, border: 2}
    portrait: {image: art/skin/portrait.png, border: 2}
    pointer: art/skin/pointer.png
    hearts: {hp: 20, full: art/skin/heart.png, empty: art/skin/heart_lost.png}

menu: {background: art/pictures/title.png, music: music/town.ogg}
credits: {music: music/town.ogg}

# A picture for each class of object in the maps. "open" is shown once it is used.
looks:
  sign: art/things/sign.png
  bed: art/things/bed.png
  pot: art/things/acorn.png
  door: art/things/bars.png
  gate: art/things/bars.png
  breakable_wall: art/things/cracked.png
  crumbling: art/things/biscuit.png
  moving_platform: art/things/cork.png
  switch:
    grid: {image: art/things/lever.png, cell: [24, 24]}
    strips: &two_states {idle: {row: 1}, open: {row: 2, fps: 3}}
  spring: {grid: {image: art/things/toadstool.png, cell: [24, 24]}, strips: *two_states}
  checkpoint: {grid: {image: art/things/firefly.png, cell: [24, 24]}, strips: *two_states}

sounds:
  jumped: sound/jump.ogg
  dodged: sound/swish.ogg
  sprung: sound/boing.ogg
  hit: sound/hit.ogg
  struck: sound/hit.ogg
  guarded: sound/clink.ogg
  hurt: sound/hurt.ogg
  died: sound/lament.ogg
  wind_up: sound/warning.ogg
  defeated: sound/pop.ogg
  shattered: sound/pop.ogg
  switched: sound/clunk.ogg
  arena_shut: sound/clunk.ogg
  arena_opened: sound/fanfare.ogg
  found: sound/fanfare.ogg
  picked_up: sound/bead.ogg
  checkpoint: sound/bead.ogg
  drank: sound/gurgle.ogg
  typing: sound/tick.ogg
  focus: sound/tick.ogg
  confirm: sound/bead.ogg
