"""From cells to walls and ends. The board's own shape outranks the table of symbols."""
