# A level of five rooms. maps/all.world lays them side by side, which joins them.
levels:
  - id: reeds
    name: Reed Ferry
    description: Good reeds for rope. Something has been leaving wet black footprints on the boardwalk.
    clear: exit
    map: maps/reeds/landing.tmx
    music: music/reeds.ogg
    ambience: sound/ambience/reeds.ogg
    position: [500, 580]
    motes: "#FFF4C8"
  - {id: reeds_shallows, name: The Shallows, part_of: reeds, map: maps/reeds/shallows.tmx}
  - {id: reeds_channel, name: The Channel, part_of: reeds, map: maps/reeds/channel.tmx}
  - {id: reeds_rock, name: Heron Rock, part_of: reeds, map: maps/reeds/heron_rock.tmx}
  - {id: reeds_yard, name: The Drying Yard, part_of: reeds, map: maps/reeds/yard.tmx}

items:
  # Seen on the first visit, and reached with the gecko from the peak.
  - id: heron_plume
    name: Heron's Plume
    description: He stood on one leg for eleven years to grow it. Some of the patience rubs off.
    gear: {slot: charm, strength: 4, critical: 8}
    giftable: false
    icon: art/icons/heron_plume.png
