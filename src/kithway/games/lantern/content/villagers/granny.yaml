# Granny Gui keeps the teahouse. She gives orders where other people would say something fond.
# The scenes are in granny.yarn.
characters:
  - id: granny
    name: Granny Gui
    description: Keeps the teahouse, the accounts, and everything she ever confiscated.
    sprite: art/figures/granny.json
    portrait: art/portraits/granny.png
    portraits:
      happy: art/portraits/granny_happy.png
      laughing: art/portraits/granny_laughing.png
      sad: art/portraits/granny_sad.png
      angry: art/portraits/granny_angry.png
      surprised: art/portraits/granny_surprised.png
      worried: art/portraits/granny_worried.png
      shy: art/portraits/granny_shy.png
      thinking: art/portraits/granny_thinking.png
    personality_traits: [sharp_tongued]
    stage_labels:
      soulmate: Family
    stage_milestones:
      acquaintance: granny_stool
      friend: granny_apron
      close_friend: granny_book
      confidant: granny_coal
      soulmate: granny_can
    gifts:
      clay:
        affinity_change: 25
        reply: He always smelled of this. Well, don't stand there.
      bamboo_shoot:
        affinity_change: 14
        reply: That's supper. You're staying for it.
      tea:
        affinity_change: 1
        reply: My own tea. How thoughtful. That'll be two coppers.
      default:
        affinity_change: 6
        reply: I'll find a use for it. I found one for you.

milestones:
  - id: granny_stool
    title: Told to sit
    hint: Show your face at the teahouse
    description: Your bed had been aired by nobody.
  - id: granny_apron
    title: Sixty cups
    hint: Help at the teahouse, once Reed Ferry is clear
    description: Fifty-nine of them arrived.
  - id: granny_book
    title: Read the accounts
    hint: Sit with her, once Moonlit Grove is clear
    description: Forty cakes, and a great deal of lamp oil.
  - id: granny_coal
    title: Said once
    hint: Win back all three friends, and then hear her out
    description: You know who burned the lantern, and why.
  - id: granny_can
    title: The other handle
    hint: Keep calling in, once the great lantern is made
    description: She no longer walks out to the lamp alone.

achievements:
  - id: granny_for_life
    title: A Short Page
    description: Be entered in Granny Gui's book as family.
    character: granny
    stage: SOULMATE
