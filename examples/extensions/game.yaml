# A game with its own Python, which is in tricks.py. Play it with:  kithway play examples/extensions
id: extensions
title: Extensions

roles:
  - {id: hero, name: Hero, skills: [grudge]}
skills:
  - {id: grudge, name: Grudge, cooldown: 2, custom: "tricks:grudge"}
monsters:
  - {id: frog, name: Frog, behaviour: "tricks:hopping", hp: 60}
levels:
  - {id: pond, name: The pond, map: pond.tmx}

relationship: {stage_milestones: {acquaintance: []}}
hooks: ["tricks:Forgiveness"]
items:
  - {id: plum, name: Plum}
characters:
  - {id: mei, name: Mei, base_affinity: {you: 20}}
events:
  - id: shake
    name: Shake the plum tree
    repeatable: true
    cooldown_hours: 0
    intro: Third time lucky, they say.
    choices: [{text: Shake it, effects: {custom: "tricks:third_time_lucky"}}]
  - id: tease
    name: Tease her
    repeatable: true
    cooldown_hours: 0
    choices: [{text: You throw like a frog., effects: {affinity_change: -5}}]
