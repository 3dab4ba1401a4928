levels:
  - id: peak
    name: Inkstone Peak
    description: Where the ink comes from. Yan knows the path, and would rather not say how.
    kind: boss
    prerequisites: {cleared_levels: kiln, stages: {yan: FRIEND}}
    map: maps/peak.tmx
    music: music/peak.ogg
    boss_music: music/dragon.ogg
    position: [1060, 190]
    motes: "#F4F0E6"

items:
  - id: gecko
    name: Paper Gecko
    description: Yan painted it, and threw it away because it would not stay on the page. With it in your sleeve, you can kick off walls.
    grants: wall_jump
    giftable: false
    icon: art/icons/gecko.png
