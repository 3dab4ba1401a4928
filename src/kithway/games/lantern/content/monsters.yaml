# Where it first appears, a monster falls to four to ten basic hits, and fells the hero in six to ten.
# After changing a number, run python -m benchmarks.playtest, which shows what each level costs each role.
monsters:
  - id: blot
    name: Blot
    sprite: art/figures/blot.json
    size: [48, 56]
    hp: 85
    strength: 9
    walk_speed: 115
    skills: blot_slap
    experience: 14
    drops: {ginger_soup: 0.03}

  - id: toad
    name: Ink Toad
    sprite: art/figures/toad.json
    size: [52, 40]
    behaviour: ranged
    hp: 70
    strength: 8
    walk_speed: 70
    sight: 460
    skills: toad_spit
    experience: 18
    drops: {plum_juice: 0.1}

  - id: crow
    name: Scribble Crow
    sprite: art/figures/crow.json
    size: [48, 40]
    behaviour: flying
    hp: 150
    strength: 20
    walk_speed: 140
    rest: 1.3
    skills: crow_dive
    experience: 24
    drops: {plum_juice: 0.1}

  - id: boar
    name: Smudge Boar
    sprite: art/figures/boar.json
    size: [80, 56]
    behaviour: charging
    hp: 260
    strength: 25
    defence: 5
    sight: 460
    skills: boar_gallop
    experience: 36
    drops: {ginger_soup: 0.1}

  - id: jar
    name: Jar Guard
    sprite: art/figures/jar.json
    size: [56, 84]
    hp: 400
    strength: 26
    defence: 35
    walk_speed: 60
    steady: true
    immune: burn
    rest: 1.2
    skills: jar_smash
    experience: 55
    drops: {ginger_soup: 0.1}

  - id: wisp
    name: Kiln Wisp
    sprite: art/figures/wisp.json
    size: [40, 48]
    behaviour: flying
    hp: 280
    strength: 19
    walk_speed: 90
    sight: 460
    immune: burn
    rest: 1.4
    skills: wisp_fire
    experience: 42
    drops: {plum_juice: 0.15}

  # A boss lasts up to a minute, dodging included. It uses the first of its skills that is ready and in range.

  - id: nian
    name: The Nian
    sprite: art/figures/nian.json
    size: [220, 170]
    hp: 3900
    strength: 18
    defence: 10
    walk_speed: 120
    sight: 1200
    rest: 0.9
    immune: stun
    skills: [nian_swipe, nian_pounce]
    experience: 200
    drops: {ginger_soup: 1}
    boss:
      break_at: 1300
      phases:
        - below: 0.6
          skills: [nian_roar, nian_swipe, nian_pounce]
        - below: 0.25
          bonus: {speed: 30, strength: 3}

  - id: dragon
    name: The Eyeless Dragon
    sprite: art/figures/dragon.json
    size: [200, 220]
    hp: 10000
    strength: 60
    defence: 20
    walk_speed: 100
    sight: 1200
    rest: 0.8
    immune: stun
    skills: [dragon_bite, dragon_surge, dragon_spray]
    experience: 450
    boss:
      break_at: 3400
      phases:
        - below: 0.65
          skills: [dragon_geyser, dragon_bite, dragon_surge, dragon_spray]
        - below: 0.3
          skills: [dragon_drafts, dragon_geyser, dragon_bite, dragon_surge, dragon_spray]
          bonus: {speed: 25}

# The wind-up is the player's warning: the harder the hit, the longer it is.
skills:
  - id: blot_slap
    sound: sound/swing.ogg
    windup: 0.55
    recovery: 0.45
    strike: {reach: 44, sprite: art/effects/claw.json}

  - id: toad_spit
    sound: sound/spit.ogg
    windup: 0.65
    recovery: 0.5
    cooldown: 2
    shoot: {speed: 290, range: 420, sprite: art/effects/ink_spit.json}

  - id: crow_dive
    sound: sound/dash.ogg
    windup: 0.6
    recovery: 0.8
    dash: {speed: 420, seconds: 0.5}
    strike: {reach: 12}

  - id: boar_gallop
    sound: sound/dash.ogg
    windup: 0.75
    recovery: 1
    dash: {speed: 520, seconds: 0.7}
    strike: {reach: 12, height: 56, knockback: 380}

  - id: jar_smash
    sound: sound/heavy_swing.ogg
    windup: 0.85
    recovery: 0.8
    strike: {reach: 64, knockback: 320, sprite: art/effects/claw.json}

  - id: wisp_fire
    sound: sound/shot.ogg
    windup: 0.7
    recovery: 0.7
    cooldown: 2.4
    shoot: {speed: 260, range: 380, status: burn, status_chance: 0.5, sprite: art/effects/ghost_fire.json}

  - id: nian_swipe
    sound: sound/heavy_swing.ogg
    windup: 0.7
    recovery: 0.7
    cooldown: 2.5
    strike: {reach: 90, height: 130, knockback: 340, sprite: art/effects/claw.json}

  - id: nian_pounce
    sound: sound/dash.ogg
    animation: charge
    windup: 0.95
    recovery: 1.2
    cooldown: 6
    dash: {speed: 600, seconds: 0.8}
    strike: {factor: 1.2, reach: 16, height: 100, knockback: 440}

  # Low enough to jump.
  - id: nian_roar
    sound: sound/roar.ogg
    animation: roar
    windup: 1
    recovery: 0.9
    cooldown: 9
    area: {factor: 0.9, width: 760, height: 56, knockback: 420, sprite: art/effects/shockwave.json}

  - id: dragon_bite
    sound: sound/heavy_swing.ogg
    windup: 0.65
    recovery: 0.7
    cooldown: 2.5
    strike: {reach: 110, height: 150, knockback: 340, sprite: art/effects/claw.json}

  - id: dragon_surge
    sound: sound/dash.ogg
    animation: charge
    windup: 0.9
    recovery: 1.2
    cooldown: 8
    dash: {speed: 660, seconds: 0.75}
    strike: {factor: 1.15, reach: 16, height: 100, knockback: 440}

  - id: dragon_spray
    sound: sound/spit.ogg
    windup: 0.75
    recovery: 0.7
    cooldown: 4.5
    shoot: {factor: 0.7, count: 3, spread: 0.3, speed: 340, range: 720, size: 28, sprite: art/effects/ink_spit.json}

  # It marks the ground under the hero, who has the delay to be elsewhere.
  - id: dragon_geyser
    sound: sound/roar.ogg
    animation: roar
    windup: 0.6
    recovery: 0.9
    cooldown: 7
    area: {factor: 1.1, width: 150, height: 260, ahead: 700, aim: true, delay: 0.8, sprite: art/effects/ink_burst.json}

  - id: dragon_drafts
    sound: sound/roar.ogg
    animation: roar
    windup: 1
    recovery: 1
    cooldown: 20
    summon: {blot: 2}
