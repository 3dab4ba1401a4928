# A-He makes lanterns. She speaks in short sentences and takes half of them back.
characters:
  - id: ahe
    name: A-He
    description: The lantern maker. Quiet, exact, and louder than she knows.
    sprite: art/figures/ahe.json
    portrait: art/portraits/ahe.png
    personality_traits: [shy, handy]
    stage_milestones:
      acquaintance: ahe_door
      friend: ahe_thumb
      close_friend: ahe_shout
      confidant: ahe_oil
      soulmate: ahe_lamp
    gifts:
      lotus_pod:
        affinity_change: 20
        reply: Oh! Sit down. We can shell it and not talk.
      tea:
        affinity_change: 12
        reply: I like the stalks. They stand up in the cup. It's company.
      pine_soot:
        affinity_change: 2
        reply: Not near the paper. Not near the... thank you.
      default:
        affinity_change: 6
        reply: For me? I'll put it somewhere I can look at it.

milestones:
  - id: ahe_door
    title: Not closed
    hint: Look in at the lantern shop
    description: She put the brush down eventually.
  - id: ahe_thumb
    title: Stuck to a lantern
    hint: Lend her a hand, once Reed Ferry is clear
    description: You heard the first two things on her list.
  - id: ahe_shout
    title: Met the neighbour
    hint: Help with the frame, once Moonlit Grove is clear
    description: Thirty-six ribs, twice.
  - id: ahe_oil
    title: The third thing
    hint: Ask what she found, once the Old Kiln is clear
    description: She told you about the oil.
  - id: ahe_lamp
    title: A lamp by the door
    hint: Keep her company, once the great lantern is made
    description: It will be lit, wherever you are.

achievements:
  - id: ahe_for_life
    title: Nine Hundred and One
    description: Become A-He's lifelong friend.
    character: ahe
    stage: SOULMATE

