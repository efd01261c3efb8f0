"""What a program's containers, variables and calls were at any time. Time counts moments."""
