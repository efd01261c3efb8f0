"""One output of a student's program: read it, judge it, name its bug, and replay it.

The files follow an output in this order:

1. `stream` turns bytes into lines. `lines`, `tables` and `patterns` find the cells in a line.
2. `output` sorts the lines into kinds, and `printed_walk` decides which kinds are steps.
3. `walks` and `paths` compare those steps with the right ones. `doubts` says if that is sure.
4. `check` gives the verdict. `report` prints it, or else `question` asks the user.

Steps 1 and 2 never see the right walk, since a reader that can see the answer will find it.
"""
