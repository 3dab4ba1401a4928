# Things to find. To place one, add a Pickup or Container object to a map, and name it after the item.

collections:
  - id: mail
    name: Mail
    icon: art/letter.png
    reward: {bonus: {hp: 20}}

items:
  # An item with a category is a collectible: it is counted on screen, and has a page in the codex.
  - id: postcard
    name: Postcard
    category: mail
    icon: art/postcard.png
    hint: It drifted as far as the base.          # shown until it is found
    description: A beach. "Wish you were here. There is air."
  - id: seed_packet
    name: Seed packet
    category: mail
    icon: art/seed_packet.png
    hint: High above the crater floor.
    description: Tomatoes, from her father. Needs full sun.
  - id: thick_letter
    name: Thick letter
    category: mail
    icon: art/letter.png
    hint: Something dragged it into a crate.
    description: Eleven pages, and everyone at home has signed it.

  - id: cocoa
    name: Cocoa
    icon: art/cocoa.png
    description: Drink it, or give it to someone who needs it more.
    potion: {hp: 50}
