levels:
  - id: peak
    name: Inkstone Peak
    description: Where the ink comes from. Yan knows the path, and would rather not say how.
    kind: boss
    clear: exit
    prerequisites: {cleared_levels: kiln, stages: {yan: FRIEND}}
    map: maps/peak/foot.tmx
    music: music/peak.ogg
    boss_music: music/dragon.ogg
    position: [1060, 190]
    ambience: sound/ambience/peak.ogg
    motes: "#F4F0E6"

  - {id: peak_needles, name: The Needles, part_of: peak, map: maps/peak/needles.tmx}
  - {id: peak_hanging_stones, name: The Hanging Stones, part_of: peak, map: maps/peak/hanging_stones.tmx}
  - {id: peak_loose_leaves, name: Loose Leaves, part_of: peak, map: maps/peak/loose_leaves.tmx}
  - {id: peak_summit, name: The Inkstone, part_of: peak, map: maps/peak/summit.tmx}

items:
  - id: gecko
    name: Paper Gecko
    description: Yan painted it, and threw it away because it would not stay on the page. With it in your sleeve, you can kick off walls.
    grants: wall_jump
    giftable: false
    icon: art/icons/gecko.png
