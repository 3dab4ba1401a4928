"""A game as the checker sees it: counters, and moves that test and change them.

A `Move` is one thing that a player can do, such as making a choice or emptying a chest. Its guard is a
formula that says when it is open, and its shifts say what it does to each counter.

    counters          The counters that the checker adds to the story's own, such as "this chest is empty".
    formulas          Helpers for reading a guard.
    lowering          Turns the formulas and changes of `kithway.logic` into guards and shifts.
    moves             `Move` and `Shift`.
    talks, levels     List the moves that conversations offer, and those that maps offer.
    fights            The moves that monsters offer. `defeats` tells whether their timing matters.
    quests_and_shops  The moves of those two.
    conversations     How the choices of follow-ups lead to one another.
    precedence        The events that must be played before others.
    story_model       All the moves of a game, indexed.
    blind_spots       What a game does that no move describes.
    position          A point in a play. It makes moves on the real `Story`, which `copying` can copy quickly.
    steps             The steps of a route, as the report and the bot receive them.

To teach the checker a new thing that a player can do, yield a move for it from `talks` or `levels`, made
by `Lowering.move`. No method needs to change.
"""
