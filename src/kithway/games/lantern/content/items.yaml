items:
  # The makings of the great lantern, and a clue. They are found in makings.yarn.

  - id: rope
    name: Rope
    description: Forty feet of reed, half twisted. Shitou dropped it when the blots came, though he says he put it down.
    giftable: false
    icon: art/icons/rope.png

  - id: ribs
    name: Bamboo Ribs
    description: Thirty-six lengths, and a few over for accidents. Still warm from being slept on.
    giftable: false
    icon: art/icons/ribs.png

  - id: bowl
    name: Flame Bowl
    description: One of Grandpa Gui's. It has no spout, and so is the only thing he made that doesn't dribble.
    giftable: false
    icon: art/icons/bowl.png

  - id: ink
    name: Jar of Ink
    description: Most of a dragon. Keep upright, and do not read aloud.
    giftable: false
    icon: art/icons/ink.png

  - id: tongs
    name: Scorched Tongs
    description: Stove tongs, a long way from any stove. They say whose they are.
    giftable: false
    icon: art/icons/tongs.png

  # Gear. Any role can wear any of it.

  - id: peachwood_edge
    name: Peachwood Edge
    description: Said to frighten spirits. Being hit with it also helps.
    gear: {slot: weapon, weapon: 2}
    giftable: false
    icon: art/icons/peachwood_edge.png

  - id: moon_edge
    name: Moon Edge
    description: Left out in the grove overnight, for a great many nights.
    gear: {slot: weapon, weapon: 5, critical: 3}
    giftable: false
    icon: art/icons/moon_edge.png

  - id: ember_edge
    name: Ember Edge
    description: Still warm. Cracks pottery, and keeps a bun hot until noon.
    gear: {slot: weapon, weapon: 8, penetration: 15}
    giftable: false
    icon: art/icons/ember_edge.png

  - id: ink_edge
    name: Inkstone Edge
    description: Yan ground it from his own inkstone. Good at crossing things out.
    gear: {slot: weapon, weapon: 11, critical: 4, penetration: 10}
    giftable: false
    icon: art/icons/ink_edge.png

  - id: straw_cape
    name: Straw Cape
    description: Sheds rain and ink. From behind, you are a haystack.
    gear: {slot: armour, defence: 6, hp: 8}
    giftable: false
    icon: art/icons/straw_cape.png

  - id: bamboo_vest
    name: Bamboo Vest
    description: Light, stiff, and audible at thirty paces.
    gear: {slot: armour, defence: 12, hp: 15}
    giftable: false
    icon: art/icons/bamboo_vest.png

  - id: glazed_mail
    name: Glazed Mail
    description: Sewn from broken bowls, sharp side out.
    gear: {slot: armour, defence: 20, hp: 20, thorns: 25}
    giftable: false
    icon: art/icons/glazed_mail.png

  - id: tiger_sachet
    name: Tiger Sachet
    description: A cloth tiger stuffed with mugwort. It squints, but it means it.
    gear: {slot: charm, strength: 2, critical: 4}
    giftable: false
    icon: art/icons/tiger_sachet.png

  - id: lotus_knot
    name: Lotus Knot
    description: A-He tied it from leftover cord. It took her eleven tries and a good deal of new cord.
    gear: {slot: charm, hp: 20, mp: 15, mp_per_second: 1}
    giftable: false
    icon: art/icons/lotus_knot.png

  - id: jade_pendant
    name: Jade Pendant
    description: The potter hid it as a birthday surprise for his wife, and hid it too well.
    gear: {slot: charm, life_steal: 4, defence: 4}
    giftable: false
    icon: art/icons/jade_pendant.png

  - id: straw_sandals
    name: Straw Sandals
    description: Two left feet, but quick ones.
    gear: {slot: boots, speed: 6, defence: 2}
    giftable: false
    icon: art/icons/straw_sandals.png

  - id: cloud_boots
    name: Cloud Boots
    description: Painted boots. The artist left out the weight.
    gear: {slot: boots, speed: 14, defence: 6}
    giftable: false
    icon: art/icons/cloud_boots.png

  # Potions

  - id: ginger_soup
    name: Ginger Soup
    description: Granny Gui's cure for colds, cuts and opinions.
    potion: {hp: 80, seconds: 0.9, cooldown: 10}
    giftable: false
    icon: art/icons/ginger_soup.png

  - id: plum_juice
    name: Plum Juice
    description: Sour enough to make you remember what you were doing.
    potion: {mp: 45}
    giftable: false
    icon: art/icons/plum_juice.png

  # Gifts and materials. They grow back overnight; each villager's file says who likes what.

  - id: tea
    name: Tea
    description: A twist of Granny Gui's house blend. Mostly stalk. A-He is fond of it.
    icon: art/icons/tea.png

  - id: osmanthus_cake
    name: Osmanthus Cake
    description: Soft, sweet and square. Just the thing for someone who forgets lunch.
    icon: art/icons/osmanthus_cake.png

  - id: reed
    name: Reed
    description: Rope, roof or hat, depending on your patience.
    icon: art/icons/reed.png

  - id: lotus_pod
    name: Lotus Pod
    description: Takes a long time to eat, which suits people who don't know what to say.
    icon: art/icons/lotus_pod.png

  - id: bamboo_shoot
    name: Bamboo Shoot
    description: A fat one. Shitou definitely doesn't want it.
    icon: art/icons/bamboo_shoot.png

  - id: bamboo_strip
    name: Bamboo Strip
    description: Bends into any animal, so long as the animal is round.
    icon: art/icons/bamboo_strip.png

  - id: clay
    name: Clay
    description: Cool and heavy. Somebody's thumbprint is still in it.
    icon: art/icons/clay.png

  - id: pine_soot
    name: Pine Soot
    description: The makings of the best ink. This lot is asleep.
    icon: art/icons/pine_soot.png
