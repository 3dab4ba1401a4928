# A hit does (weapon + 1.5 x strength) x the skill's factor, less for the target's defence.
# With the gear found on the way, that is about 20 in the reeds, 30 in the grove, 45 in the kiln
# and 55 on the peak. The hero gains about two levels in each.
roles:
  - id: warrior
    name: Swordhand
    description: Wide swings and a thick skin. Walks into a crowd and stays there. The easiest to begin with.
    sprite: art/figures/warrior.json
    portrait: art/portraits/you.png
    attributes: {hp: 120, mp: 40, strength: 6, defence: 6, weapon: 7, mp_per_second: 2}
    per_level: {hp: 10, mp: 2, strength: 1, defence: 1}
    attack: slash
    skills: [whirlwind, charge, quake, war_cry, iron_skin, second_wind]

  - id: mage
    name: Lampwright
    description: Fights from a distance with fire and moonlight, and can mend. Made mostly of paper.
    sprite: art/figures/mage.json
    portrait: art/portraits/mage.png
    portraits:
      happy: art/portraits/mage_happy.png
      laughing: art/portraits/mage_laughing.png
      sad: art/portraits/mage_sad.png
      angry: art/portraits/mage_angry.png
      surprised: art/portraits/mage_surprised.png
      worried: art/portraits/mage_worried.png
      shy: art/portraits/mage_shy.png
      thinking: art/portraits/mage_thinking.png
    attributes: {hp: 110, mp: 70, strength: 6, defence: 4, weapon: 6, mp_per_second: 3.5}
    per_level: {hp: 10, mp: 5, strength: 1, weapon: 1, defence: 1}
    attack: spark
    skills: [fire_lotus, fireflies, spring_rain, moonbeam, deep_well, bright_wick]

  - id: assassin
    name: Shadowfoot
    description: Quick stabs, poison, and being somewhere else when the answer comes.
    sprite: art/figures/assassin.json
    portrait: art/portraits/assassin.png
    portraits:
      happy: art/portraits/assassin_happy.png
      laughing: art/portraits/assassin_laughing.png
      sad: art/portraits/assassin_sad.png
      angry: art/portraits/assassin_angry.png
      surprised: art/portraits/assassin_surprised.png
      worried: art/portraits/assassin_worried.png
      shy: art/portraits/assassin_shy.png
      thinking: art/portraits/assassin_thinking.png
    attributes: {hp: 110, mp: 50, strength: 6, defence: 4, critical: 18, speed: 10, weapon: 6, mp_per_second: 2.5}
    per_level: {hp: 9, mp: 3, strength: 1, critical: 1}
    attack: stab
    skills: [flurry, shadow_step, needles, tailwind, keen_eye, light_feet]

