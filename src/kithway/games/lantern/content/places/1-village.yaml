levels:
  - id: village
    name: Willow Bend
    description: One street, one pier, and four people who used to talk more.
    kind: home
    map: maps/village.tmx
    music: music/village.ogg
    position: [250, 520]
    motes: "#FFC878"
