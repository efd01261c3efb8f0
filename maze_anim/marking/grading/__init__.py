"""Many programs: find, build, run and mark them, and write the gradebook."""
