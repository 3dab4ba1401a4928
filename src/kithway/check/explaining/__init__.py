"""Turns the explorer's answers into findings that a writer can act on.

answers   Makes the finding for a goal, or says which question is still open.
reasons   Says why a goal is out of reach.
shorten   Cuts a long play down to the steps that matter.
"""
