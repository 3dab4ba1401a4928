format: 2
id: well
world_map: {travel: never}
levels: [{id: yard, name: The Yard, kind: home, map: yard.tmx}]
roles: [{id: you, name: You, items: rope}]
characters: [{id: mei, name: Mei}]
items: [{id: rope, name: Rope}, {id: ring, name: Ring}]
events:
  - id: washing
    intro: My washing line has snapped.
    choices:
      - {text: Have my rope., effects: {take_item: rope}}
      - {text: Bad luck.}
  - id: wedding
    ending: true
    prerequisites: {held_items: ring}
