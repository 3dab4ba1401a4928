# Who and what there is, the two quests and the shop. All that is said is in the .yarn files beside this one.

characters:
  - id: dib
    name: Dib
    portrait: art/faces/dib.png
    portraits: {shocked: art/faces/dib_shocked.png, glad: art/faces/dib_glad.png}   # for #mood: in a script
  - id: mayor
    name: Mayor Bulge
    description: Elected for being the largest.
    portrait: art/faces/mayor.png
    portraits: {shocked: art/faces/mayor_shocked.png}
    sprite:
      # A picture cut into cells, with a row for each animation. &townsfolk names the rows, to use them again.
      grid: {image: art/figures/mayor.png, cell: [24, 24]}
      strips: &townsfolk {idle: {row: 1, fps: 2}, move: {row: 2, fps: 8}, talk: {row: 1, fps: 6}}
  - id: nan
    name: Nan Newt
    description: She minds the tadpoles, and counts them twice a day.
    portrait: art/faces/nan_sad.png
    portraits: {glad: art/faces/nan_glad.png}
    sprite: {grid: {image: art/figures/nan.png, cell: [24, 24]}, strips: *townsfolk}
  - id: dawdle
    name: Dawdle
    description: He has been on his way to open a second shop since April.
    portrait: art/faces/dawdle.png
    sprite: {grid: {image: art/figures/dawdle.png, cell: [24, 24]}, strips: *townsfolk}
  - id: pinch
    name: Mr Pinch
    description: A hermit crab, and he would like to stay one.
    portrait: art/faces/pinch_cross.png
    portraits: {sad: art/faces/pinch_sad.png, glad: art/faces/pinch_glad.png}
    sprite:
      grid: {image: art/figures/pinch.png, cell: [72, 48]}
      strips: {idle: {row: 1, fps: 2}, move: {row: 2}, hiding: {row: 6}}

# Money is a variable. Monsters drop it, and acorns hold it.
variables: [{id: beads, name: Beads, icon: art/items/bead.png, start: 5, max: 999}]
currency: beads

collections: [{id: tadpoles, name: Tadpoles, icon: art/items/wiggle.png}]
items:
  - {id: key, name: Brass key, description: It fits the gate at the foot of the Plughole., icon: art/items/key.png}
  - id: soap
    name: Lavender soap
    description: Blow a bubble in mid-air, and jump off it.
    icon: art/items/soap.png
    grants: air_jump      # or dash, or wall_jump
  - {id: teacup, name: Teacup, description: Roomy and dry. Someone could live in it., icon: art/items/teacup.png}
  - {id: dew, name: Dewdrop, description: Mends two hearts., icon: art/items/dew.png, potion: {hp: 40}}
  - id: thimble
    name: Thimble
    description: Worn under the coat.
    icon: art/items/thimble.png
    gear: {slot: armour, hp: 40}
  - id: fork
    name: Cake fork
    description: For the other hand.
    icon: art/items/fork.png
    gear: {slot: weapon, weapon: 4}
  # An item with a category is a collectible. The player sees its hint until it is found.
  - id: wiggle
    name: Wiggle
    category: tadpoles
    icon: art/items/wiggle.png
    hint: Behind a cracked wall, in the Rhubarb Roots.
    description: She thought that it was hide and seek, and that she was winning.
  - id: squiggle
    name: Squiggle
    category: tadpoles
    icon: art/items/squiggle.png
    hint: At the very top of Toadstool Hollow.
    description: He would like to go again.
  - id: gerald
    name: Gerald
    category: tadpoles
    icon: art/items/gerald.png
    hint: High above the Cork Ferry.
    description: Gerald does not wish to discuss it.

shops:
  - id: stall
    name: Dawdle's Sundries
    character: dawdle
    sells: {dew: 5, thimble: {price: 20, stock: 1}, fork: {price: 25, stock: 1}}

# A quest only watches the story. Its step is on screen, so write each as the answer to "what now?".
quests:
  - id: plug
    name: Who pulled the plug?
    main: true
    starts: {done_events: opening}
    steps:
      # A step stays done, though the key is used up. Entering a room with no monsters clears it.
      - {text: Climb down the plughole, done: {cleared_levels: shaft}, level: shaft}
      - {text: Find a key in the tunnels to the left, done: {held_items: key}, level: tin}
      - {text: Fetch the soap from past the locked gate, done: {abilities: air_jump}, level: dish}
      - {text: Climb the high chain and find a lever, done: {required_flags: sluice_lever}, level: bend}
      - {text: Take the newly opened gate on the right, done: {done_events: yields}, level: cistern}
      - {text: Settle things with Mr Pinch, done: {required_flags: settled}, character: pinch}
  - id: strays
    name: Three short
    starts: {done_events: opening}
    steps:
      - {text: Find the tadpoles, done: {held_items: [wiggle, squiggle, gerald]}}
      - {text: Bring them home to Nan Newt, done: {done_events: tadpoles_home}, character: nan}

# The last words, for each <<ending>> in content/pinch.yarn. After a final one, the save resumes just before it.
endings:
  plug: {final: true, background: art/pictures/plug.png, lines: [The pond is full., It is very quiet., The end]}
  teacup: {final: true, background: art/pictures/teacup.png, lines: [Puddlewick has a plumber., The end]}
