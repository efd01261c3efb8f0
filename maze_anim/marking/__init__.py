"""Students' work. `checking/` judges one output, and `grading/` runs a class."""
