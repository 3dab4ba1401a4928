"""Turns the explorer's answers into findings that a writer can act on.

answers     Makes the findings, and lists the questions that are still open. Start reading here.
obstacles   What blocks each fact and move that is out of reach.
reasons     Follows those obstacles down, and says why a goal is out of reach.
causes      Works out which findings only follow from another.
doubts      Says why a question is still open.
shorten     Cuts a long play down to the steps that matter.
words       Names moves and facts.
"""
