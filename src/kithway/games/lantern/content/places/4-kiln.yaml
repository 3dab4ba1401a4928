levels:
  - id: kiln
    name: The Old Kiln
    description: A bowl for the flame, if Shitou will ferry you. It stood cold for years, until the ink moved in and lit it.
    clear: exit
    prerequisites: {cleared_levels: bamboo, stages: {shitou: ACQUAINTANCE}}
    map: maps/kiln/mouth.tmx
    on_enter: kiln_relit
    music: music/kiln.ogg
    ambience: sound/ambience/kiln.ogg
    position: [900, 470]
    motes: "#FF9A48"

  - {id: kiln_drying_room, name: The Drying Room, part_of: kiln, map: maps/kiln/drying_room.tmx}
  - {id: kiln_glazing_hall, name: The Glazing Hall, part_of: kiln, map: maps/kiln/glazing_hall.tmx}
  - {id: kiln_firebox, name: The Firebox, part_of: kiln, map: maps/kiln/firebox.tmx}
  - {id: kiln_chimney, name: The Chimney, part_of: kiln, map: maps/kiln/chimney.tmx}
