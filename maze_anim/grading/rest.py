"""What an output goes on to say after its first wrong step. No walk can decide that any more."""

from itertools import islice

from ..moves import Cell, moved
from ..steps import POP
from .output import Output
from .readings import Convert, Reading, Use

MOST_CELLS = 10_000


def printed_cells(output: Output, reading: Reading, convert: Convert) -> list[Cell]:
    """From the wrong step on, by the roles that were right until then."""
    if not reading.claim:
        return []
    trail, uses, wrong = reading.course.trail(), dict(reading.uses), reading.line
    if not (wrong and output.is_all_kept):
        return [reading.claim.cell]
    cells: list[Cell] = []
    for line in output.kept[reading.moved_at :]:
        use = uses.get(line.shape)
        if not use and line.shape.first > reading.moved_at and line.form.cells == 1:
            # A new shape that goes back the way it came is the first pop.
            claim = convert(line.claims(role := next(iter(line.form.roles)))[0])
            if [claim.cell] == trail[-2:-1] or (claim.action is POP and claim.cell == trail[-1]):
                use = uses[line.shape] = Use((role,), POP if claim.cell == trail[-1] else None)
        claims = line.claims(use.roles[0]) if use else []
        for claim in islice(claims, reading.claims_read if line is wrong else 0, None):
            cell = moved(trail[-1], claim.cell) if claim.is_move else convert(claim).cell
            if use and use.left is POP and cell == trail[-1]:
                cell = trail[-2:][0]
            elif use and use.left and cell == trail[-1]:
                continue
            cells.append(cell)
            trail[-2:] = [cell] if [cell] == trail[-2:-1] else [*trail[-2:], cell]
        if len(cells) > MOST_CELLS:
            break
    return cells[:MOST_CELLS]
