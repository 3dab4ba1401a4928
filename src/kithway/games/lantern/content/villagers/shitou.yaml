# Shitou runs the ferry. He drops the first word of most sentences, and denies every kindness.
characters:
  - id: shitou
    name: Shitou
    description: The ferryman. Has never been wrong, cold or glad to see you.
    sprite: art/figures/shitou.json
    portrait: art/portraits/shitou.png
    personality_traits: [proud]
    stage_labels:
      soulmate: In the same boat
    stage_milestones:
      acquaintance: shitou_fare
      friend: shitou_twist
      close_friend: shitou_rocks
      confidant: shitou_knot
      soulmate: shitou_pole
    gifts:
      bamboo_shoot:
        affinity_change: 30
        reply: Told you not to. That's a fat one.
      osmanthus_cake:
        affinity_change: 16
        reply: Don't like sweet things. Is there another?
      lotus_pod:
        affinity_change: 2
        reply: I push through these all day.
      default:
        affinity_change: 8
        reply: Put it in the boat. I need ballast.

milestones:
  - id: shitou_fare
    title: The matter of the mail boat
    hint: Face him at the ferry
    description: He is speaking to you, mainly about that.
  - id: shitou_twist
    title: Forty feet of rope
    hint: Go back to him, once you have seen A-He and cleared Reed Ferry
    description: Every foot of it tested.
  - id: shitou_rocks
    title: Through the Teeth
    hint: Take a boat out with him, once Moonlit Grove is clear
    description: Neither of you was frightened.
  - id: shitou_knot
    title: Facing the river
    hint: Let him talk, once the Old Kiln is clear
    description: He told you about the knot.
  - id: shitou_pole
    title: The second pole
    hint: Keep him company, once the great lantern is made
    description: Stand on a bank and shout.

achievements:
  - id: shitou_for_life
    title: The Knife Slipped
    description: Get a ferry pole with your name on it.
    character: shitou
    stage: SOULMATE

