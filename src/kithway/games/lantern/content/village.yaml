# The hero, and what the villagers have in common.
characters:
  - id: you
    name: Xiaoman
    description: Left Willow Bend at nine, on a foggy night. Meant to write.
    portrait: art/portraits/you.png
    portraits:
      happy: art/portraits/you_happy.png
      laughing: art/portraits/you_laughing.png
      sad: art/portraits/you_sad.png
      angry: art/portraits/you_angry.png
      surprised: art/portraits/you_surprised.png
      worried: art/portraits/you_worried.png
      shy: art/portraits/you_shy.png
      thinking: art/portraits/you_thinking.png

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
