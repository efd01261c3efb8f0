"""One search, and a file of rules for each puzzle.

The rules are three functions. `choices` returns what could be pushed next, `clash` returns what
rules a choice out, if anything does, and `is_solved` says whether the stack is a solution.

They keep no state and look only at the stack, so the screen can ask them about any step.
"""
