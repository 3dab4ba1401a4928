"""The upper bound: everywhere that the hero might get to. What it leaves out is really out of reach.

Nothing here is tried on the physics. It is worked out from the game's numbers, and every doubt is settled
in the hero's favour.

- `powers` finds the most that a hero can ever have: the top speed, dash skills, knockback and bounces.
- `arcs` turns that into a curve: how high the feet can be, once they have come so far from a take-off.
- `airspace` cuts a map's open air into cells. `floors` finds every place in them to stand, and `perches`
  all else that can be jumped from, such as a ladder. `targets` finds from where each object can be used.
- `launches` are the take-offs. Where there are too many, one that can do more stands for them all.
- `flights` spreads through the cells from a take-off, keeping under the curve, and notes what it meets
  and which gates it went through.

When the hero gains a way of moving, it must be added here. `tests/ground/test_random_play.py` plays at
random, and fails if the hero gets anywhere that was ruled out.
"""
