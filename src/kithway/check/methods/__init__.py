"""The ways of deciding a goal. None of them guesses: one that does not apply says nothing.

    relaxation   Shows that a goal is out of reach, by pretending that no move spoils another.
    induction    Shows that a goal cannot be lost, by building on facts that nothing undoes.
    playout      Plays once, in an order that `tactics` chooses. It shows that a goal can be reached.
                 Followed by a relaxation, it shows that a goal has been lost.
    search       Tries every order of the moves in a goal's `cone` of influence. It decides everything
                 exactly, but only if there are few enough states.

`explorer`, in the folder above, decides which to use when.
"""
