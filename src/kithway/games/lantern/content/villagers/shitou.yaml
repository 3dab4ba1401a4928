# Shitou runs the ferry. He drops the first word of most sentences, and denies every kindness.
# The scenes are in shitou.yarn.
characters:
  - id: shitou
    name: Shitou
    description: The ferryman. Has never been wrong, cold or glad to see you.
    sprite: art/figures/shitou.json
    portrait: art/portraits/shitou.png
    portraits:
      happy: art/portraits/shitou_happy.png
      laughing: art/portraits/shitou_laughing.png
      sad: art/portraits/shitou_sad.png
      angry: art/portraits/shitou_angry.png
      surprised: art/portraits/shitou_surprised.png
      worried: art/portraits/shitou_worried.png
      shy: art/portraits/shitou_shy.png
      thinking: art/portraits/shitou_thinking.png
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
