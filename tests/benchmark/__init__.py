"""`python -m tests.benchmark`: whole processes, timed side by side. Not part of the test run."""
