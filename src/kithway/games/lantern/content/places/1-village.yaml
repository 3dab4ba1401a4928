levels:
  - id: village
    name: Willow Bend
    description: One street, one pier, and four people who used to talk more.
    kind: home
    map: maps/village.tmx
    music: music/village.ogg
    position: [250, 520]
    motes: "#FFC878"
    ambience: sound/ambience/village.ogg
    # The map has a sky for each time of day, too.
    tint: {night: "#D4D0F4"}

  - id: teahouse
    name: Gui's Teahouse
    part_of: village
    map: maps/teahouse.tmx
    ambience: sound/ambience/teahouse.ogg
    tint: {night: "#F0D8C8"}
