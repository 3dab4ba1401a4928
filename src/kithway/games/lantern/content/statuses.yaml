statuses:
  - id: burn
    name: Burning
    description: Loses HP quickly, for a short while.
    icon: art/icons/burn.png
    color: "#FF8A3C"
    seconds: 3
    interval: 0.75
    damage: 3
    max_stacks: 2

  - id: poison
    name: Poisoned
    description: Loses HP slowly. Each dose adds to the last.
    icon: art/icons/poison.png
    color: "#8CD05A"
    seconds: 6
    damage: 3
    max_stacks: 5

  - id: stun
    name: Stunned
    description: Cannot move or attack.
    icon: art/icons/stun.png
    color: "#F0D060"
    seconds: 1.5
    stuns: true

  - id: haste
    name: Tailwind
    description: Moves faster and finds more openings.
    icon: art/icons/haste.png
    color: "#8CE6D2"
    seconds: 7
    bonus: {speed: 30, critical: 25}

  - id: regeneration
    name: Mending
    description: Regains HP every second.
    icon: art/icons/regeneration.png
    color: "#A0E6A0"
    seconds: 8
    heal: 5

  - id: fury
    name: Fury
    description: Hits harder and minds it less.
    icon: art/icons/fury.png
    color: "#DC3A2A"
    seconds: 8
    bonus: {strength: 7, defence: 20}

  - id: winded
    name: Winded
    description: Out of breath. Blows go straight through its hide.
    icon: art/icons/stun.png
    color: "#F0D060"
    seconds: 1.7
    bonus: {defence: -50}
