"""Decides a goal with binary decision diagrams, which hold huge sets of states in little space.

A search looks at one state at a time, so a purse of 9,999 coins and a few wares defeat it. A diagram holds a
whole set, such as "every state with the ticket or with 40 coins", and one operation finds all the states
from which a move leads into that set. Repeating this finds every state from which the goal can be reached.
If some play reaches a state outside that set, the goal can be lost.

    system        A cone of influence as a small machine: registers, and operations that test and change them.
    translation   What the two ways of building that machine share.
    clockless     Builds it with no clock. This is exact unless waiting costs something.
    timed         Builds it with a clock, for when the clockless one leaves the question open.
    renewable     Finds the counters that can be refilled at will, and so need no register.
    ordering      Chooses the order of the bits, on which the size of a diagram depends.
    encoding      Turns registers into bits, and operations into operations on diagrams.
    closure       Applies the operations until a set stops growing.
    decision      Puts these together to answer the two questions about a goal.
    replaying     Turns a way into a set of states into real play.
    solver        Chooses which machines to try for a goal. Start reading here.

Where a machine cannot be exact, it has two bounds. Its *possible* operations include all that a player can
do, and its *certain* operations include nothing else. A proof needs a certain way to the goal from every
state that is possibly reached. A loss needs a real play to a state from which there is no possible way.
"""
