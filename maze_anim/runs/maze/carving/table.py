"""Each generator's words, by its name."""

from . import backtracker, division, kruskal, prim, wilson

NARRATIONS = {
    "backtracker": backtracker.NARRATION,
    "prim": prim.NARRATION,
    "kruskal": kruskal.NARRATION,
    "wilson": wilson.NARRATION,
    "division": division.NARRATION,
}
