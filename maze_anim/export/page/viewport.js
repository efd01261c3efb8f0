// Decides how large the cells are, and which of them are in view.
//
// A board never loses its values. If they would be too small to read, the view is a window on it.

const ZOOMED_CELLS = 11; // across and down
const FEWEST_ROWS = 9; // the board's box has room for so many, which is a whole Sudoku
const SMALLEST_MAZE_CELL = 16; // pixels, for those rows

const RIM = recording.hasWalls ? 22 : 3; // a maze's has room for a cross that is off the board
const HAS_AXES = !recording.cellWidth; // a row of items has none
const AXIS_ROOM = HAS_AXES ? 62 : 0;
const AXIS_PIXELS = HAS_AXES ? 26 : 0; // the least room for the numbers, however small a cell is
const EDGE_PIXELS = 10; // round the board, for an enlarged goal, or an arrow to what is hidden

// Returns the pixels in one of the board's units, below which some value could not be read.
function smallestScale() {
  if (!VALUES.labels.size) {
    return 0;
  }
  const sizes = [...Array.from(VALUES.labels, labelSize), ...Array.from(VALUES.counts, countSize)];
  const smallest = sizes.reduce((one, other) => Math.min(one, other));
  return MIN_TEXT_PIXELS / smallest;
}

const SMALLEST_SCALE = smallestScale();

// Asks the page for the height that the board needs. The page scrolls if it has less.
function claimBoardHeight() {
  const scale = SMALLEST_SCALE || SMALLEST_MAZE_CELL / CELL_HEIGHT;
  const height = Math.min(recording.rows, FEWEST_ROWS) * CELL_HEIGHT + 2 * RIM + AXIS_ROOM;
  const pixels = Math.ceil(height * scale) + AXIS_PIXELS + EDGE_PIXELS;
  find("#stage").style.minHeight = `${pixels}px`;
}

// Gives the board the size of its box, and returns that. The size is set in pixels, so that the
// board is not laid out again each time that the page tries a wording below it.
function sizeBoard() {
  const { width, height } = find("#stage").getBoundingClientRect();
  find("#board").style.width = `${width}px`;
  find("#board").style.height = `${height}px`;
  return { width, height };
}

// Returns the most cells of this size that can be read in so many pixels.
function cellsThatFit(pixels, cellSize) {
  if (!SMALLEST_SCALE) {
    return Infinity;
  }
  const forAxis = Math.max(AXIS_PIXELS, AXIS_ROOM * SMALLEST_SCALE);
  const units = (pixels - forAxis - EDGE_PIXELS) / SMALLEST_SCALE - 2 * RIM;
  return Math.max(1, Math.floor(units / cellSize));
}

// Returns the first of the rows (or columns) to show, with the focus near their middle.
function firstShown(focus, shown, total) {
  const centred = focus - Math.floor(shown / 2);
  return Math.max(0, Math.min(centred, total - shown));
}

// Returns the rows and columns to draw, and the rectangle that they fill with their rim.
function viewOf(isZoomed, box) {
  const most = isZoomed ? ZOOMED_CELLS : Infinity;
  let rows = Math.min(recording.rows, most, cellsThatFit(box.height, CELL_HEIGHT));
  let cols = Math.min(recording.cols, most, cellsThatFit(box.width, CELL_WIDTH));
  if (SMALLEST_SCALE && rows * cols > MOST_CELLS_WITH_TEXT) {
    rows = Math.min(rows, Math.floor(Math.sqrt(MOST_CELLS_WITH_TEXT)));
    cols = Math.min(cols, Math.floor(MOST_CELLS_WITH_TEXT / rows));
  }
  const top = firstShown(tape.focus.row, rows, recording.rows);
  const left = firstShown(tape.focus.col, cols, recording.cols);
  const rectangle = {
    x: left * CELL_WIDTH - CELL_WIDTH / 2 - RIM,
    y: top * CELL_HEIGHT - HALF_CELL - RIM,
    width: cols * CELL_WIDTH + 2 * RIM,
    height: rows * CELL_HEIGHT + 2 * RIM,
  };
  return { top, left, rows, cols, rectangle };
}

// Returns the largest scale at which this length and its axis fit in so many pixels.
function scaleToFit(pixels, length) {
  const room = pixels - EDGE_PIXELS;
  return Math.min(room / (length + AXIS_ROOM), (room - AXIS_PIXELS) / length);
}

// Makes this rectangle and its axes fill the box. Returns the pixels in one of its units.
function fitBoard({ x, y, width, height }, box) {
  const fitting = Math.min(scaleToFit(box.width, width), scaleToFit(box.height, height));
  const scale = fitting > 0 ? fitting : 1; // a box that is hidden has no room at all
  const edge = EDGE_PIXELS / scale;
  const before = HAS_AXES ? Math.max(AXIS_ROOM, AXIS_PIXELS / scale) : edge / 2;
  const margins = HAS_AXES ? before + edge : edge;
  const viewBox = [x - before, y - before, width + margins, height + margins];
  const board = find("#board");
  if (board.getAttribute("viewBox") !== String(viewBox)) {
    board.setAttribute("viewBox", viewBox); // which lays out every cell's text again
  }
  return scale;
}

// Returns the numbers of the rows and the columns: all of them, or every few if they would touch.
// Those of the focus are bold.
function axisShapes(view, scale) {
  if (!HAS_AXES) {
    return [];
  }
  const size = Math.max(32, MIN_TEXT_PIXELS / scale);
  const digits = String(Math.max(recording.rows, recording.cols) - 1).length;
  const needed = size * Math.max(AXIS_LINE_HEIGHT, DIGIT_WIDTH * (digits + 1));
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * CELL_HEIGHT >= needed) ?? 100;
  const distance = Math.max(AXIS_ROOM, AXIS_PIXELS / scale) / 2;

  const shapes = [];
  for (let row = view.top; row < view.top + view.rows; row++) {
    if (row % every === 0) {
      const className = row === tape.focus.row ? "axis here" : "axis";
      shapes.push(svgText(view.rectangle.x - distance, row * CELL_HEIGHT, size, className, row));
    }
  }
  for (let col = view.left; col < view.left + view.cols; col++) {
    if (col % every === 0) {
      const className = col === tape.focus.col ? "axis here" : "axis";
      shapes.push(svgText(col * CELL_WIDTH, view.rectangle.y - distance, size, className, col));
    }
  }
  return shapes;
}

// Returns an arrow on each side where the board goes on beyond the view.
function moreShapes(view, scale) {
  const { x, y, width, height } = view.rectangle;
  const middleX = x + width / 2;
  const middleY = y + height / 2;
  const sides = [
    { isCut: view.left + view.cols < recording.cols, at: [x + width, middleY], degrees: 0 },
    { isCut: view.top + view.rows < recording.rows, at: [middleX, y + height], degrees: 90 },
    { isCut: view.left > 0, at: [x, middleY], degrees: 180 },
    { isCut: view.top > 0, at: [middleX, y], degrees: 270 },
  ];
  return sides
    .filter((side) => side.isCut)
    .map(({ at, degrees }) => {
      const transform = `translate(${at}) rotate(${degrees}) scale(${1 / scale})`;
      return svgPath("M-3 -11L6 0L-3 11z", "more", { transform });
    });
}
