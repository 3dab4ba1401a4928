# Who lives here, and what is said. A character stands wherever a map has an Npc object of their name.

characters:
  - {id: pip, name: Pip, portrait: art/pip_face.png}
  - id: vega
    name: Vega
    description: She has run the radio alone for two hundred days.
    portrait: art/vega_face.png
    sprite: {strips: {idle: {image: art/vega.png, fps: 2}}}
    gifts:                # one a day
      cocoa: {affinity_change: 30, reply: "Cocoa! And only slightly frozen."}

# Talking to someone offers each of their events whose prerequisites hold.
events:
  - id: hello
    name: Special delivery
    character: vega
    intro:
      - The mail robot! At last. Why is your bag empty?
      - pip: It burst over the crater. Three letters, all for you.
    choices:
      # To go from Stranger to Acquaintance takes 30 affinity and this milestone.
      - text: I will find every one.
        effects: {affinity_change: 30, unlock_milestone: first_meaningful_interaction}
        reply: Mind the rust mites. They eat anything with screws in it.
      - text: Gravity is not my department.
        effects: {affinity_change: 10, unlock_milestone: first_meaningful_interaction}
        reply: Finding them is.

  # This lets a rude player make up for it. Take out "repeatable" and the gift above, and
  # "kithway check ." shows the choice after which the game can no longer be finished.
  - id: earthrise
    name: Watch the Earth
    character: vega
    prerequisites: {done_events: hello}
    repeatable: true
    cooldown_days: 1      # resting in the bunk starts the next day
    intro: Sit with me a minute. That green bit is home.
    choices:
      - text: Tell me about it.
        effects: {affinity_change: 10}
        reply: It rains there. I never thought I would miss that.
      - {text: Not now., leave: true}     # spends nothing

  - id: mail_call
    name: Mail call
    character: vega
    ending: true          # the credits roll, and play goes on
    priority: 1           # offered first
    prerequisites:
      required_stage: ACQUAINTANCE
      completed_collections: mail
    intro:
      - All three! I thought they had forgotten me.
      - Stay, Pip. I will read them aloud.

# A milestone needs no entry. One gives it a title in the journal.
milestones:
  - {id: first_meaningful_interaction, title: First contact}
