quests:
  # It is first, so that it is the one on screen after the credits.
  - id: sweeping
    name: Sweeping up
    description: The festival lasts until somebody takes the broom.
    starts: {done_events: festival_bridge}
    steps:
      - {text: "When you have seen enough, find Granny Gui", done: {forbidden_flags: gathered}, level: village, character: granny}

  # Errands. A step that counts things shows how many the player has.

  - id: hat
    name: A Hole in the Hat
    description: It doesn't need fixing.
    starts: {done_events: shitou_hat_asked}
    steps:
      - {text: Gather reeds at Reed Ferry, done: {held_items: {reed: 3}}, level: reeds}
      - {text: Bring Shitou three reeds, done: {done_events: shitou_hat}, level: village, character: shitou}
    reward: {add: {coppers: 15}}

  - id: rabbits
    name: A Rabbit and a Half
    description: The miller's twins are not good at sharing.
    starts: {done_events: ahe_strips_asked}
    steps:
      - {text: Gather bamboo strips in the Moonlit Grove, done: {held_items: {bamboo_strip: 3}}, level: bamboo}
      - {text: Bring A-He three bamboo strips, done: {done_events: ahe_strips}, level: village, character: ahe}
    reward: {add: {coppers: 20}}

  - id: stove
    name: The Smoky Blend
    description: Granny Gui's stove is cracked.
    starts: {done_events: granny_stove_asked}
    steps:
      - {text: Dig some clay in the Old Kiln, done: {held_items: clay}, level: kiln}
      - {text: Bring clay to the teahouse, done: {done_events: granny_stove}, level: teahouse, character: granny}
    reward: {add: {coppers: 25}}

  - id: radishes
    name: The Radishes Got Out
    description: Yan needs an ink that stays where it is put.
    starts: {done_events: yan_ink_asked}
    steps:
      - {text: Gather pine soot on Inkstone Peak, done: {held_items: pine_soot}, level: peak}
      - {text: Bring Yan some pine soot, done: {done_events: yan_ink}, level: village, character: yan}
    reward: {add: {coppers: 25}}

  - id: ladle
    name: The Good Ladle
    description: Lent for an afternoon, four years ago.
    starts: {done_events: ladle_missed}
    steps:
      - {text: Ask A-He for the ladle, done: {done_events: ladle_ahe}, level: village, character: ahe}
      - {text: Ask Yan for the ladle, done: {done_events: ladle_yan}, level: village, character: yan}
      - {text: Ask Shitou for the ladle, done: {done_events: ladle_shitou}, level: village, character: shitou}
      - {text: Take the ladle back to the teahouse, done: {done_events: ladle_home}, level: teahouse, character: granny}
    reward: {add: {coppers: 30}}

  # Reasons to go back

  - id: quiet_places
    name: Where They Go
    description: Each of them has somewhere outside the village, now that it is safe.
    starts: {done_events: shitou_teeth}
    steps:
      - {text: Meet Shitou's regular at Reed Ferry, done: {done_events: shitou_heron}, level: reeds}
      - {text: Find A-He in the Moonlit Grove, done: {done_events: ahe_grove}, level: bamboo}
      - {text: "Find Granny Gui in the Old Kiln, once it is clear", done: {done_events: granny_kiln}, level: kiln}
      - {text: "Find Yan on Inkstone Peak, once it is clear", done: {done_events: yan_clouds}, level: peak}
    reward: {bonus: {hp: 10, mp: 10}}

  - id: lifelong
    name: Something to Ask You
    description: If someone is not ready, try a gift, or a visit to their quiet spot. Those who have asked will join you on the festival's night.
    starts: {done_events: new_lantern}
    steps:
      - text: Hear what each friend has to ask
        done: {done_events: [ahe_promise, shitou_promise, granny_promise, yan_promise]}

  # The collections, which have rewards of their own

  - id: rubbish
    name: Ten Pieces of Rubbish
    description: The codex has a hint for each, and the world map shows how many are left in each place.
    starts: {any_of: [{done_events: junk_marble}, {completed_collections: junk}]}
    steps:
      - text: Find what the four of you dropped
        done:
          held_items: [marble, tin_frog, paper_boat, slingshot, shuttlecock, kite, top, rattle_drum, clay_whistle, bamboo_dragonfly]
      - {text: Show Granny Gui the full shelf, done: {done_events: junk_shelf}, level: teahouse, character: granny}

  - id: lost_riddles
    name: Eight Riddles
    description: Granny Gui wrote eight riddles for the festival, and left the window open.
    starts: {any_of: [{done_events: riddle_answers}, {completed_collections: riddles}]}
    steps:
      - text: Find the lantern riddles
        done: {held_items: [riddle_1, riddle_2, riddle_3, riddle_4, riddle_5, riddle_6, riddle_7, riddle_8]}
      - {text: Take the riddles to the teahouse, done: {done_events: riddles_hung}, level: teahouse, character: granny}
