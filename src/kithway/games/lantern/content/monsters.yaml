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
    drops: {ginger_soup: 0.03, coppers: {chance: 0.5, count: 1}}

  - id: toad
    name: Ink Toad
    sprite: art/figures/toad.json
    size: [52, 40]
    behaviour: ranged
    hp: 70
    strength: 8
    walk_speed: 70
    sight: 460
    pattern: [toad_spit, {wait: 1.4}, toad_spit, {wait: 0.6}, {leap: 70}, {wait: 1.2}]
    experience: 18
    drops: {plum_juice: 0.1, coppers: {chance: 0.5, count: 2}}

  - id: crow
    name: Scribble Crow
    sprite: art/figures/crow.json
    size: [48, 40]
    behaviour: flying
    hp: 150
    strength: 20
    walk_speed: 140
    rest: 1.7
    skills: crow_dive
    experience: 24
    drops: {plum_juice: 0.1, coppers: {chance: 0.5, count: 2}}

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
    drops: {ginger_soup: 0.1, coppers: {chance: 0.5, count: 3}}

  # Its platter turns blows from the front, until it has swung.
  - id: jar
    name: Jar Guard
    sprite: art/figures/jar.json
    size: [56, 84]
    hp: 300
    strength: 26
    defence: 25
    walk_speed: 60
    steady: true
    guard: {turn_seconds: 1}
    immune: burn
    rest: 1.2
    skills: jar_smash
    experience: 80
    drops: {ginger_soup: 0.1, coppers: {chance: 0.5, count: 3}}

  - id: wisp
    name: Kiln Wisp
    sprite: art/figures/wisp.json
    size: [40, 48]
    behaviour: flying
    hp: 220
    strength: 19
    walk_speed: 90
    sight: 460
    immune: burn
    rest: 1.4
    skills: [wisp_flare, wisp_fire]
    experience: 60
    drops: {plum_juice: 0.15, coppers: {chance: 0.5, count: 3}}

  # Holding the attack key loses to both bosses, and reading them wins.

  # A cat: it comes to you. It cannot turn in the middle of its three blows, so one roll under it beats them all.
  # Its charge is jumped, and its leap is run from. Its hide is thick, except while it is winded.
  - id: nian
    name: The Nian
    sprite: art/figures/nian.json
    size: [220, 170]
    hp: 4300
    strength: 21
    defence: 50
    walk_speed: 120
    sight: 1200
    immune: stun
    pattern:
      - {approach: 40, speed: 200}
      - nian_swipe
      - {retreat: 260, speed: 320, seconds: 1}
      - nian_pounce
      - nian_spring
      - {leap: 240, seconds: 0.02}
      - nian_land
    experience: 200
    drops: {ginger_soup: 1, coppers: 20}
    boss:
      break_at: 1500
      phases:
        - below: 0.6
          pattern:
            - nian_roar
            - {approach: 40, speed: 240}
            - nian_swipe
            - nian_spring
            - {leap: 240, seconds: 0.02}
            - nian_land
            - {retreat: 260, speed: 320, seconds: 1}
            - nian_pounce
        - below: 0.25
          pattern:
            - nian_roar
            - nian_pounce
            - nian_spring
            - {leap: 240, seconds: 0.02}
            - nian_land
            - {approach: 40, speed: 280}
            - nian_swipe

  # It is blind, so it strikes where it last heard you, and is slow to find you behind it. A wave guards its front
  # until it has spent itself on a bite or a flood. Keep moving, and keep off the floor when it floods.
  - id: dragon
    name: The Eyeless Dragon
    sprite: art/figures/dragon.json
    size: [200, 220]
    hp: 6500
    strength: 52
    defence: 20
    walk_speed: 130
    sight: 1200
    immune: stun
    guard: {turn_seconds: 1.1}
    pattern: [dragon_geyser, dragon_geyser, {approach: 70}, dragon_bite, dragon_surge, dragon_spray, {wait: 0.6}]
    experience: 450
    drops: {coppers: 30}
    boss:
      break_at: 2400
      phases:
        - below: 0.7
          pattern: [dragon_flood, dragon_geyser, dragon_geyser, dragon_surge, dragon_spray, {approach: 70}, dragon_bite]
        - below: 0.3
          pattern:
            - dragon_drafts
            - dragon_geyser
            - dragon_geyser
            - dragon_geyser
            - dragon_flood
            - dragon_surge
            - {approach: 70}
            - dragon_bite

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
    recovery: 1.3
    strike: {reach: 64, knockback: 320, sprite: art/effects/claw.json}

  - id: wisp_fire
    sound: sound/shot.ogg
    windup: 0.7
    recovery: 0.7
    cooldown: 2.4
    shoot: {speed: 260, range: 380, status: burn, status_chance: 0.5, sprite: art/effects/ghost_fire.json}

  - id: wisp_flare
    sound: sound/blast.ogg
    windup: 0.5
    recovery: 1
    cooldown: 8
    area: {width: 96, height: 120, ahead: 380, aim: true, delay: 0.9, sprite: art/effects/ghost_flare.json}

  - id: nian_swipe
    sound: sound/heavy_swing.ogg
    windup: 0.85
    recovery: 0.25
    strike: {factor: 0.8, reach: 90, height: 130, knockback: 120, sprite: art/effects/claw.json}
    next: nian_swipe_again

  - id: nian_swipe_again
    sound: sound/heavy_swing.ogg
    windup: 0.6
    recovery: 0.2
    strike: {factor: 0.8, reach: 110, height: 130, knockback: 120, sprite: art/effects/claw.json}
    next: nian_bite

  - id: nian_bite
    sound: sound/dash.ogg
    animation: bite
    windup: 0.8
    recovery: 1.4
    buff: winded
    dash: {speed: 500, seconds: 0.2}
    strike: {factor: 1.5, reach: 50, height: 130, knockback: 420, sprite: art/effects/claw.json}

  - id: nian_pounce
    sound: sound/dash.ogg
    animation: charge
    windup: 0.95
    recovery: 1.2
    dash: {speed: 660, seconds: 0.75}
    strike: {factor: 1.2, reach: 16, height: 80, knockback: 440}

  # It marks where it will come down. The delay is as long as its leap.
  - id: nian_spring
    sound: sound/dash.ogg
    animation: spring
    windup: 0.6
    recovery: 0
    area: {factor: 1.2, width: 240, height: 90, ahead: 1200, aim: true, delay: 1, knockback: 420, sprite: art/effects/quake.json}

  - id: nian_land
    sound: sound/blast.ogg
    animation: slam
    windup: 0
    recovery: 1.4
    buff: winded

  - id: nian_roar
    sound: sound/roar.ogg
    animation: roar
    windup: 1.1
    recovery: 0.9
    area: {factor: 0.9, width: 760, height: 56, knockback: 420, sprite: art/effects/shockwave.json}

  # It marks the ground under the hero, who has the delay to be elsewhere.
  - id: dragon_geyser
    sound: sound/spit.ogg
    animation: roar
    windup: 0.7
    recovery: 0.2
    area: {factor: 0.9, width: 130, height: 260, ahead: 1000, aim: true, delay: 0.9, sprite: art/effects/ink_burst.json}

  - id: dragon_bite
    sound: sound/heavy_swing.ogg
    windup: 1
    recovery: 2.2
    strike: {factor: 1.4, reach: 110, height: 150, knockback: 520, sprite: art/effects/claw.json}

  - id: dragon_surge
    sound: sound/dash.ogg
    animation: dive
    windup: 1
    recovery: 0.3
    dash: {speed: 600, seconds: 0.8}
    strike: {reach: 16, height: 50, knockback: 300}

  - id: dragon_spray
    sound: sound/spit.ogg
    animation: spit
    windup: 0.85
    recovery: 0.2
    shoot: {factor: 0.7, count: 3, spread: 0.4, speed: 300, range: 720, size: 28, sprite: art/effects/ink_spit.json}

  # It outlasts a roll and a single jump. Jump twice, or take to a wall or a ledge.
  - id: dragon_flood
    sound: sound/roar.ogg
    animation: flood
    windup: 1.5
    recovery: 2.2
    area: {width: 1100, height: 50, hits: 4, interval: 0.18, knockback: 200, sprite: art/effects/ink_flood.json}

  - id: dragon_drafts
    sound: sound/roar.ogg
    animation: roar
    windup: 1
    recovery: 0.2
    cooldown: 20
    summon: {blot: 2}
