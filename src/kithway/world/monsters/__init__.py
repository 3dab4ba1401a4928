"""Monsters: how they come (`arrivals`, `spawns`), what all do (`life`), and what sets kinds apart.

A kind has a behaviour (`behaviours`), which is written with the `moves`. While it sees the hero, a kind with
a pattern follows that instead (`patterns`). `tactics` holds what authors write for patterns and guards.
`breeds` has `@behaviour`, by which an author adds their own.
"""
