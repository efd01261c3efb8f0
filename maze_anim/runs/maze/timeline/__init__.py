"""Records a solver's plain steps, derives the rest, and seeks. Its arrays stay in this folder."""
