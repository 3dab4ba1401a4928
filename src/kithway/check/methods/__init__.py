"""The ways of deciding a goal. None of them guesses: one that does not apply says nothing.

    relaxation   Shows that a goal is out of reach, by pretending that no move spoils another.
    trade        Tightens that, where goods are bought and sold without end but never at a profit.
    induction    Shows that a goal cannot be lost, by building on facts that nothing undoes.
    playout      Plays once, in an order that `tactics` chooses. It shows that a goal can be reached.
                 Followed by a relaxation, it shows that a goal has been lost.
    diagrams     Works on whole sets of states at once. It decides everything about a goal whose `cone` of
                 influence has few counters, however large their values.
    search       Tries every order of the moves in a goal's cone, on the real rules. It decides everything
                 exactly, but only if there are few enough states.

`explorer`, in the folder above, decides which to use when.
"""
