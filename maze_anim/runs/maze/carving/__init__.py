"""The words of each generator, in a file of its name. `carving` holds what they share."""
