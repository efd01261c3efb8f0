"""How fast steps are shown, unless the user says otherwise."""

USUAL_DELAY = 0.5  # seconds from one step to the next
