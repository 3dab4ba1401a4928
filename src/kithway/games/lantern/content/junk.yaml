# Some junk lies in the maps, some is in their containers, and three pieces are given in scenes.
# The codex shows the hint until a piece is found, and then the memory.
collections:
  - id: junk
    name: Junk
    icon: art/icons/junk.png
    overflow: queue
    reward: {bonus: {hp: 30, strength: 2}}

items:
  - id: marble
    name: Green Marble
    description: Worth five clear ones. It changed hands all one summer, until the duck swallowed it. You took turns following the duck.
    hint: In Willow Bend, a few steps from where you arrived.
    category: junk
    giftable: false
    icon: art/icons/marble.png

  - id: tin_frog
    name: Tin Frog
    description: You left it behind on purpose, fully wound, so that something in the house would still be about to happen.
    hint: Rummage about in your old house.
    category: junk
    giftable: false
    icon: art/icons/tin_frog.png

  - id: paper_boat
    name: Paper Boat
    description: Folded from Shitou's arithmetic and launched for the sea. It got two hundred yards. He has always told it as the sea.
    hint: Run aground somewhere in Reed Ferry.
    category: junk
    giftable: false
    icon: art/icons/paper_boat.png

  - id: slingshot
    name: Slingshot
    description: In three years it hit one thing, and that was Yan, who was behind you. He drew the bruise every day until it faded.
    hint: Hidden from the grown-ups, inside something in Reed Ferry.
    category: junk
    giftable: false
    icon: art/icons/slingshot.png

  - id: shuttlecock
    name: Shuttlecock
    description: Three feathers from Granny Gui's rooster, who had not been asked. A-He once kept it up for 212 kicks, then noticed you watching.
    hint: A-He has something to own up to, once the reeds are quiet.
    category: junk
    giftable: false
    icon: art/icons/shuttlecock.png

  - id: kite
    name: Swallow Kite
    description: The first thing the four of you built. It flew so well that you agreed to let out all the string. Nobody had tied the end.
    hint: Caught high up in the Moonlit Grove.
    category: junk
    giftable: false
    icon: art/icons/kite.png

  - id: top
    name: Spinning Top
    description: Whoever's top spun longest kept both. Shitou sneezed at yours. You have never been sure, and he has never looked well when asked.
    hint: Somewhere in Shitou's boat. It would take rough water to shift it.
    category: junk
    giftable: false
    icon: art/icons/top.png

  - id: rattle_drum
    name: Rattle Drum
    description: Confiscated after one afternoon. The handle is worn much smoother than one afternoon would explain.
    hint: Granny Gui will have it written down somewhere.
    category: junk
    giftable: false
    icon: art/icons/rattle_drum.png

  - id: clay_whistle
    name: Clay Whistle
    description: Grandpa Gui made it. It is a bird, he said, and it dribbles. One blast meant come out and play. So did two.
    hint: Among the pots in the Old Kiln.
    category: junk
    giftable: false
    icon: art/icons/clay_whistle.png

  - id: bamboo_dragonfly
    name: Bamboo Dragonfly
    description: On your last day you spun it off the peak and said you'd be back before it landed. Somebody has wedged it up off the ground.
    hint: On Inkstone Peak, not quite on the ground.
    category: junk
    giftable: false
    icon: art/icons/bamboo_dragonfly.png
