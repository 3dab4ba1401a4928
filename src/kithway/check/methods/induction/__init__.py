"""Proves that a fact cannot be lost, without listing the states of the game.

A fact is *lasting* if nothing can make it false again, like a flag that is never cleared. It is *sure* if,
whatever a player has done so far, they can still make it true. The proofs rest on one idea: a sure, lasting
fact can be earned first and then counted on. So if all that a move needs is sure, what it gives is sure too.

Take a story in which "wedding" needs Friend, Friend needs 100 affinity, and a daily chat gives 5. The chat
needs nothing and can be repeated, so 100 affinity can always be had. That makes Friend sure, and then the
wedding. The cost of this grows with the size of the story, and not with the number of orders of play.

    prover        Keeps the sure facts, and decides which to try next.
    assumptions   What may be taken for granted about the plays that a proof must cover.
    rules         The arguments by which one fact is proved.
    worst_case    One of them: even the worst choices add up to enough.
    decay         The arithmetic of raising an affinity faster than it fades.
    branches      Proves one route at a time, in a story whose routes shut each other out.
"""
