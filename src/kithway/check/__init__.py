"""Finds what is wrong with a game that loads."""
