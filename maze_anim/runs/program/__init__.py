"""Records a plain Python program, and makes a `Run` of it."""
