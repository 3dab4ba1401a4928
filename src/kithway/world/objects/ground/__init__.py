"""Objects that bodies stand on, or are stopped or hurt by."""
