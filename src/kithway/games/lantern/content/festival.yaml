# The last act: a confession, a lantern, and a festival that reads back the flags set on the way.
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
      - speaker: ahe
        text: You said "Let's build another" before you'd put your bag down. I had to go and sit in the cupboard.
        prerequisites: {required_flags: said_it_first}
      - speaker: yan
        text: I've put your cat on the back. It balances the dragon, who is afraid of it.
        prerequisites: {required_flags: drew_cat}
      - shitou: It won't go through the door.
      - ahe: The last one didn't either. That's why this wall is newer.
      - yan: There's room to write something on the inside. I'll shut it afterwards. Several times.
    choices:
      - text: Write all five names.
        effects: {affinity_change: {ahe: 15, shitou: 15, granny: 15, yan: 15}, set_flag: five_names}
        reply:
          - ahe: Now we only need summer. Sleep at your old house until it comes, then tell Granny.
      - text: Write "In case of fog, burn."
        effects: {affinity_change: {ahe: 15, shitou: 15, granny: 15, yan: 15}, set_flag: fog_notice}
        reply:
          - ahe: I'll give it three coats, then. Now we only need summer. Sleep at your old house until it comes, then tell Granny.

  - id: festival
    name: The lantern festival
    character: granny
    where: village
    priority: 60
    essential: true
    prerequisites: {done_events: new_lantern, time_constraint: summer}
    intro:
      - narrator: Nine hundred small lanterns line the street. Three villages have come, and a goat.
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
        effects: {affinity_change: 30, set_flag: raced}
        reply:
          - shitou: Won by a nose. The heron's. It counts.
        next_event: festival_eyes
      - text: Shout, "Parcel for collection!"
        effects: {affinity_change: 30, set_flag: raced}
        reply:
          - shitou: They stopped. That's disgraceful. Do it again next year.
        next_event: festival_eyes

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
        effects: {affinity_change: 30, set_flag: minded_stall}
        reply:
          - narrator: They hear it across the river. The man buys twelve.
        next_event: festival_eyes
      - text: Hand her some bamboo.
        effects: {affinity_change: 30, set_flag: minded_stall}
        reply:
          - narrator: She makes a carp in forty seconds, looking him in the eye throughout. A queue forms.
        next_event: festival_eyes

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
        effects: {affinity_change: 30, set_flag: ended_play}
        reply:
          - yan: Oh. Is that all it takes?
        next_event: festival_eyes
      - text: Take it off, count to ten, and bring it back.
        effects: {affinity_change: 30, set_flag: ended_play}
        reply:
          - narrator: By seven, the children in front are counting too.
        next_event: festival_eyes

  - id: festival_eyes
    name: The dragon's eyes
    character: yan
    intro:
      - speaker: narrator
        text: At dark, the great lantern goes up over the pier, and another hangs under it in the river.
        prerequisites: {required_flags: hung_at_pier}
      - speaker: narrator
        text: At dark, the great lantern goes up over the stage, and the whole audience leans back.
        prerequisites: {required_flags: hung_at_stage}
      - speaker: narrator
        text: At dark, as nobody settled where it should go, the great lantern goes up over the pig shed.
        prerequisites: {forbidden_flags: [hung_at_pier, hung_at_stage]}
      - speaker: shitou
        text: That's a Shitou hitch. Sixty-second knot. It'll hold.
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
      - yan: He still needs his eyes. My hand won't keep still.
    choices:
      - text: Steady his elbow.
        effects: {affinity_change: 10}
        reply:
          - narrator: Two dots. The dragon looks round at the village, sighs, and stays on the paper.
        next_event: festival_bridge
      - text: One eye for Yan, one for Granny.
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
        text: Somewhere in the teahouse a tin frog goes off by itself.
        prerequisites: {completed_collections: junk}
      - speaker: narrator
        text: Your house is just in sight. The roof needs work. There's time.
        prerequisites: {required_flags: staying}
      - narrator: Last time, you watched it get smaller. You start walking, and it gets bigger.
    choices:
      - text: Go home.
        effects: {affinity_change: {ahe: 30, shitou: 30, granny: 30, yan: 30}}

  - id: morning_after
    name: Sweeping up
    character: granny
    where: village
    priority: 40
    prerequisites: {done_events: festival}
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
        text: Tea's on the table. Still terrible.
        prerequisites: {required_flags: cheeky}
    choices:
      - text: Take the broom.
        effects: {affinity_change: 20}
