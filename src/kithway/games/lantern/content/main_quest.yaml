# The main story, in six chapters. The step in hand is on screen, and its level and person carry a flag.
# A step only watches what happens: it opens nothing. So a player who does things in another order is never held up.
quests:
  - id: homecoming
    name: Ten Years Late
    description: Four people in Willow Bend will have noticed that you didn't write.
    main: true
    steps:
      - {text: Talk to Granny Gui, done: {done_events: granny_hello}, level: village, character: granny}
      - {text: "Find A-He, up the street at the lantern shop", done: {done_events: ahe_hello}, level: village, character: ahe}
      - {text: "Call on Yan, at the stage over the bridge", done: {done_events: yan_hello}, level: village, character: yan}
      - {text: Face Shitou at the pier, done: {done_events: shitou_hello}, level: village, character: shitou}

  - id: the_rope
    name: Rope
    description: A great lantern takes rope, ribs, a bowl and ink. Rope is first.
    main: true
    starts: {when: 'quest("homecoming") == "done"'}
    steps:
      - text: "Find the rope at the far end of Reed Ferry"
        done: {any_of: [{done_events: found_rope}, {cleared_levels: reeds}]}
        level: reeds
      - {text: Take the way out of Reed Ferry, done: {cleared_levels: reeds}, level: reeds}
      - {text: Bring Shitou the rope, done: {done_events: shitou_rope}, level: village, character: shitou}
      - {text: Ask Yan about the blots, done: {done_events: yan_blots}, level: village, character: yan}
      - {text: Ask A-He what comes next, done: {done_events: ahe_paste}, level: village, character: ahe}
      - {text: Lend a hand inside the teahouse, done: {done_events: granny_cups}, level: teahouse, character: granny}

  - id: the_ribs
    name: Ribs
    description: Thirty-six of them, from the Moonlit Grove.
    main: true
    starts: {when: 'quest("the_rope") == "done"'}
    steps:
      - text: Find bamboo at the far end of the Moonlit Grove
        done: {any_of: [{done_events: found_ribs}, {cleared_levels: bamboo}]}
        level: bamboo
      - {text: Take the way out of the Moonlit Grove, done: {cleared_levels: bamboo}, level: bamboo}
      - {text: Bring A-He the ribs, done: {done_events: ahe_ribs}, level: village, character: ahe}
      - {text: Sit with Granny Gui in the teahouse, done: {done_events: granny_ledger}, level: teahouse, character: granny}
      - {text: Ask Yan what that beast was, done: {done_events: yan_cat}, level: village, character: yan}
      - {text: Ask Shitou the way to the Old Kiln, done: {done_events: shitou_teeth}, level: village, character: shitou}

  - id: the_bowl
    name: A Bowl for the Flame
    description: Take a bowl, and don't poke about.
    main: true
    starts: {when: 'quest("the_ribs") == "done"'}
    steps:
      - text: Find a bowl at the top of the Old Kiln
        done: {any_of: [{done_events: found_bowl}, {cleared_levels: kiln}]}
        level: kiln
      - {text: Take the way out of the Old Kiln, done: {cleared_levels: kiln}, level: kiln}
      - {text: Bring the bowl to the teahouse, done: {done_events: granny_tongs}, level: teahouse, character: granny}
      - {text: Tell A-He what was in the kiln, done: {done_events: ahe_secret}, level: village, character: ahe}
      - {text: Ask Yan the way up Inkstone Peak, done: {done_events: yan_letters}, level: village, character: yan}
      - {text: Let Shitou talk, done: {done_events: shitou_secret}, level: village, character: shitou}

  - id: the_ink
    name: Ink
    description: It is all at the top of Inkstone Peak, and it has had time to think.
    main: true
    starts: {when: 'quest("the_bowl") == "done"'}
    steps:
      - text: Fetch the ink from the top of Inkstone Peak
        done: {any_of: [{done_events: found_ink}, {cleared_levels: peak}]}
        level: peak
      - {text: Take the way down from Inkstone Peak, done: {cleared_levels: peak}, level: peak}
      - {text: Bring Yan the ink, done: {done_events: yan_secret}, level: village, character: yan}

  - id: the_lantern
    name: The Great Lantern
    description: Three people have told you that they burned it.
    main: true
    starts: {when: 'quest("the_ink") == "done"'}
    steps:
      - {text: Talk to Granny Gui in the teahouse, done: {done_events: four_culprits}, level: teahouse, character: granny}
      - {text: Build the lantern at A-He's, done: {done_events: new_lantern}, level: village, character: ahe}
      - text: "Sleep at your old house until summer, then meet Granny Gui outside"
        done: {any_of: [{required_flags: gathered}, {done_events: festival_bridge}]}
        level: village
        character: granny
      - {text: Join Granny Gui under the lantern, done: {done_events: festival_bridge}, level: village, character: granny}
