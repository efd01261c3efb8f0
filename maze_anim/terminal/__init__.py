"""A scene goes to the screen, and keys come back. `view/` draws, and `screens/` answer keys."""
