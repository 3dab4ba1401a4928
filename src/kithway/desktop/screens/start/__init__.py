"""What a player meets before play: the main menu, roles, slots, settings and the loading bar."""
