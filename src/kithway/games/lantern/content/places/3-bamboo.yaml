levels:
  - id: bamboo
    name: Moonlit Grove
    description: Bamboo for the lantern's ribs. At the far end, something very large is purring.
    kind: boss
    clear: exit
    prerequisites: {cleared_levels: reeds}
    map: maps/bamboo/edge.tmx
    music: music/bamboo.ogg
    boss_music: music/nian.ogg
    ambience: sound/ambience/bamboo.ogg
    position: [600, 340]
    motes: "#D8FFA0"
  - {id: bamboo_valley, name: The Valley of Stakes, part_of: bamboo, map: maps/bamboo/valley.tmx}
  - {id: bamboo_gorge, name: Kite Gorge, part_of: bamboo, map: maps/bamboo/gorge.tmx}
  - {id: bamboo_ring, name: The Boars' Ring, part_of: bamboo, map: maps/bamboo/ring.tmx}
  - {id: bamboo_clearing, name: The Nian's Clearing, part_of: bamboo, map: maps/bamboo/clearing.tmx}

items:
  # Seen on the first visit, and reached with the gecko from the peak.
  - id: bamboo_clogs
    name: Bamboo Clogs
    description: Cut too green. They have put out a leaf, and would like to be getting on.
    gear: {slot: boots, speed: 10, defence: 8, hp: 25}
    giftable: false
    icon: art/icons/bamboo_clogs.png
