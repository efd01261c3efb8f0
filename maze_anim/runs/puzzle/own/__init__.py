"""A puzzle from a teacher's own file: loading it, asking its rules, and reading its board."""
