"""Records the steps of a walk, so that any step can be looked up at once.

Other folders ask a `Timeline` for a `Moment`. The arrays behind them stay in this folder.
"""
