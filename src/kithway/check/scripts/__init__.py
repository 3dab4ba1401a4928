"""The checker's reading of Yarn scripts.

The rest of the checker knows nothing of Yarn. Before it starts, each script is rewritten as what it already
understands: a chain of follow-ups, whose choices have conditions and effects. An option becomes a choice. So
does each side of an `<<if>>`, with opposite conditions, and each outcome of a die, with none. Nothing else
can be done while a follow-up is pending, so the chain means just what the script does.

`readings` says what the scripts' variables and expressions are in terms of counters, `dice` lists the
outcomes of their dice, and `effects` says what their commands do. `idling` finds the stretches that only
talk, which can be passed over. `unrolling` follows the instructions to make a graph, and `rewriting` makes a
game of it. `exploring` runs the checker on that, and words its findings for the script.
"""