skills:
  # Swordhand

  - id: slash
    name: Slash
    icon: art/icons/slash.png
    sound: sound/swing.ogg
    windup: 0.09
    recovery: 0.2
    strike: {factor: 1, reach: 84, knockback: 100, sprite: art/effects/slash.json}
    next: slash_back
    up: slash_up

  # Each role's attack is a chain of three. The last link is the strongest, and the slowest to get out of.
  - id: slash_back
    sound: sound/swing.ogg
    animation: second
    windup: 0.08
    recovery: 0.2
    strike: {factor: 1, reach: 84, knockback: 100, sprite: art/effects/backslash.json}
    next: slash_down

  - id: slash_down
    sound: sound/heavy_swing.ogg
    animation: slam
    windup: 0.18
    recovery: 0.3
    strike: {factor: 1.9, reach: 104, height: 124, knockback: 300, sprite: art/effects/slash.json}

  - id: slash_up
    sound: sound/swing.ogg
    animation: upward
    windup: 0.09
    recovery: 0.2
    strike: {factor: 1.1, reach: 84, height: 110, sprite: art/effects/slash.json}

  - id: whirlwind
    name: Whirlwind
    description: Spin three times, cutting on both sides. You can walk while you do it.
    icon: art/icons/whirlwind.png
    sound: sound/heavy_swing.ogg
    animation: spin
    cost: 12
    cooldown: 4
    mobility: 0.8
    strike: {factor: 0.8, hits: 3, interval: 0.16, reach: 90, around: true, knockback: 60, sprite: art/effects/whirlwind.json}

  - id: charge
    name: Ox Charge
    description: Rush forward and throw aside whatever was there.
    icon: art/icons/charge.png
    sound: sound/dash.ogg
    animation: dash
    level: 2
    cost: 10
    cooldown: 4
    dash: {speed: 720, seconds: 0.28, invulnerable: true}
    strike: {factor: 1.6, reach: 50, knockback: 380, sprite: art/effects/slash.json}

  - id: quake
    name: Quake
    description: Strike the ground and stun everything near you.
    icon: art/icons/quake.png
    sound: sound/blast.ogg
    animation: slam
    level: 3
    cost: 18
    cooldown: 8
    windup: 0.28
    recovery: 0.3
    mobility: 0
    area: {factor: 2.2, width: 400, height: 130, status: stun, sprite: art/effects/quake.json}

  - id: war_cry
    name: War Cry
    description: For eight seconds, hit harder and take less.
    icon: art/icons/war_cry.png
    sound: sound/buff.ogg
    animation: cast
    level: 5
    cost: 14
    cooldown: 16
    max_rank: 1
    buff: fury
    area: {factor: 0.5, width: 220, knockback: 420, sprite: art/effects/aura.json}

  - id: iron_skin
    name: Iron Skin
    description: More defence with each rank.
    icon: art/icons/iron_skin.png
    level: 2
    passive: {defence: 6}

  - id: second_wind
    name: Second Wind
    description: A little of the damage you deal comes back as HP.
    icon: art/icons/second_wind.png
    level: 4
    passive: {life_steal: 1.5}

  # Lampwright

  - id: spark
    name: Spark
    icon: art/icons/spark.png
    sound: sound/shot.ogg
    windup: 0.12
    recovery: 0.3
    shoot: {factor: 0.95, speed: 640, range: 360, size: 24, knockback: 50, sprite: art/effects/spark.json}
    next: spark_again
    up: spark_up

  - id: spark_again
    sound: sound/shot.ogg
    windup: 0.1
    recovery: 0.28
    shoot: {factor: 0.95, speed: 640, range: 360, size: 24, knockback: 50, sprite: art/effects/spark.json}
    next: spark_shower

  - id: spark_shower
    sound: sound/shot.ogg
    animation: cast
    windup: 0.2
    recovery: 0.36
    shoot: {factor: 0.5, count: 3, spread: 0.08, speed: 640, range: 360, size: 24, sprite: art/effects/spark.json}

  - id: spark_up
    sound: sound/shot.ogg
    animation: upward
    windup: 0.12
    recovery: 0.3
    shoot: {factor: 0.95, speed: 640, range: 360, size: 24, knockback: 50, sprite: art/effects/spark.json}

  - id: fire_lotus
    name: Fire Lotus
    description: A lotus opens under the nearest enemy ahead and sets it alight.
    icon: art/icons/fire_lotus.png
    sound: sound/blast.ogg
    animation: cast
    cost: 20
    cooldown: 4
    windup: 0.2
    area: {factor: 1.6, width: 200, height: 170, ahead: 320, aim: true, delay: 0.2, status: burn, sprite: art/effects/fire_lotus.json}

  - id: fireflies
    name: Fireflies
    description: Loose a fan of five. Up close, they all land on the same unlucky thing.
    icon: art/icons/fireflies.png
    sound: sound/shot.ogg
    animation: cast
    level: 2
    cost: 16
    cooldown: 3.5
    shoot: {factor: 0.45, count: 5, spread: 0.14, speed: 500, range: 400, knockback: 160, sprite: art/effects/firefly.json}

  - id: spring_rain
    name: Spring Rain
    description: Regain some HP now, and more over eight seconds.
    icon: art/icons/spring_rain.png
    sound: sound/buff.ogg
    animation: cast
    level: 3
    cost: 24
    cooldown: 15
    rank_factor: 0.75
    heal: 24
    buff: regeneration

  - id: moonbeam
    name: Moonbeam
    description: Slow to gather, then goes through everything in a line.
    icon: art/icons/moonbeam.png
    sound: sound/blast.ogg
    animation: cast
    level: 5
    cost: 28
    cooldown: 7
    windup: 0.4
    mobility: 0
    shoot: {factor: 2.8, speed: 1100, range: 760, size: 44, pierce: 9, sprite: art/effects/moonbeam.json}

  - id: deep_well
    name: Deep Well
    description: More MP, and it returns sooner.
    icon: art/icons/deep_well.png
    level: 2
    passive: {mp: 12, mp_per_second: 0.6}

  - id: bright_wick
    name: Bright Wick
    description: Your flames burn hotter and find the cracks in armour.
    icon: art/icons/bright_wick.png
    level: 4
    passive: {weapon: 2, penetration: 6}

  # Shadowfoot

  - id: stab
    name: Stab
    icon: art/icons/stab.png
    sound: sound/swing.ogg
    windup: 0.05
    recovery: 0.12
    mobility: 0.6
    strike: {factor: 0.7, reach: 64, knockback: 70, sprite: art/effects/stab.json}
    next: stab_again
    up: stab_up

  - id: stab_again
    sound: sound/swing.ogg
    animation: second
    windup: 0.05
    recovery: 0.12
    mobility: 0.6
    strike: {factor: 0.7, reach: 64, knockback: 70, sprite: art/effects/stab.json}
    next: stab_round

  - id: stab_round
    sound: sound/heavy_swing.ogg
    animation: spin
    windup: 0.06
    recovery: 0.16
    mobility: 0.6
    strike: {factor: 0.75, hits: 2, interval: 0.08, reach: 70, around: true, knockback: 120, sprite: art/effects/whirlwind.json}

  - id: stab_up
    sound: sound/swing.ogg
    animation: upward
    windup: 0.05
    recovery: 0.12
    mobility: 0.6
    strike: {factor: 0.74, reach: 70, knockback: 70, sprite: art/effects/stab.json}

  - id: flurry
    name: Flurry
    description: Five stabs in the time of two.
    icon: art/icons/flurry.png
    sound: sound/heavy_swing.ogg
    animation: flurry
    cost: 14
    cooldown: 4
    windup: 0.05
    recovery: 0.15
    strike: {factor: 0.6, hits: 5, interval: 0.08, reach: 76, knockback: 20, sprite: art/effects/stab.json}

  - id: shadow_step
    name: Shadow Step
    description: Slip through an enemy, cutting as you pass. Nothing can touch you on the way.
    icon: art/icons/shadow_step.png
    sound: sound/dash.ogg
    animation: dash
    level: 2
    cost: 7
    cooldown: 1.6
    windup: 0.02
    recovery: 0.08
    dash: {speed: 920, seconds: 0.24, invulnerable: true}
    strike: {factor: 0.9, reach: 30, knockback: 0, sprite: art/effects/stab.json}

  - id: needles
    name: Needles
    description: Throw three poisoned needles. Each one that lands adds a dose.
    icon: art/icons/needles.png
    sound: sound/shot.ogg
    animation: cast
    level: 3
    cost: 12
    cooldown: 4.5
    shoot: {factor: 0.45, count: 3, spread: 0.07, speed: 780, range: 460, size: 14, knockback: 30, status: poison, sprite: art/effects/needle.json}

  - id: tailwind
    name: Tailwind
    description: For seven seconds, run faster and land more critical hits.
    icon: art/icons/tailwind.png
    sound: sound/buff.ogg
    animation: cast
    level: 5
    cost: 14
    cooldown: 15
    max_rank: 1
    buff: haste

  - id: keen_eye
    name: Keen Eye
    description: More critical hits with each rank.
    icon: art/icons/keen_eye.png
    level: 2
    passive: {critical: 5}

  - id: light_feet
    name: Light Feet
    description: Move faster, and blows only graze you.
    icon: art/icons/light_feet.png
    level: 4
    passive: {speed: 4, defence: 4}
