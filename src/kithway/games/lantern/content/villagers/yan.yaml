# Yan paints shadow puppets. He goes the long way round to everything he means.
characters:
  - id: yan
    name: Yan
    description: Paints the shadow puppets. Usually has ink on him and something on his mind.
    sprite: art/figures/yan.json
    portrait: art/portraits/yan.png
    personality_traits: [dreamy]
    stage_labels:
      soulmate: First reader
    stage_milestones:
      acquaintance: yan_screen
      friend: yan_owned
      close_friend: yan_bridge
      confidant: yan_door
      soulmate: yan_drafts
    gifts:
      pine_soot:
        affinity_change: 25
        reply: Oh, that's a lovely black. I promise to keep it dry.
      osmanthus_cake:
        affinity_change: 16
        reply: So that's what that feeling was. Hunger.
      clay:
        affinity_change: 2
        reply: It has a back as well as a front. I wouldn't know where to start.
      default:
        affinity_change: 6
        reply: Hold it up to the lamp. There, now it's a camel.

milestones:
  - id: yan_screen
    title: Out from behind the screen
    hint: Call on him, and again once Reed Ferry is clear
    description: All of him, not only the feet.
  - id: yan_owned
    title: It was a cat
    hint: Ask about the ink, once Moonlit Grove is clear
    description: You know where the ink spirits come from.
  - id: yan_bridge
    title: A painted bridge
    hint: Ask about the ink again, once the Old Kiln is clear
    description: And one letter that didn't run.
  - id: yan_door
    title: The sentence
    hint: Go back to him, once Inkstone Peak is clear
    description: He told you about the little door.
  - id: yan_drafts
    title: First drafts
    hint: Keep dropping by, once the great lantern is made
    description: All of them, for life.

achievements:
  - id: yan_for_life
    title: Blots and All
    description: Become Yan's first reader.
    character: yan
    stage: SOULMATE

