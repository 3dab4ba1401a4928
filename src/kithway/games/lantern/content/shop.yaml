# Nothing in the story needs money, so a player cannot spend their way into a corner.
shops:
  - id: counter
    name: Soup and sundries
    character: granny
    prerequisites: {done_events: granny_hello}
    sells:
      ginger_soup: 10
      plum_juice: 8
      tea: 2
      osmanthus_cake: 6
      abacus: {price: 60, stock: 1}
      wok: {price: 110, stock: 1, prerequisites: {cleared_levels: bamboo}}
    buys: {reed: 1, lotus_pod: 2, bamboo_strip: 2, bamboo_shoot: 3, clay: 4, pine_soot: 5}

items:
  - id: abacus
    name: Pocket Abacus
    description: Finds the weak point in anything. It has never once come out in the customer's favour.
    gear: {slot: charm, critical: 8, penetration: 10}
    giftable: false
    icon: art/icons/abacus.png

  - id: wok
    name: Hailstorm Wok
    description: One careful owner. The dents are all on the outside.
    gear: {slot: armour, defence: 17, hp: 30}
    giftable: false
    icon: art/icons/wok.png
