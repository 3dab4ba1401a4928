"""The one form of every rule: tests and changes of counters.

All that a story remembers is a whole number with a name, a `StoryCounter`. A flag is a counter that is 0 or
1. So is a milestone. An item held, an affinity and an author's variable are counters with wider ranges.

An author writes conditions and effects with keys. Each key is translated once, here:

    {held_items: {tea: 2}}      Fact(StoryCounter("item", "tea"), least=2)
    {spend: {coins: 150}}       CounterChange(StoryCounter("variable", "coins"), "spend", 150)

The game, the checker, the server and the wording read only the right-hand side, so they cannot disagree
about what a key means, and a new key needs no change in any of them.

`counters` lists the kinds of counter. `formulas` are tests of them, and `conditions` translates keys into
formulas. `when` reads the key that holds an expression, and `lowering` makes a formula of it. `locks` says
why a formula fails. `effects` translates keys into changes.
"""
