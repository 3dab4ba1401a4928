# The hero, the villagers' traits, and the scenes that belong to more than one of them.
characters:
  - id: you
    name: Xiaoman
    description: Left Willow Bend at nine, on a foggy night. Meant to write.
    portrait: art/portraits/you.png

# A trait multiplies what its owner gains from events with these tags.
traits:
  - id: shy
    name: Shy
    gain: {talk: 0.5, gift: 1.5}
  - id: handy
    name: Handy
    gain: {craft: 1.25}
  - id: proud
    name: Proud
    gain: {gift: 0.5, work: 1.25}
  - id: sharp_tongued
    name: Sharp-tongued
    gain: {banter: 1.25, talk: 1.5}
  - id: dreamy
    name: Dreamy
    gain: {art: 1.25}

# With no `character`, anyone will do.
achievements:
  - id: first_friend
    title: Where Were We?
    description: Be friends with someone again.
    stage: FRIEND
  - id: first_confession
    title: It Was Me
    description: Hear who burned the lantern, for the first time.
    stage: CONFIDANT

events:
  # With no `character`, an event is open with anyone. Its only choice is `leave`, so asking costs nothing.
  - id: what_next
    name: What was I doing?
    priority: -10
    repeatable: true
    cooldown_hours: 0
    intro:
      - speaker: you
        text: "I haven't said hello to everyone yet: A-He, Shitou, Granny Gui and Yan."
        prerequisites: {not: {done_events: [ahe_hello, shitou_hello, granny_hello, yan_hello]}}
      - speaker: you
        text: Reed Ferry is full of ink spirits. Either end of the street leads out of the village.
        prerequisites: {not: {cleared_levels: reeds}}
      - speaker: you
        text: The reeds are quiet. I'll tell the others, then try the Moonlit Grove for bamboo.
        prerequisites: {cleared_levels: reeds, not: {cleared_levels: bamboo}}
      - speaker: you
        text: Next, a bowl from the Old Kiln. I need to be on speaking terms with Shitou for the ferry.
        prerequisites: {cleared_levels: bamboo, not: {cleared_levels: kiln}}
      - speaker: you
        text: All that ink came from Inkstone Peak. Yan knows the way, and he'd show a friend.
        prerequisites: {cleared_levels: kiln, not: {cleared_levels: peak}}
      - speaker: you
        text: Everyone has something left to tell me. When I've heard all four, we'll meet at Granny Gui's.
        prerequisites: {cleared_levels: peak, not: {done_events: four_culprits}}
      - speaker: you
        text: We have everything for the lantern. A-He is waiting.
        prerequisites: {done_events: four_culprits, not: {done_events: new_lantern}}
      - speaker: you
        text: The festival is in summer. I can sleep at the old house until then.
        prerequisites: {done_events: new_lantern, time_constraint: [spring, autumn], not: {done_events: festival}}
      - speaker: you
        text: It's summer. Granny Gui will open the festival when I say so.
        prerequisites: {done_events: new_lantern, time_constraint: summer, not: {done_events: festival}}
      - speaker: you
        text: They're all waiting under the great lantern, at the pier end of the street.
        prerequisites: {required_flags: gathered, not: {done_events: festival_night}}
      - speaker: you
        text: Someone still has something to ask me. A gift might help, or a visit to their quiet spot outside the village.
        prerequisites: {done_events: new_lantern, not: {stages: {ahe: SOULMATE, shitou: SOULMATE, granny: SOULMATE, yan: SOULMATE}}}
      - speaker: you
        text: There's still junk out there, or a riddle. The map shows where.
        prerequisites: {done_events: festival_bridge, not: {completed_collections: [junk, riddles]}}
      - speaker: you
        text: Nothing at all. It's very pleasant.
        prerequisites: {done_events: festival_bridge, completed_collections: [junk, riddles], stages: {ahe: SOULMATE, shitou: SOULMATE, granny: SOULMATE, yan: SOULMATE}}
    choices:
      - text: Right.
        leave: true

  # A `pair` scene is between two villagers. Talking to either offers it. A mapping in affinity_change is
  # between the hero and each villager named; a plain number would be between the two of them.

  - id: ahe_and_shitou
    name: Forty steps
    pair: [ahe, shitou]
    where: village
    priority: 25
    prerequisites: {stages: {ahe: FRIEND, shitou: FRIEND}}
    intro:
      - shitou: Rope.
      - ahe: Thank you. It's very long.
      - shitou: It's rope.
      - speaker: narrator
        text: This is the most they have said to each other since they were nine. Both of them look at you.
        prerequisites: {not: {done_events: four_culprits}}
      - speaker: narrator
        text: With the confessing over, they are out of practice at everything else. Both of them look at you.
        prerequisites: {done_events: four_culprits}
    choices:
      - text: Mention the duck.
        effects: {affinity_change: {ahe: 20, shitou: 20}}
        reply:
          - shitou: He had a good grip. I've still got the mark.
          - ahe: Can I see? Oh, that's him exactly.
      - text: Remember an errand and leave them to it.
        effects: {affinity_change: {ahe: 15, shitou: 15}}
        reply:
          - narrator: When you look back they are coiling the rope, which was already coiled.

  - id: shitou_and_yan
    name: Eyes on the boat
    pair: [shitou, yan]
    where: village
    priority: 25
    prerequisites: {stages: {shitou: FRIEND, yan: FRIEND}}
    intro:
      - speaker: shitou
        text: So it was your toad that spat in my lunch.
        prerequisites: {required_flags: yan_owned_up}
      - speaker: shitou
        text: Toad spat in my lunch last week. It was in your handwriting.
        prerequisites: {forbidden_flags: yan_owned_up}
      - yan: I could make it up to you. Your boat's eyes have worn off. She's been finding the bank by touch.
      - shitou: No eyelashes.
    choices:
      - text: Hold the paint pot.
        effects: {affinity_change: {shitou: 20, yan: 20}}
        reply:
          - shitou: Looks like she's thinking. Leave it. She probably is.
      - text: 'Whisper: "Eyelashes."'
        effects: {affinity_change: {shitou: 15, yan: 15}, set_flag: eyelashes}
        reply:
          - narrator: Shitou stares at the boat for a long time. The boat gazes back. Takings go up by a third.

  - id: ahe_and_yan
    name: Blank paper
    pair: [ahe, yan]
    where: village
    priority: 25
    prerequisites: {stages: {ahe: CLOSE_FRIEND, yan: FRIEND}}
    intro:
      - ahe: I've been leaving plain lanterns on my step at night. In the morning somebody has painted them.
      - yan: How odd. I've been finding plain lanterns on a step.
      - ahe: For six years. I didn't like to say, in case it stopped.
    choices:
      - text: You could try it in daylight.
        effects: {affinity_change: {ahe: 20, yan: 20}, set_flag: daylight}
        reply:
          - yan: I'd be able to see the colours. A-He, have I been doing the carp green?
      - text: It must be a fox spirit.
        effects: {affinity_change: {ahe: 15, yan: 15}}
        reply:
          - ahe: Then I'll leave the fox a cushion. It's a cold step.

  - id: granny_and_shitou
    name: The tab
    pair: [granny, shitou]
    where: village
    priority: 25
    prerequisites: {stages: {granny: CLOSE_FRIEND, shitou: CLOSE_FRIEND}}
    intro:
      - granny: Two thousand and six bowls of tea, this one owes me.
      - shitou: Two thousand and nine crossings.
      - granny: Three of those I only got in to tell you your hair wanted cutting.
    choices:
      - text: Then you're even. You could close the account.
        effects: {affinity_change: {granny: 15, shitou: 15}}
        reply:
          - narrator: They look at you with the same horror. Shitou orders a tea at once.
      - text: I'd better check the figures. It could take years.
        effects: {affinity_change: {granny: 20, shitou: 20}}
        reply:
          - granny: At last, somebody who understands business.

  - id: ahe_and_granny
    name: Haggling
    pair: [ahe, granny]
    where: village
    priority: 25
    prerequisites: {stages: {ahe: CLOSE_FRIEND, granny: FRIEND}}
    intro:
      - granny: Six coppers for this lantern? Robbery. I'll give you nine.
      - ahe: It has a crease. I couldn't take more than four.
      - granny: Twelve, and that's my last word. You're thin as your own paper.
    choices:
      - text: Take the money, A-He.
        effects: {affinity_change: {ahe: 15, granny: 20}}
        reply:
          - ahe: All right. But I'm putting a better lantern inside it.
      - text: Bid fifteen.
        effects: {affinity_change: {ahe: 20, granny: 15}}
        reply:
          - granny: Twenty! Who let this person back in the village?

  # The only loss of affinity in the game. The festival shows who won.
  - id: where_to_hang
    name: Pier or stage
    pair: [shitou, yan]
    where: village
    priority: 35
    prerequisites: {stages: {shitou: CLOSE_FRIEND, yan: CLOSE_FRIEND}, not: {done_events: festival}}
    intro:
      - shitou: New lantern goes on the pier. You see it from the water.
      - yan: Over the stage. You see it from the audience, who are sitting down and can't get away.
      - shitou: Xiaoman decides. And no saying "halfway". Halfway's the pig shed.
    choices:
      - text: The pier.
        effects: {affinity_change: {shitou: 40, yan: -10}, set_flag: hung_at_pier}
        reply:
          - yan: I shall put a ferryman in my next play. He will be eaten.
      - text: The stage.
        effects: {affinity_change: {yan: 40, shitou: -10}, set_flag: hung_at_stage}
        reply:
          - shitou: Fine. Painters are double fare from now on.

  # Scenes about the collections

  - id: junk_marble
    name: Whose marble?
    character: shitou
    where: village
    priority: 15
    prerequisites: {required_stage: ACQUAINTANCE, held_items: marble}
    intro:
      - shitou: That's the green one. That's mine. No, I lost it to A-He. She lost it to the duck.
      - shitou: We dropped stuff everywhere, us four. Ten things, Granny says. She counted them as she told us off.
    choices:
      - text: She kept count?
        effects: {affinity_change: 10}
        reply:
          - shitou: Keeps a shelf for them. Teahouse window.
          - speaker: shitou
            text: Look high up. And in things.
            prerequisites: {not: {completed_collections: junk}}

  - id: junk_shelf
    name: Ten pieces of rubbish
    character: granny
    where: village
    priority: 40
    prerequisites: {completed_collections: junk}
    intro:
      - granny: Ten pieces of rubbish on my good shelf. That frog still owes me a teapot.
      - narrator: She dusts them one by one, and lines them up under the four small cups. She knows which goes with whom.
    choices:
      - text: Wind up the frog.
        effects: {affinity_change: {ahe: 30, shitou: 30, granny: 30, yan: 30}}
        reply:
          - granny: Two teapots.

  - id: riddle_answers
    name: Ask for the answers
    character: granny
    priority: 5
    repeatable: true
    cooldown_hours: 0
    prerequisites: {any_of: [{held_items: riddle_1}, {held_items: riddle_2}, {held_items: riddle_3}, {held_items: riddle_4}, {held_items: riddle_5}, {held_items: riddle_6}, {held_items: riddle_7}, {held_items: riddle_8}]}
    intro:
      - granny: My riddles. The wind took all eight. Given up already?
    choices:
      - text: Tell me.
        reply:
          - speaker: granny
            text: The first is your shadow. Yan gets that one every year and looks so pleased.
            prerequisites: {held_items: riddle_1}
          - speaker: granny
            text: The second is the ferry. Shitou objects to "shoe".
            prerequisites: {held_items: riddle_2}
          - speaker: granny
            text: The third is a reed. You were standing in the answer.
            prerequisites: {held_items: riddle_3}
          - speaker: granny
            text: The fourth is bamboo.
            prerequisites: {held_items: riddle_4}
          - speaker: granny
            text: The fifth is the moon in the well.
            prerequisites: {held_items: riddle_5}
          - speaker: granny
            text: The sixth is a teapot. Whoever keeps writing my name under it can stop.
            prerequisites: {held_items: riddle_6}
          - speaker: granny
            text: The seventh is an ink stick.
            prerequisites: {held_items: riddle_7}
          - speaker: granny
            text: The eighth is a lantern. If you needed telling, go back to the city.
            prerequisites: {held_items: riddle_8}
      - text: Let me think a bit longer.
        leave: true

  - id: riddles_hung
    name: A ninth riddle
    character: granny
    where: village
    priority: 40
    prerequisites: {completed_collections: riddles}
    intro:
      - granny: All eight. Then here's a ninth. Leaves without its cakes, comes back twice the size, and still can't wipe its feet.
    choices:
      - text: Me.
        effects: {affinity_change: 30}
        reply:
          - granny: Vain. But yes.
      - text: The mail boat?
        effects: {affinity_change: 30}
        reply:
          - granny: Ten years of city schooling.

  - id: junk_slingshot
    name: The only casualty
    character: yan
    where: village
    priority: 15
    prerequisites: {required_stage: ACQUAINTANCE, held_items: slingshot}
    intro:
      - yan: Is that the slingshot? Would you mind if I stood directly in front of you? It's the only safe place.
    choices:
      - text: Apologise, eleven years late.
        effects: {affinity_change: 10}
        reply:
          - yan: Don't. The fourth day was a violet I've been trying to mix ever since.
