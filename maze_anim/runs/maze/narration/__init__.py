"""The words of each solver, in a file of its name. `stack` and `waiting` hold what they share.

A frame looks one step ahead. A narration reads the next step from the timeline, and gives the
reasons for it. It decides nothing itself, so it cannot disagree with the solver.
"""