events:
  # Her story. Each scene asks for the stage that the one before it gave, and for one more cleared level.

  - id: ahe_hello
    name: We're closed
    character: ahe
    where: village
    priority: 50
    intro:
      - ahe: We're closed. Sorry. We're not. I say that when the door startles me.
      - you: A-He, it's Xiaoman. You've got paste in your hair.
      - ahe: I know. I mean, I know it's you. I saw you get off the boat and I've been holding this brush ever since.
      - ahe: I only make small lanterns now. Nobody has hung the great one since it burned. The night you left.
    choices:
      - text: Then let's build another.
        effects: {affinity_change: 40, unlock_milestone: ahe_door, set_flag: said_it_first}
        reply:
          - ahe: We'd need rope, and bamboo, and a bowl for the flame, and ink. Not that I've kept a list. Rope is first. Ask Shitou.
      - text: The small ones are lovely.
        effects: {affinity_change: 45, unlock_milestone: ahe_door}
        reply:
          - ahe: There are nine hundred more in the back. A big one would need rope, to start with. Shitou has rope. I'm only saying.

  - id: ahe_paste
    name: Hold this
    character: ahe
    where: village
    priority: 50
    tags: [craft]
    prerequisites: {required_stage: ACQUAINTANCE, cleared_levels: reeds}
    intro:
      - ahe: Put your thumb here. Now it has to dry, so you can't leave. I planned that.
      - ahe: I had ten years of things to tell you. I put them in order. The first is that the duck died.
      - you: The one that bit Shitou?
      - ahe: Of old age. He carried it up the hill himself. The second is that I have your shuttlecock, and I've always had it.
    choices:
      - text: Tell me the third.
        effects: {affinity_change: 70, unlock_milestone: ahe_thumb, give_item: shuttlecock, bonus: {mp: 10}}
        reply:
          - ahe: That's enough for one day.
          - speaker: ahe
            text: The ribs have to come from the Moonlit Grove. I'll hang lanterns there for you to climb.
            prerequisites: {not: {cleared_levels: bamboo}}
      - text: I blamed the duck for that!
        effects: {affinity_change: 65, unlock_milestone: ahe_thumb, give_item: shuttlecock, bonus: {speed: 3}}
        reply:
          - ahe: I know. It was very good about it.
          - speaker: ahe
            text: The ribs have to come from the Moonlit Grove. I'll hang lanterns there for you to climb.
            prerequisites: {not: {cleared_levels: bamboo}}

  - id: ahe_ribs
    name: Thirty-six ribs
    character: ahe
    where: village
    priority: 50
    tags: [craft]
    prerequisites: {required_stage: FRIEND, cleared_levels: bamboo}
    intro:
      - narrator: You bend bamboo over a candle together. The thirty-fifth rib snaps, and the whole frame springs apart.
      - ahe: YOU ROTTEN, KNOCK-KNEED, SECOND-RATE GRASS!
      - ahe: That was the neighbour.
      - narrator: You start again from one. By the time the frame stands, she is telling you off quite easily.
      - ahe: I tied a lotus knot with the leftover cord. It's for you. Or for the lantern. You pick, I can't.
    choices:
      - text: I'll wear it.
        effects: {affinity_change: 130, unlock_milestone: ahe_shout, give_item: lotus_knot}
        reply:
          - ahe: Other way up. There.
          - speaker: ahe
            text: Next is a bowl for the flame, from the Old Kiln. Shitou will have to ferry you.
            prerequisites: {not: {cleared_levels: kiln}}
      - text: Hang it on the lantern, where everyone will see your work.
        effects: {affinity_change: 140, unlock_milestone: ahe_shout, set_flag: knot_on_lantern, bonus: {hp: 15}}
        reply:
          - ahe: Everyone? Oh no. All right.
          - speaker: ahe
            text: Next is a bowl for the flame, from the Old Kiln. Shitou will have to ferry you.
            prerequisites: {not: {cleared_levels: kiln}}

  - id: ahe_secret
    name: Three coats of oil
    character: ahe
    where: village
    priority: 50
    prerequisites: {required_stage: CLOSE_FRIEND, cleared_levels: kiln}
    intro:
      - you: I found the old lantern's frame in the kiln, all burnt. Someone hid it there.
      - ahe: Then you've seen what I did. Father said one coat of tung oil on the paper, never more.
      - ahe: I wanted it to shine, so you'd remember us. I got up in the night and gave it three.
      - ahe: I burned it, Xiaoman. That was the third thing on the list.
    choices:
      - text: You were nine. Oil doesn't light itself.
        effects: {affinity_change: 260, unlock_milestone: ahe_oil, bonus: {defence: 2}}
        reply:
          - ahe: No. It doesn't, does it? I'm a lantern maker. You'd think I would have thought of that.
      - text: It worked. I never saw anything so bright.
        effects: {affinity_change: 260, unlock_milestone: ahe_oil, set_flag: ahe_proud, bonus: {critical: 3}}
        reply:
          - ahe: That's a dreadful thing to say. Was it very even? The glow? Before the flames?

  # The last stage is optional. It needs a little more than her story gives: a side scene, or a few gifts.
  - id: ahe_promise
    name: The one by the door
    character: ahe
    where: village
    priority: 45
    prerequisites: {required_stage: CONFIDANT, min_affinity: 570, done_events: new_lantern}
    intro:
      - ahe: Those nine hundred lanterns. I made one whenever I thought of something to tell you.
      - ahe: I don't need them any more. I can just tell you things now. It's much quicker.
      - ahe: But one stays by the door. If you go away again, I'd like to know how much oil to buy.
    choices:
      - text: A year's worth. Never more.
        effects: {affinity_change: 250, unlock_milestone: ahe_lamp}
        reply:
          - ahe: I'll buy thirteen months. You've always been late.
      - text: None. I'll be close enough to shout at.
        effects: {affinity_change: 250, unlock_milestone: ahe_lamp, set_flag: staying}
        reply:
          - ahe: That's quite far, it turns out.

  # Side scenes. The first is out in a level, where the map has her standing once it is cleared.

  - id: ahe_grove
    name: Height marks
    character: ahe
    where: bamboo
    priority: 30
    prerequisites: {required_stage: ACQUAINTANCE, cleared_levels: bamboo}
    intro:
      - narrator: Deep in the grove, A-He is looking straight up.
      - ahe: We cut our heights into this one. Shitou said it would carry the marks up and we'd all be giants.
      - ahe: It doesn't work like that. They're down here, by my elbow. I look up first anyway.
    choices:
      - text: Cut two new marks.
        effects: {affinity_change: 50, bonus: {hp: 10}}
        reply:
          - ahe: Buns count. They counted last time.
      - text: Look up with her.
        effects: {affinity_change: 50, bonus: {mp: 10}}
        reply:
          - ahe: There. Near the moon. That would be about me.

  - id: ahe_strips
    name: Short of strips
    character: ahe
    where: village
    priority: 20
    tags: [craft]
    prerequisites: {required_stage: FRIEND}
    intro:
      - ahe: The miller's twins want a rabbit lantern each, and I only have bamboo for a rabbit and a half.
    choices:
      - text: Here are three bamboo strips.
        effects: {affinity_change: 30, take_item: {bamboo_strip: 3}, give_item: {plum_juice: 2}, set_flag: two_rabbits}
        reply:
          - ahe: Oh, good. I'd been trying to decide which half.
      - text: I'll look in the Moonlit Grove.
        leave: true

  - id: ahe_fireflies
    name: The competition
    character: ahe
    where: village
    priority: 20
    prerequisites: {required_stage: ACQUAINTANCE, time_constraint: summer}
    intro:
      - ahe: The fireflies are out. No wick, no smoke, and they hang themselves.
      - ahe: I used to catch them to see how it was done. Now I only nod. We're in the same trade.
    choices:
      - text: Nod to the fireflies.
        effects: {affinity_change: 25}

  # Small talk: it comes round again after event_cooldown_hours. A line with prerequisites is said only while they hold.
  - id: ahe_talk
    name: Pass the time
    character: ahe
    where: village
    tags: [talk]
    repeatable: true
    intro:
      - speaker: ahe
        text: Paste won't dry in this weather. I've been stuck to this stool since lunch.
        prerequisites: {time_constraint: spring}
      - speaker: ahe
        text: Eleven customers today. I said something to four of them.
        prerequisites: {time_constraint: summer}
      - speaker: ahe
        text: Everyone wants moon lanterns in autumn. There's a real one just there.
        prerequisites: {time_constraint: autumn}
      - speaker: ahe
        text: I like lotus pods. You didn't ask. It's in case you were going to.
        prerequisites: {max_stage: FRIEND}
      - speaker: ahe
        text: I go out to the grove some nights, now it's safe. There's a bamboo I'd like you to meet.
        prerequisites: {required_stage: CLOSE_FRIEND, not: {done_events: ahe_grove}}
      - speaker: ahe
        text: "Thing nine hundred and one: nothing much. I just like that I can."
        prerequisites: {required_stage: SOULMATE}
    choices:
      - text: Keep her company.
        effects: {affinity_change: 10}
