# The hero and the monsters. To place monsters, add an EnemySpawn object to a map, named after their kind.

roles:
  - id: courier
    name: Courier
    description: Neither dust nor dark nor lack of air.
    size: [12, 20]        # the box that collides, in pixels
    portrait: art/pip_face.png
    sprite:
      # Square frames side by side, facing right. Where an animation is missing, a near one is used.
      strips:
        idle: {image: art/pip_idle.png, fps: 2}
        move: art/pip_move.png
        jump: art/pip_jump.png
        attack: art/pip_attack.png
        fall: art/pip_fall.png
    attributes: {hp: 100, strength: 6}
    attack: swing
    skills: [zap]

skills:
  - id: swing
    name: Postbag swing
    strike: {reach: 24, knockback: 80, sprite: {strips: {idle: {image: art/swing.png, fps: 20}}}}
  - id: zap
    name: Zap
    description: A spark from the aerial.
    icon: art/zap.png
    cost: 10
    cooldown: 1
    shoot: {factor: 1.5, speed: 260, range: 200, size: 10, knockback: 60, sprite: art/zap.png}
  - id: nip
    windup: 0.6           # seconds of warning
    recovery: 0.5
    strike: {reach: 14, knockback: 80}

monsters:
  - id: mite
    name: Rust mite
    behaviour: melee      # or ranged, flying, charging, patrol, hopping, still
    size: [16, 12]
    hp: 36
    strength: 5
    walk_speed: 45
    sight: 130
    skills: [nip]
    experience: 35
    drops: {cocoa: 0.3}   # the chance of each item
    sprite:
      strips:
        idle: {image: art/mite_move.png, fps: 2}
        move: art/mite_move.png
        windup: art/mite_windup.png
        attack: art/mite_attack.png
        fall: art/mite_fall.png
