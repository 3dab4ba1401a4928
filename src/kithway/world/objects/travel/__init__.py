"""Objects that the hero arrives at, leaves by or comes back to."""
