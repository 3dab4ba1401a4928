"""Compiles and plays scripts in Yarn 3. It works alone, with no game folder and no pygame.

    program = compile_yarn({"mei.yarn": text}, functions={"luck": luck})
    runner = Runner(program)
    runner.start("Start")
    while (step := runner.next()) is not None:
        if isinstance(step, Options):
            runner.choose(0)
        else:
            print(step.text)            # a Line, or a Command

A `Program` never changes, and all that a `Runner` remembers is its `state`, which is plain data.

To read the code, begin with `program`, which lists the few instructions that a script becomes. `compiler`
makes them, and `runner` carries them out. `markup` fills in a line, `saliency` picks from a group, and
`updates` fits a saved state to a script that has been edited.
"""

from kithway.yarn.compiler.compiling import compile_yarn
from kithway.yarn.errors import Fault, YarnError
from kithway.yarn.markup import Span
from kithway.yarn.program import Program
from kithway.yarn.runner import Runner
from kithway.yarn.state import RunnerState
from kithway.yarn.steps import Command, Line, Option, Options

__all__ = [
    "Command",
    "Fault",
    "Line",
    "Option",
    "Options",
    "Program",
    "Runner",
    "RunnerState",
    "Span",
    "YarnError",
    "compile_yarn",
]
