# The last act: a confession, a lantern, and a festival that reads back the flags set on the way.
# While the flag `gathered` is set, the village's map shows night, and has everyone stand under the lantern.
events:
  - id: four_culprits
    name: Four small cups
    character: granny
    where: village
    priority: 60
    essential: true
    prerequisites: {stages: {ahe: CONFIDANT, shitou: CONFIDANT, yan: CONFIDANT}, done_events: granny_tongs}
    intro:
      - narrator: Granny Gui shuts the teahouse and takes down the four small cups.
      - yan: I burned the lantern. I left its door open.
      - ahe: No, I did. I oiled it three times.
      - shitou: It was my knot, and I was first.
    choices:
      - text: I swapped the candle for a bigger one, to see it from the boat.
        effects: {affinity_change: {ahe: 10, shitou: 10, yan: 10}}
        reply:
          - you: It's why I didn't write. It's why I took ten years.
        next_event: granny_truth
      - text: Look hard at your tea, and think of the candle you swapped.
        reply:
          - granny: And I suppose you think it was that candle you swapped. It was my candle. I count them.
        next_event: granny_truth

  - id: new_lantern
    name: The great lantern
    character: ahe
    where: village
    priority: 60
    essential: true
    prerequisites: {done_events: four_culprits}
    intro:
      - narrator: Rope from the reeds, ribs from the grove, a bowl from the kiln, and a jar of ink that still growls a little. It takes all night.
      - narrator: Yan paints four children on one side, and the dragon on the other.
      - speaker: ahe
        text: You said "Let's build another" before you'd put your bag down. I had to go and sit in the cupboard.
        prerequisites: {required_flags: said_it_first}
      - speaker: yan
        text: I've put your cat next to the dragon. He's afraid of it, so he'll stay put.
        prerequisites: {required_flags: drew_cat}
      - shitou: It won't go through the door.
      - ahe: The last one didn't either. That's why this wall is newer.
      - yan: There's room to write something on the inside. I'll shut it afterwards. Several times.
    choices:
      - text: Write all five names.
        effects: {affinity_change: {ahe: 15, shitou: 15, granny: 15, yan: 15}, set_flag: five_names}
        reply:
          - ahe: Put Granny's first. She'll check.
          - speaker: ahe
            text: Now we only need summer. Sleep at your old house until it comes, then tell Granny.
            prerequisites: {time_constraint: [spring, autumn]}
          - speaker: ahe
            text: And it's summer already. Go and tell Granny, before I think of something to redo.
            prerequisites: {time_constraint: summer}
      - text: Write "In case of fog, burn."
        effects: {affinity_change: {ahe: 15, shitou: 15, granny: 15, yan: 15}, set_flag: fog_notice}
        reply:
          - ahe: I'll give it three coats, then.
          - speaker: ahe
            text: Now we only need summer. Sleep at your old house until it comes, then tell Granny.
            prerequisites: {time_constraint: [spring, autumn]}
          - speaker: ahe
            text: And it's summer already. Go and tell Granny, before I think of something to redo.
            prerequisites: {time_constraint: summer}

  - id: festival
    name: The lantern festival
    character: granny
    where: village
    priority: 60
    essential: true
    prerequisites: {done_events: new_lantern, time_constraint: summer}
    intro:
      - narrator: Nine hundred small lanterns line the street. Three villages are on their way, and a goat.
      - speaker: granny
        text: If anyone has been hovering at you with something to say, hear it first. The lantern can wait.
        prerequisites: {not: {stages: {ahe: SOULMATE, shitou: SOULMATE, granny: SOULMATE, yan: SOULMATE}}}
      - speaker: narrator
        text: The miller's twins run past with one whole rabbit each.
        prerequisites: {required_flags: two_rabbits}
      - granny: There's an hour until dark. Go and be a nuisance to somebody.
    choices:
      - text: Race the mail boat with Shitou.
        next_event: festival_race
      - text: Mind the stall with A-He.
        next_event: festival_stall
      - text: Go behind the screen with Yan.
        next_event: festival_play
      - text: Not just yet.
        leave: true

  - id: festival_race
    name: The mail boat
    character: shitou
    intro:
      - shitou: Upstream, this time. Any fool's fast going down.
      - speaker: shitou
        text: And keep your hands off the rope.
        prerequisites: {required_flags: ducked_shitou}
      - narrator: You are level at the willow, level at the mill, and a hand behind with ten yards to go.
    choices:
      - text: Push until something cracks.
        effects: {affinity_change: 30, set_flag: [raced, gathered]}
        reply:
          - shitou: Won by a nose. The heron's. It counts.
          - narrator: Night falls. Everyone is making for the far end of the street, where the great lantern is.
      - text: Shout, "Parcel for collection!"
        effects: {affinity_change: 30, set_flag: [raced, gathered]}
        reply:
          - shitou: They stopped. That's disgraceful. Do it again next year.
          - narrator: Night falls. Everyone is making for the far end of the street, where the great lantern is.

  - id: festival_stall
    name: Open for business
    character: ahe
    intro:
      - speaker: narrator
        text: 'The stall has a new sign: "Brightest on the River. Ask Anyone."'
        prerequisites: {required_flags: ahe_proud}
      - narrator: A man in a good hat is explaining to A-He that her lanterns cannot possibly be handmade.
      - ahe: Xiaoman, I think the neighbour might be about to say something.
    choices:
      - text: Cover your ears.
        effects: {affinity_change: 30, set_flag: [minded_stall, gathered]}
        reply:
          - narrator: They hear it across the river. The man buys twelve.
          - narrator: Night falls. Everyone is making for the far end of the street, where the great lantern is.
      - text: Hand her some bamboo.
        effects: {affinity_change: 30, set_flag: [minded_stall, gathered]}
        reply:
          - narrator: She makes a carp in forty seconds, looking him in the eye throughout. A queue forms.
          - narrator: Night falls. Everyone is making for the far end of the street, where the great lantern is.

  - id: festival_play
    name: A new play
    character: yan
    intro:
      - yan: It's about four children and a lantern. I haven't written the end. We're on now, by the way.
      - speaker: yan
        text: The general asked for you personally.
        prerequisites: {required_flags: saluted}
      - speaker: yan
        text: The horse is in it. You've had the training.
        prerequisites: {required_flags: learned_horse}
      - narrator: The paper boat reaches the edge of the screen. It is in your hand.
    choices:
      - text: Turn it round.
        effects: {affinity_change: 30, set_flag: [ended_play, gathered]}
        reply:
          - yan: Oh. Is that all it takes?
          - narrator: Night falls. Everyone is making for the far end of the street, where the great lantern is.
      - text: Take it off, count to ten, and bring it back.
        effects: {affinity_change: 30, set_flag: [ended_play, gathered]}
        reply:
          - narrator: By seven, the children in front are counting too.
          - narrator: Night falls. Everyone is making for the far end of the street, where the great lantern is.

  # Each piece of junk that was found has its line. Three of them are given on the way here.
  - id: festival_night
    name: Under the lantern
    character: granny
    where: village
    priority: 60
    essential: true
    prerequisites: {required_flags: gathered}
    intro:
      - speaker: narrator
        text: The great lantern hangs over the pier, and another hangs under it in the river.
        prerequisites: {required_flags: hung_at_pier}
      - speaker: narrator
        text: The great lantern hangs over the stage, and the whole audience leans back.
        prerequisites: {required_flags: hung_at_stage}
      - speaker: narrator
        text: As nobody settled where it should go, the great lantern hangs over the pig shed.
        prerequisites: {forbidden_flags: [hung_at_pier, hung_at_stage]}
      - granny: There you are. I've brought your rubbish. Tie it to the tassels, and it might hang straight for once.
      - speaker: ahe
        text: The shuttlecock. Two hundred and thirteen. There. You can watch now, I don't mind.
        prerequisites: {held_items: shuttlecock}
      - speaker: shitou
        text: Top goes here. It wasn't a real sneeze.
        prerequisites: {held_items: top}
      - speaker: granny
        text: Mind that drum. I shook it now and then, when the street was too quiet. To test it.
        prerequisites: {held_items: rattle_drum}
      - speaker: ahe
        text: The marble's been all four of ours. It should go at the top, for the duck.
        prerequisites: {held_items: marble}
      - speaker: shitou
        text: That boat got to the sea. Came back, that's all. People do.
        prerequisites: {held_items: paper_boat}
      - speaker: yan
        text: I'll hang the slingshot. Pointing at me, so that I can relax.
        prerequisites: {held_items: slingshot}
      - speaker: shitou
        text: Kite's on. I tied the end.
        prerequisites: {held_items: kite}
      - speaker: narrator
        text: Granny Gui blows the clay whistle once, and wipes her chin. Every child on the river comes out to play.
        prerequisites: {held_items: clay_whistle}
      - speaker: you
        text: Who wedged my dragonfly up off the ground?
        prerequisites: {held_items: bamboo_dragonfly}
      - speaker: narrator
        text: "\"Me,\" say four people, and look at each other. It kept blowing down, it seems. That one stays in your pocket."
        prerequisites: {held_items: bamboo_dragonfly}
      - speaker: granny
        text: There were ten. Leave room for the rest, you'll be here to look.
        prerequisites: {not: {completed_collections: junk}}
    choices:
      - text: Tie the last one on.
        next_event: festival_eyes

  - id: festival_eyes
    name: The dragon's eyes
    character: yan
    intro:
      - speaker: shitou
        text: That's a Shitou hitch up there. Knot number sixty-two. It'll hold.
        prerequisites: {required_flags: shitous_hitch}
      - speaker: ahe
        text: A woman asked who tied the lotus knot, and I said me. Out loud.
        prerequisites: {required_flags: knot_on_lantern}
      - speaker: granny
        text: I've told them. The boatman's wife kissed me. I hope you're satisfied.
        prerequisites: {required_flags: village_told}
      - speaker: granny
        text: The mayor says the last one was struck by lightning. I said how interesting.
        prerequisites: {forbidden_flags: village_told}
      - yan: The dragon still needs his eyes. My hand won't keep still.
    choices:
      - text: Steady his elbow.
        effects: {affinity_change: 10}
        reply:
          - narrator: Two dots. The dragon looks round at the village, sighs, and stays on the paper.
        next_event: festival_bridge
      - text: One eye for Yan, one for Granny.
        effects: {set_flag: grannys_eye}
        reply:
          - narrator: One eye comes out wistful. The other knows what you did.
        next_event: festival_bridge

  - id: festival_bridge
    name: Lantern home
    character: granny
    ending: true
    intro:
      - narrator: Granny Gui lights it with a coal from her stove, and puts the tongs back. Later, you walk out to the bridge to see it whole.
      - speaker: narrator
        text: Five names show through the paper, backwards.
        prerequisites: {required_flags: five_names}
      - speaker: narrator
        text: There is no fog. The lantern is allowed to go on being a lantern.
        prerequisites: {required_flags: fog_notice}
      - speaker: ahe
        text: I shut the shop. I said "We're closed," and for once it was true.
        prerequisites: {stages: {ahe: SOULMATE}}
      - speaker: shitou
        text: Never stood on this bridge. It's the competition. Decent view.
        prerequisites: {stages: {shitou: SOULMATE}}
      - speaker: yan
        text: I brought plums. The high ones. I stood on Shitou.
        prerequisites: {stages: {yan: SOULMATE}, required_flags: heard_letter}
      - speaker: yan
        text: Here's that letter. It's about plums. Read it when I'm not looking.
        prerequisites: {stages: {yan: SOULMATE}, forbidden_flags: heard_letter}
      - speaker: granny
        text: The lamp at the Teeth is lit, before anyone asks. Move up.
        prerequisites: {stages: {granny: SOULMATE}}
      - speaker: narrator
        text: You have the bridge to yourself. Under the lantern, four people are arguing about who should go and fetch you.
        prerequisites: {not: {any_of: [{stages: {ahe: SOULMATE}}, {stages: {shitou: SOULMATE}}, {stages: {granny: SOULMATE}}, {stages: {yan: SOULMATE}}]}}
      - speaker: narrator
        text: Up among the tassels, a tin frog goes off by itself. It has been about to for ten years.
        prerequisites: {held_items: tin_frog}
      - speaker: narrator
        text: Your house is just in sight. The roof needs work. There's time.
        prerequisites: {required_flags: staying}
      - narrator: Last time, you watched the lantern get smaller. You start walking, and it gets bigger.
    choices:
      - text: Let the dragonfly land, and go home.
        prerequisites: {held_items: bamboo_dragonfly}
        effects: {affinity_change: {ahe: 30, shitou: 30, granny: 30, yan: 30}}
        reply:
          - narrator: It spins up past the lantern, and takes its time. You were back before it landed.
      - text: Go home.
        effects: {affinity_change: {ahe: 30, shitou: 30, granny: 30, yan: 30}}

  - id: morning_after
    name: Sweeping up
    character: granny
    where: village
    priority: 40
    prerequisites: {done_events: festival_bridge}
    intro:
      - granny: Did you think it ended with the pretty light? Broom.
      - speaker: granny
        text: The mail boat has lodged a complaint. By post, so we have a month.
        prerequisites: {required_flags: raced}
      - speaker: granny
        text: A-He sold out. She's lying down with a cloth on her face.
        prerequisites: {required_flags: minded_stall}
      - speaker: granny
        text: That play was nonsense. I had something in my eye from the second act.
        prerequisites: {required_flags: ended_play}
      - speaker: granny
        text: Those two are painting lanterns in broad daylight. The carp are still green. People ask for them.
        prerequisites: {required_flags: daylight}
      - speaker: granny
        text: And somebody has left flowers for Shitou's boat.
        prerequisites: {required_flags: eyelashes}
      - speaker: granny
        text: Nobody has dropped any litter on my side of that dragon.
        prerequisites: {required_flags: grannys_eye}
      - speaker: granny
        text: Tea's on the table. Still terrible.
        prerequisites: {required_flags: cheeky}
    choices:
      - text: Take the broom.
        effects: {affinity_change: 20, clear_flag: gathered}
        reply:
          - granny: Rubbish back on my shelf. The lantern stays up, and we'll have a night of it every summer.
      - text: Let me look a little longer.
        leave: true
