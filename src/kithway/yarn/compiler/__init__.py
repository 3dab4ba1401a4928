"""From text to a `Program`, with every fault found in one pass.

`files` cuts a file into nodes, `statements` reads each line of a node, and `bodies` arranges the lines into
instructions. `declarations` works out the types, and `compiling` joins it all and checks it as a whole.
"""
