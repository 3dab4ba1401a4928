levels:
  - id: reeds
    name: Reed Ferry
    description: Good reeds for rope. Something has been leaving wet black footprints on the boardwalk.
    map: maps/reeds.tmx
    music: music/reeds.ogg
    position: [500, 580]
    motes: "#FFF4C8"
