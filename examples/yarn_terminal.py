"""A Yarn script in a terminal, with nothing else of Kithway.

python examples/yarn_terminal.py
"""

import time

from kithway.yarn import Command, Line, Runner, compile_yarn

SCRIPT = """
title: Start
---
<<declare $coins = 7>>
Ferryman: The crossing is {fare($coins)} coins.
<<jump Haggle>>
===

title: Haggle
---
-> Pay him. <<if $coins >= fare($coins)>>
    <<set $coins -= fare($coins)>>
    <<play_sound oars>>
    You cross, with [plural value={$coins} one="% coin" other="% coins"/] left.
-> Throw dice for it. <<once>>
    <<if dice(6) > 3>>
        Ferryman: Luck of the young. Get in.
    <<else>>
        => Ferryman: Mine, I think.
        => Ferryman: The river gives, and the river takes.
        <<set $coins -= 4>>
        <<jump Haggle>>
    <<endif>>
-> Swim.
    Ferryman: Mind the eels.
===
"""


def fare(coins: int) -> int:
    """The annotations are its types in the script."""
    return 5 if coins > 3 else 2


runner = Runner(compile_yarn({"ferry.yarn": SCRIPT}, functions={"fare": fare}), seed=time.time_ns())
runner.start("Start")
while (step := runner.next()) is not None:
    if isinstance(step, Line):
        print(step.text)
    elif isinstance(step, Command):
        print(f"({step.text})")
    else:
        answers = {str(index + 1): index for index, option in enumerate(step.options) if option.open}
        for number, index in answers.items():
            print(f"  {number}. {step.options[index].text}")
        if (answer := input("> ").strip()) in answers:
            runner.choose(answers[answer])
print("Coins:", runner.variables["$coins"])