events:
  # His story. Until he is an acquaintance, there is no ferry to the Old Kiln (see levels.yaml).

  - id: shitou_hello
    name: The fare
    character: shitou
    where: village
    priority: 50
    intro:
      - shitou: You came on the mail boat.
      - you: Hello, Shitou. It's been ten years.
      - shitou: There's a ferry. It's my ferry. Ten years, and you came on the mail boat.
      - speaker: shitou
        text: Can't even twist a rope these days. Reed Ferry's crawling with blots of ink. With legs.
        prerequisites: {not: {cleared_levels: reeds}}
      - speaker: shitou
        text: And you've been thrashing about in my reeds before saying hello.
        prerequisites: {cleared_levels: reeds}
    choices:
      - text: Pay him the fare anyway.
        effects: {affinity_change: 45, unlock_milestone: shitou_fare, set_flag: paid_fare}
        reply:
          - shitou: I don't take money for nothing. You've got one crossing owed.
          - speaker: shitou
            text: Want rope? Clear Reed Ferry. Either end of the street gets you out.
            prerequisites: {not: {cleared_levels: reeds}}
      - text: The mail boat was faster.
        effects: {affinity_change: 40, unlock_milestone: shitou_fare}
        reply:
          - shitou: Downstream! A cabbage is fast downstream!
          - speaker: shitou
            text: Want rope? Clear Reed Ferry. Either end of the street gets you out.
            prerequisites: {not: {cleared_levels: reeds}}

  - id: shitou_rope
    name: Forty feet of rope
    character: shitou
    where: village
    priority: 50
    tags: [work]
    prerequisites: {required_stage: ACQUAINTANCE, cleared_levels: reeds, done_events: ahe_hello}
    intro:
      - shitou: Reeds are quiet. I'd have done it myself, only I was busy. Take this end and twist.
      - narrator: He tests every foot of the rope with his whole weight. Then he goes back and tests it again.
      - you: It only has to hold paper.
      - shitou: It has to hold.
    choices:
      - text: Test it a third time with him.
        effects: {affinity_change: 70, unlock_milestone: shitou_twist, bonus: {defence: 2}}
        reply:
          - shitou: Good. I've left a raft at Reed Ferry. Not for you. But it's your size.
      - text: Make it a tug of war.
        effects: {affinity_change: 65, unlock_milestone: shitou_twist, set_flag: ducked_shitou, bonus: {strength: 1}}
        reply:
          - shitou: I meant to get in the river. It's warm. There's a raft at Reed Ferry you can use. Pass me my hat.

  - id: shitou_teeth
    name: The Teeth
    character: shitou
    where: village
    priority: 50
    tags: [work]
    prerequisites: {required_stage: FRIEND, cleared_levels: bamboo}
    intro:
      - speaker: shitou
        text: The way to the Old Kiln is past the Teeth. Seven rocks, all under water. We'll practise. Get in.
        prerequisites: {not: {cleared_levels: kiln}}
      - speaker: shitou
        text: Took you to the kiln the long way. Short way's past the Teeth. Seven rocks, all under water. Get in.
        prerequisites: {cleared_levels: kiln}
      - shitou: See the lamp on that post? Granny Gui lights it. Every dusk for ten years. Went out in a hailstorm once, with a wok on her head.
      - narrator: The current takes the stern. The pole bends, and Shitou stops talking.
    choices:
      - text: Grab the pole and push.
        effects: {bonus: {strength: 1}}
        next_event: shitou_ashore
      - text: Lean over the bow and call the rocks.
        effects: {bonus: {critical: 3}}
        next_event: shitou_ashore

  # A follow-up: a choice above leads here, and it cannot be started on its own.
  - id: shitou_ashore
    name: Ashore
    intro:
      - narrator: You run aground on soft mud, with most of the river in the boat.
      - shitou: That's how it's done.
      - shitou: Something's rolled out from under the boards. Your top. I won it fair. Nearly fair. Have it.
    choices:
      - text: Your hands are shaking.
        effects: {affinity_change: 160, unlock_milestone: shitou_rocks, give_item: top}
        reply:
          - shitou: So are yours.
          - speaker: shitou
            text: Old Kiln's next. Head out of the village and I'll be there with the boat.
            prerequisites: {not: {cleared_levels: kiln}}
      - text: Beautifully steered.
        effects: {affinity_change: 155, unlock_milestone: shitou_rocks, give_item: top}
        reply:
          - shitou: Tell the mail boat.
          - speaker: shitou
            text: Old Kiln's next. Head out of the village and I'll be there with the boat.
            prerequisites: {not: {cleared_levels: kiln}}

  - id: shitou_secret
    name: The ferryman's hitch
    character: shitou
    where: village
    priority: 50
    prerequisites: {required_stage: CLOSE_FRIEND, cleared_levels: kiln}
    intro:
      - shitou: I'll say this once, facing the river. I told you all I could tie a ferryman's hitch. I couldn't. I made one up.
      - shitou: It slipped, the lantern tipped, the candle caught. Must have. I know sixty-one knots now.
      - you: I found the old frame in the kiln. Your knot's still on it. I tried to undo it and broke a nail.
      - shitou: Fire shrinks rope. Proves nothing.
    choices:
      - text: Show me how it went. We'll use it again.
        effects: {affinity_change: 260, unlock_milestone: shitou_knot, set_flag: shitous_hitch, bonus: {strength: 1}}
        reply:
          - shitou: Over, under, round twice, then you panic and pull. Huh. That's not a bad knot.
      - text: Face the river with him.
        effects: {affinity_change: 260, unlock_milestone: shitou_knot, bonus: {hp: 15}}
        reply:
          - shitou: That's spray. It gets under the hat.

  - id: shitou_promise
    name: No fare
    character: shitou
    where: village
    priority: 45
    prerequisites: {required_stage: CONFIDANT, min_affinity: 570, done_events: new_lantern}
    intro:
      - shitou: Cut a second pole. Had the bamboo spare. Your name's on it because the knife slipped.
      - speaker: shitou
        text: And here's your coin back. I've decided to go on owing you.
        prerequisites: {required_flags: paid_fare}
      - shitou: Wherever you are, any hour, any weather. Stand on a bank and shout.
    choices:
      - text: I'll never take the mail boat again.
        effects: {affinity_change: 250, unlock_milestone: shitou_pole}
        reply:
          - shitou: Don't say things like that with people about.
      - text: And if you're the one who needs fetching, you shout.
        effects: {affinity_change: 250, unlock_milestone: shitou_pole}
        reply:
          - shitou: Won't happen. How loud?

  # Side scenes

  - id: shitou_heron
    name: The regular
    character: shitou
    where: reeds
    priority: 30
    prerequisites: {required_stage: ACQUAINTANCE, cleared_levels: reeds}
    intro:
      - narrator: Out among the reeds, Shitou is waiting with the ferry. A heron steps aboard.
      - shitou: Every morning. Rides across, stands a bit, rides back.
      - you: It can fly.
      - shitou: He knows a good ferry. Some months he was the only one I talked to.
    choices:
      - text: Ride across with the heron.
        effects: {affinity_change: 50, bonus: {hp: 10}}
        reply:
          - shitou: Not there. That's his seat.
      - text: Ask to take the pole.
        effects: {affinity_change: 50, bonus: {speed: 3}}
        reply:
          - shitou: He's flown off. Six years, and he's never done that.

  - id: shitou_hat
    name: A hole in the hat
    character: shitou
    where: village
    priority: 20
    tags: [work]
    prerequisites: {required_stage: FRIEND}
    intro:
      - shitou: The hole's on purpose. Tells me when it's raining. Three reeds would fix it, if it needed fixing.
    choices:
      - text: I happen to have three reeds.
        effects: {affinity_change: 30, take_item: {reed: 3}, give_item: {ginger_soup: 2}}
        reply:
          - shitou: I'll take them off your hands. Take this soup off mine.
      - text: It suits you.
        leave: true

  - id: shitou_flood
    name: Spring water
    character: shitou
    where: village
    priority: 20
    prerequisites: {required_stage: FRIEND, time_constraint: spring}
    intro:
      - shitou: "River's up. So far today: two buckets, a gate, and a hen on the gate."
      - shitou: Charged her half fare. She brought her own boat.
    choices:
      - text: Help him find the hen's owner.
        effects: {affinity_change: 25}

  - id: shitou_talk
    name: Pass the time
    character: shitou
    where: village
    tags: [talk]
    repeatable: true
    intro:
      - speaker: shitou
        text: Rain later. My knee says so. Got it from my father. The saying, not the knee.
        prerequisites: {time_constraint: spring}
      - speaker: shitou
        text: Forty people over today. Thirty-nine said "Hot, isn't it." One was a goat.
        prerequisites: {time_constraint: summer}
      - speaker: shitou
        text: Water's low. You can see the Teeth. Smaller than they feel.
        prerequisites: {time_constraint: autumn}
      - speaker: shitou
        text: Don't bring me presents. Specially not bamboo shoots, the fat ones, from the grove.
        prerequisites: {max_stage: FRIEND}
      - speaker: shitou
        text: Got a regular out at Reed Ferry. Come and meet him. Don't stare at his legs.
        prerequisites: {required_stage: FRIEND, not: {done_events: shitou_heron}}
      - speaker: shitou
        text: Oiled your pole. Was doing mine anyway.
        prerequisites: {required_stage: SOULMATE}
    choices:
      - text: Help him bail.
        effects: {affinity_change: 10}
