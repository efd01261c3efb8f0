"""Counts the solutions of N queens with python-constraint."""

import sys
from itertools import combinations

from constraint import Problem

rows, problem = range(int(sys.argv[1])), Problem()
problem.addVariables(rows, rows)
for one, other in combinations(rows, 2):
    problem.addConstraint(lambda a, b, gap=other - one: abs(a - b) not in (0, gap), (one, other))
print(len(problem.getSolutions()))
