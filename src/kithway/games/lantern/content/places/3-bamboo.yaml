levels:
  - id: bamboo
    name: Moonlit Grove
    description: Bamboo for the lantern's ribs. At the far end, something very large is purring.
    kind: boss
    prerequisites: {cleared_levels: reeds}
    map: maps/bamboo.tmx
    music: music/bamboo.ogg
    boss_music: music/nian.ogg
    position: [600, 340]
    motes: "#D8FFA0"
