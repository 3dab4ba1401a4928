# A level opens with the same conditions that events use. What is in it is in its Tiled map.
levels:
  - id: village
    name: Willow Bend
    description: One street, one pier, and four people who used to talk more.
    kind: home
    map: maps/village.tmx
    music: music/village.ogg
    position: [250, 520]
    motes: "#FFC878"

  - id: reeds
    name: Reed Ferry
    description: Good reeds for rope. Something has been leaving wet black footprints on the boardwalk.
    map: maps/reeds.tmx
    music: music/reeds.ogg
    position: [500, 580]
    motes: "#FFF4C8"

  - id: bamboo
    name: Moonlit Grove
    description: Bamboo for the lantern's ribs. At the far end, something very large is purring.
    kind: boss
    prerequisites: {cleared_levels: reeds}
    map: maps/bamboo.tmx
    music: music/bamboo.ogg
    boss_music: music/boss.ogg
    position: [600, 340]
    motes: "#D8FFA0"

  - id: kiln
    name: The Old Kiln
    description: A bowl for the flame, if Shitou will ferry you. Unlit for years, and still warm.
    prerequisites: {cleared_levels: bamboo, stages: {shitou: ACQUAINTANCE}}
    map: maps/kiln.tmx
    music: music/kiln.ogg
    position: [900, 470]
    motes: "#FF9A48"

  - id: peak
    name: Inkstone Peak
    description: Where the ink comes from. Yan knows the path, and would rather not say how.
    kind: boss
    prerequisites: {cleared_levels: kiln, stages: {yan: FRIEND}}
    map: maps/peak.tmx
    music: music/peak.ogg
    boss_music: music/boss.ogg
    position: [1060, 190]
    motes: "#F4F0E6"
