# Laid over game.yaml in the production profile, which players get: small talk returns after one outing.
relationship:
  event_cooldown_hours: 4
