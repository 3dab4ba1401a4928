# Laid over game.yaml in the development profile: small talk never runs out, so you can raise affinity at will.
relationship:
  event_cooldown_hours: 0
