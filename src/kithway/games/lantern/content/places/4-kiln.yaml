levels:
  - id: kiln
    name: The Old Kiln
    description: A bowl for the flame, if Shitou will ferry you. Unlit for years, and still warm.
    prerequisites: {cleared_levels: bamboo, stages: {shitou: ACQUAINTANCE}}
    map: maps/kiln.tmx
    music: music/kiln.ogg
    position: [900, 470]
    motes: "#FF9A48"