events:
  # His story runs one level behind the others'. Inkstone Peak opens once he is a friend (see levels.yaml).

  - id: yan_hello
    name: Nobody in
    character: yan
    where: village
    priority: 50
    intro:
      - narrator: A paper general rises behind the puppet screen.
      - yan: Master Yan is away! He has gone to the frontier, and may be some years.
      - you: I can see your feet, Yan.
      - speaker: yan
        text: He left them behind. He says, if you meet any ink out at Reed Ferry, hit it first and please don't read it.
        prerequisites: {not: {cleared_levels: reeds}}
      - speaker: yan
        text: He left them behind. He hears you met some ink out at Reed Ferry, and hopes you didn't read it.
        prerequisites: {cleared_levels: reeds}
    choices:
      - text: Salute the general.
        effects: {affinity_change: 15, set_flag: saluted}
        reply:
          - narrator: The general returns the salute. His arm is trembling a little.
      - text: Tell him I missed him.
        effects: {affinity_change: 20}
        reply:
          - narrator: The general sinks slowly out of sight. Somebody blows his nose.

  - id: yan_blots
    name: Familiar handwriting
    character: yan
    where: village
    priority: 50
    prerequisites: {done_events: yan_hello, cleared_levels: reeds}
    intro:
      - you: One of those blots had "Dear Xiaoman" on its back. Crossed out.
      - yan: It's a common name. It's also a fortnight in the almanac. People often write to fortnights.
      - narrator: He has come out from behind the screen to say this. There is ink on his ear.
      - speaker: yan
        text: If you go to the Moonlit Grove, there's something large there. It stamps before it charges. I imagine.
        prerequisites: {not: {cleared_levels: bamboo}}
    choices:
      - text: It was nice handwriting.
        effects: {affinity_change: 35, unlock_milestone: yan_screen, bonus: {mp: 10}}
        reply:
          - yan: The second stroke was weak. I imagine.
      - text: You have ink on your ear.
        effects: {affinity_change: 30, unlock_milestone: yan_screen, bonus: {speed: 3}}
        reply:
          - yan: Is it moving? No? Then it's only ink.

  - id: yan_cat
    name: It was meant to be a cat
    character: yan
    where: village
    priority: 50
    tags: [art]
    prerequisites: {required_stage: ACQUAINTANCE, cleared_levels: bamboo}
    intro:
      - yan: It was meant to be Granny's cat. I couldn't get the face right, so I kept making it bigger.
      - yan: They're all mine. Whatever I tear up, I leave in the hut on Inkstone Peak. This spring the roof leaked, and it all ran.
      - you: Ran.
      - speaker: yan
        text: Some of it flew. I'll show you the path once you've been to the Old Kiln. I need that long to get up the courage.
        prerequisites: {not: {cleared_levels: kiln}}
      - speaker: yan
        text: Some of it flew. The path goes up behind the kiln. I'd come too, but it knows my face.
        prerequisites: {cleared_levels: kiln}
      - yan: Are you going to tell the others?
    choices:
      - text: No. You are. I'll stand next to you.
        effects: {affinity_change: 70, unlock_milestone: yan_owned, set_flag: yan_owned_up, bonus: {strength: 1}}
        reply:
          - yan: Could you stand slightly in front?
      - text: Let's just draw the cat again.
        effects: {affinity_change: 70, unlock_milestone: yan_owned, set_flag: drew_cat, bonus: {critical: 3}}
        reply:
          - narrator: Yours looks like a dumpling with a grudge. Yan says that is exactly her, and pins it up.

  - id: yan_letters
    name: Five hundred letters
    character: yan
    where: village
    priority: 50
    tags: [art]
    prerequisites: {required_stage: FRIEND, cleared_levels: kiln}
    intro:
      - yan: I wrote you five hundred letters. The blots are the beginnings. The toads are where I tried to be funny.
      - yan: The dragon is the one from our lantern. I've painted him every year, and never dared give him eyes. No wonder he took it badly.
      - speaker: yan
        text: Take this blade up Inkstone Peak. I'll paint you a bridge there. Don't look at it critically while you're on it.
        prerequisites: {not: {cleared_levels: peak}}
      - speaker: yan
        text: I made you a blade and a bridge for the peak. I was still revising them when you came down. Do use them next time.
        prerequisites: {cleared_levels: peak}
      - yan: There's one letter that didn't run.
    choices:
      - text: Read it to me.
        effects: {affinity_change: 130, unlock_milestone: yan_bridge, give_item: ink_edge, set_flag: heard_letter}
        next_event: yan_reads
      - text: Keep it until you want to send it.
        effects: {affinity_change: 130, unlock_milestone: yan_bridge, give_item: ink_edge, bonus: {defence: 2}}
        reply:
          - yan: Thank you. It only needs one more draft.

  - id: yan_reads
    name: The one that stayed
    intro:
      - yan: '"Dear Xiaoman. The plums are ripe. Nobody can reach the high ones without you to stand on. Yan."'
      - yan: That's the first I wrote. I thought I could do better.
    choices:
      - text: I'd have come back for that one.
        effects: {affinity_change: 10, bonus: {hp: 15}}

  - id: yan_secret
    name: The little door
    character: yan
    where: village
    priority: 50
    prerequisites: {required_stage: CLOSE_FRIEND, cleared_levels: peak}
    intro:
      - you: The dragon's gone back to being ink. I brought him down in a jar.
      - yan: Then I've nothing left to write it with but my mouth. Every letter was trying to get to the same sentence.
      - yan: I opened the lantern's little door that night, to write "come back" on the inside. I didn't shut it. The wind got in. It was me.
    choices:
      - text: Well, I came back.
        effects: {affinity_change: 260, unlock_milestone: yan_door}
        reply:
          - yan: So it was delivered. I'd like to tell the others before I lose my nerve. At Granny's, where there are things to hide behind.
      - text: Five hundred letters, for that?
        effects: {affinity_change: 260, unlock_milestone: yan_door}
        reply:
          - yan: It was better with the toads. I'd like to tell the others before I lose my nerve. Will you get them to Granny's?

  - id: yan_promise
    name: First drafts
    character: yan
    where: village
    priority: 45
    prerequisites: {required_stage: CONFIDANT, min_affinity: 600, done_events: new_lantern}
    intro:
      - yan: For the safety of the village, I've been asked to stop tearing things up.
      - yan: So somebody will have to take the first drafts. All of them, for life. Some will be about clouds.
    choices:
      - text: Send them blots and all.
        effects: {affinity_change: 250, unlock_milestone: yan_drafts}
        reply:
          - narrator: He writes something, shuts his eyes and hands it over, still wet. It says "Good."
      - text: Only if you'll take my answers. I can't spell.
        effects: {affinity_change: 250, unlock_milestone: yan_drafts}
        reply:
          - yan: I'll have the roof mended first.

  # Side scenes

  - id: yan_clouds
    name: Leaving it blank
    character: yan
    where: peak
    priority: 30
    tags: [art]
    prerequisites: {required_stage: FRIEND, cleared_levels: peak}
    intro:
      - narrator: High on the peak, Yan sits before the cloud sea with an empty sheet.
      - yan: To paint a cloud, you paint everything that isn't the cloud, and stop.
      - yan: I did the village like that for years. Everything round the edge of where you'd been.
    choices:
      - text: Sit in the middle of the view.
        effects: {affinity_change: 60, bonus: {hp: 10}}
        reply:
          - yan: Now you're blocking the cloud. No, stay.
      - text: Put a thumbprint on the sheet.
        effects: {affinity_change: 60, bonus: {mp: 10}}
        reply:
          - yan: Ruined. What a relief. I'll give it legs.

  - id: yan_lesson
    name: The back half of the horse
    character: yan
    where: village
    priority: 20
    tags: [art]
    prerequisites: {required_stage: FRIEND}
    intro:
      - yan: The general's horse has four legs and I have two hands. For years he has been described as wounded.
    choices:
      - text: Take the back legs.
        effects: {affinity_change: 25, set_flag: learned_horse}
        reply:
          - yan: It's galloping! In two directions, but it's galloping.
      - text: Another time.
        leave: true

  - id: yan_ink
    name: A quieter ink
    character: yan
    where: village
    priority: 20
    tags: [art]
    prerequisites: {required_stage: CLOSE_FRIEND, cleared_levels: peak}
    intro:
      - yan: I tried a shopping list with the old ink, and the radishes got out. I need fresh soot from the peak.
    choices:
      - text: Here's some pine soot.
        effects: {affinity_change: 30, take_item: pine_soot, give_item: {plum_juice: 2}}
        reply:
          - narrator: He writes "radish". You both watch it for some time.
      - text: I'll look out for radishes.
        leave: true

  - id: yan_swallows
    name: Lodgers
    character: yan
    where: village
    priority: 20
    prerequisites: {required_stage: ACQUAINTANCE, time_constraint: spring}
    intro:
      - yan: Swallows have nested in the emperor. I can't put on anything with a palace in it until they fledge.
      - yan: The country seems to be managing.
    choices:
      - text: Bow to the swallows.
        effects: {affinity_change: 25}

  - id: yan_talk
    name: Pass the time
    character: yan
    where: village
    tags: [talk]
    repeatable: true
    intro:
      - speaker: yan
        text: The general has no further statement.
        prerequisites: {max_stage: STRANGER}
      - speaker: yan
        text: I've been watching that puddle since morning. It has had some very good ideas.
        prerequisites: {required_stage: ACQUAINTANCE, time_constraint: spring}
      - speaker: yan
        text: A moth got behind the screen last night and played a dragon. Best notices we've had.
        prerequisites: {required_stage: ACQUAINTANCE, time_constraint: summer}
      - speaker: yan
        text: The geese keep writing the same word across the sky. I know how they feel.
        prerequisites: {required_stage: ACQUAINTANCE, time_constraint: autumn}
      - speaker: yan
        text: Did I have lunch? I remember thinking about osmanthus cake. It may have been the same thing.
        prerequisites: {max_stage: FRIEND}
      - speaker: yan
        text: Come up the peak with me some time. It's much nicer with nothing of mine trying to eat you.
        prerequisites: {cleared_levels: peak, not: {done_events: yan_clouds}}
      - speaker: yan
        text: Today's draft is in your pocket. I'm getting quicker.
        prerequisites: {required_stage: SOULMATE}
    choices:
      - text: Grind some ink for him.
        effects: {affinity_change: 10}
