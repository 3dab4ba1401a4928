# Yan paints shadow puppets. He goes the long way round to everything he means.
# The scenes are in yan.yarn.
characters:
  - id: yan
    name: Yan
    description: Paints the shadow puppets. Usually has ink on him and something on his mind.
    sprite: art/figures/yan.json
    portrait: art/portraits/yan.png
    portraits:
      happy: art/portraits/yan_happy.png
      laughing: art/portraits/yan_laughing.png
      sad: art/portraits/yan_sad.png
      angry: art/portraits/yan_angry.png
      surprised: art/portraits/yan_surprised.png
      worried: art/portraits/yan_worried.png
      shy: art/portraits/yan_shy.png
      thinking: art/portraits/yan_thinking.png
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
