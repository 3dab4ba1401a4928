"""Objects through which the hero takes part in the story."""
