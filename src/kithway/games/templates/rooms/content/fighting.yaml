# The hero, the monsters and the boss. To place a monster, add an EnemySpawn to a map and name it after its id.

roles:
  - id: frog
    name: Frog
    size: [10, 16]        # the box that collides, in pixels
    attributes: {hp: 100, strength: 4, weapon: 4, critical: 0}    # a blow is weapon + 1.5 x strength: 10
    attack: spoon
    items: {dew: 1}
    sprite:
      grid: {image: art/figures/dib.png, cell: [32, 32]}
      strips:
        idle: {row: 1, fps: 4}
        move: {row: 2}
        jump: {row: 3}
        drop: {row: 4}
        windup: {row: 5}
        attack: {row: 6}
        hurt: {row: 7}
        fall: {row: 8, fps: 4}
        dodge: {row: 9}
        climb: {row: 10}
        drink: {row: 11}

# The hero and monsters use skills alike. "windup" is the warning, and "recovery" the time to strike back.
skills:
  - id: spoon
    windup: 0.06
    recovery: 0.22
    up: spoon             # it can be aimed upwards
    sound: sound/swish.ogg
    strike: {reach: 20, knockback: 70, sprite: &swipe {strips: {idle: {image: art/figures/swipe.png, frames: 3, fps: 20}}}}
  - {id: sting, windup: 0.7, recovery: 0.9, strike: {reach: 3, knockback: 50}, dash: {speed: 130, seconds: 0.45}}
  - {id: bash, windup: 0.7, recovery: 0.9, strike: {reach: 16, knockback: 90, sprite: *swipe}}

  # Each of the boss's attacks gives itself away, and has an answer. "animation" picks the rows of his sprite.
  - id: snip              # he lifts his claw: roll through him, or step back
    windup: 0.7
    recovery: 1.1
    strike: {reach: 28, knockback: 130, sprite: *swipe}
  - id: scuttle           # he hides under the plug: jump over him
    animation: scuttle
    windup: 0.9
    recovery: 1.2
    strike: {reach: 2, height: 22, knockback: 130}
    dash: {speed: 190, seconds: 0.9}
  - id: froth             # he foams: jump the bubble
    animation: froth
    windup: 0.8
    recovery: 0.6
    shoot: {speed: 90, range: 280, size: 10, aim: false, knockback: 60, sprite: art/figures/bubble.png}
  - id: splash            # he comes down from a leap: be in the air
    animation: scuttle
    windup: 0.45
    recovery: 1.2
    strike:
      around: true
      reach: 34
      height: 12
      knockback: 130
      sprite: {strips: {idle: {image: art/figures/splash.png, frames: 3}}}

monsters:
  - id: louse
    name: Woodlouse
    behaviour: patrol     # it walks to and fro, and hurts to touch
    size: [14, 10]
    hp: 18
    walk_speed: 22
    experience: 0         # with none anywhere, the game has no hero levels
    drops: {beads: 2}
    sprite:
      grid: {image: art/figures/louse.png, cell: [24, 24]}
      strips: &bug {idle: {row: 1, fps: 6}, windup: {row: 2}, attack: {row: 3}, fall: {row: 4}}
  - id: flea
    name: Flea
    behaviour: hopping
    size: [10, 10]
    hp: 18
    walk_speed: 50
    hop_height: 30
    sight: 100
    experience: 0
    drops: {beads: 2}
    sprite: {grid: {image: art/figures/flea.png, cell: [24, 24]}, strips: *bug}
  - id: gnat
    name: Gnat
    behaviour: flying
    size: [11, 10]
    hp: 9
    walk_speed: 36
    sight: 80
    skills: [sting]
    experience: 0
    drops: {beads: 3}
    sprite: {grid: {image: art/figures/gnat.png, cell: [24, 24]}, strips: *bug}
  - id: beetle
    name: Bottle-cap beetle
    size: [14, 14]
    hp: 36
    walk_speed: 26
    sight: 90
    guard: true           # blows from the front are turned, except while it recovers
    skills: [bash]
    experience: 0
    drops: {beads: 8}
    sprite: {grid: {image: art/figures/beetle.png, cell: [24, 24]}, strips: {<<: *bug, guard: {row: 1, fps: 2}}}

  - id: crab
    name: Mr Pinch
    size: [30, 28]
    hp: 300
    strength: 14
    walk_speed: 50
    sight: 400
    guard: true
    experience: 0
    # He repeats these steps, so a player can learn them. Below half his HP there is a new order to learn.
    pattern: [{approach: 14}, snip, {retreat: 90, speed: 90}, froth, scuttle]
    boss:
      break_at: 120
      phases:
        - below: 0.5
          pattern: [{leap: 70}, splash, {approach: 14, speed: 80}, snip, {retreat: 90, speed: 110}, [froth, scuttle]]
    sprite:
      grid: {image: art/figures/pinch.png, cell: [72, 48]}
      strips:
        idle: {row: 1, fps: 2}
        guard: {row: 1, fps: 2}     # without this, a plain shield is drawn on him
        move: {row: 2}
        windup: {row: 3}
        attack: {row: 4}
        scuttle_windup: {row: 5}
        scuttle: {row: 6}
        froth_windup: {row: 7}
        froth: {row: 1}
        stunned: {row: 8, fps: 4}
        fall: {row: 8}
