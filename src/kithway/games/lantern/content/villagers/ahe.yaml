# A-He makes lanterns. She speaks in short sentences and takes half of them back.
# The scenes are in ahe.yarn.
characters:
  - id: ahe
    name: A-He
    description: The lantern maker. Quiet, exact, and louder than she knows.
    sprite: art/figures/ahe.json
    portrait: art/portraits/ahe.png
    portraits:
      happy: art/portraits/ahe_happy.png
      laughing: art/portraits/ahe_laughing.png
      sad: art/portraits/ahe_sad.png
      angry: art/portraits/ahe_angry.png
      surprised: art/portraits/ahe_surprised.png
      worried: art/portraits/ahe_worried.png
      shy: art/portraits/ahe_shy.png
      thinking: art/portraits/ahe_thinking.png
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
