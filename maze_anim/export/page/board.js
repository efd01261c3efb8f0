// Draws the board at the tape's step, and its legend.
//
// Lengths are in the board's own units, in which a cell is 100 high. The middle of the top left
// cell is at (0, 0).

const CELL_HEIGHT = 100;
const HALF_CELL = CELL_HEIGHT / 2;
const COLUMNS_IN_A_SQUARE = 6; // of a terminal; an item that needs more gets a wider cell
const CELL_WIDTH = CELL_HEIGHT * Math.max(1, lesson.cellWidth / COLUMNS_IN_A_SQUARE);
const ZOOMED_CELLS = 11; // across and down

const WALKER_RADIUS = 27;
const WALKER_RADIUS_ON_GOAL = 14; // so that the flag shows behind it
const SMALLEST_WALKER_PIXELS = 6; // so that it can be found on a large board
const TILE_ROUNDING = 12; // the stroke that rounds the corners of a maze's cell
const TILE_INSET = 8.5; // leaves room for that stroke, and a gap between two cells
const BORDER_STROKES = [
  { weight: 1, width: 1.5 },
  { weight: 2, width: 6 },
];

// Text is never drawn too small to read. `minText` is that limit in the board's units, so it is
// larger on a larger board. Text that would not fit at that size is left out.
const MIN_TEXT_PIXELS = 12.5;
const TOO_MANY_CELLS_FOR_TEXT = 1500;
const ROOM_FOR_TEXT = 80; // in one cell
const ROOM_FOR_TWO_DIGITS = 60; // the text size at which they still fit beside a cell
const LARGEST_LABEL = 54;
const SMALLEST_COUNT = 24;
const DIGIT_WIDTH = 0.6; // as a part of the text's size

// ---- Cells. Each has a row, a col, a look, and the sight that is on it, if there is one. ----

// A sight with one of these pointers colours its cell.
const SIGHT_COLOURS = { push: "push", pop: "pop", clash: "clash", wrong: "clash" };

function moveToCell({ row, col }) {
  return `translate(${col * CELL_WIDTH} ${row * CELL_HEIGHT})`;
}

function middleOf({ row, col }) {
  return { x: col * CELL_WIDTH, y: row * CELL_HEIGHT };
}

// Returns the piece, digit or item in a cell. A sight may show the one that is about to come.
function labelOf(cell) {
  return cell.sight?.label || cell.look.label;
}

// Says whether the walker is drawn here as a dot. A puzzle's has a label in its place.
function hasWalkerDot(look) {
  return look.role === "walker" && !look.label;
}

function hasGoal(look) {
  return look.sign.includes("$");
}

// Returns the role that gives a cell its colours.
function colourOf(cell) {
  const sightColour = SIGHT_COLOURS[cell.sight?.pointer];
  if (sightColour) {
    return sightColour;
  }
  if (cell.look.role === "walker" && !labelOf(cell)) {
    return "trail"; // the dot is drawn on top of it
  }
  return cell.look.role;
}

// One shape for each colour, and not one for each cell, keeps a large board quick.
function addOutline(outlines, key, outline) {
  outlines.set(key, (outlines.get(key) ?? "") + outline);
}

// Returns the coloured squares. A wall needs none, because the background is wall.
function tileShapes(cells, minText) {
  const isRounded = lesson.hasWalls && minText < ROOM_FOR_TEXT;
  const inset = isRounded ? TILE_INSET : 0;
  const stroke = { "stroke-width": isRounded ? TILE_ROUNDING : 0 };
  const width = CELL_WIDTH - 2 * inset;
  const height = CELL_HEIGHT - 2 * inset;

  const outlines = new Map();
  for (const cell of cells) {
    const colour = colourOf(cell);
    if (colour !== "wall") {
      const { x, y } = middleOf(cell);
      const square = `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`;
      addOutline(outlines, colour, square);
    }
  }
  return Array.from(outlines, ([colour, outline]) => svgPath(outline, `tile ${colour}`, stroke));
}

// Returns the thin and the heavy lines between cells, as in a Sudoku.
function borderShapes(cells) {
  const outlines = new Map();
  for (const cell of cells) {
    const borders = cell.look.borders;
    if (borders) {
      const { x, y } = middleOf(cell);
      const fromCorner = `M${x + CELL_WIDTH / 2} ${y + HALF_CELL}`;
      addOutline(outlines, borders.right, `${fromCorner}v${-CELL_HEIGHT}`);
      addOutline(outlines, borders.below, `${fromCorner}h${-CELL_WIDTH}`);
    }
  }
  return BORDER_STROKES.map(({ weight, width }) =>
    svgPath(outlines.get(weight) ?? "", "rule", { "stroke-width": width }),
  );
}

// Returns the line that joins the cells of the trail, or of the path.
function lineShapes(cells) {
  const outlines = new Map();
  for (const cell of cells) {
    const { row, col, look } = cell;
    const isOnPath = look.role === "path" || (look.role === "walker" && hasGoal(look));
    const kind = isOnPath ? "path" : "";
    for (const { down, across } of look.links) {
      // Two cells each draw half of their link. The start and the goals draw none of it.
      const leadsToAnEnd = lesson.ends.includes(`${row + down},${col + across}`);
      const length = leadsToAnEnd ? CELL_HEIGHT : HALF_CELL;
      const { x, y } = middleOf(cell);
      addOutline(outlines, kind, `M${x} ${y}l${across * length} ${down * length}`);
    }
  }
  return Array.from(outlines, ([kind, outline]) => svgPath(outline, `line ${kind}`));
}

// Returns a disc that grows with the text, with an S on it if that fits.
function startShape(cell, minText) {
  const radius = Math.min(46, Math.max(WALKER_RADIUS, 0.7 * minText));
  const disc = svg("circle", { r: radius, class: "origin" });
  const shape = svg("g", { transform: moveToCell(cell) }, disc);
  if (minText < ROOM_FOR_TEXT) {
    shape.append(svgText(0, 1, Math.max(36, minText), "start sign", "S"));
  }
  return shape;
}

function goalShape(cell) {
  return svg("g", { transform: moveToCell(cell) }, svgPath("M-16 30V-28L28 -12L-16 4", "flag"));
}

// Returns the text in the middle of a cell, or null if it would be too small to read.
function textShape(cell, text, minText) {
  const characters = Array.from(text).length;
  const size = Math.min(LARGEST_LABEL, (1.35 * CELL_WIDTH) / characters);
  if (!text.trim() || size < minText) {
    return null;
  }
  const { x, y } = middleOf(cell);
  return svgText(x, y, size, colourOf(cell), text);
}

// Returns what stands in the middle of a cell, or null.
function signShape(cell, minText) {
  const look = cell.look;
  if (labelOf(cell)) {
    return textShape(cell, labelOf(cell), minText);
  }
  if (hasGoal(look)) {
    return goalShape(cell);
  }
  if (look.sign === "S") {
    return startShape(cell, minText);
  }
  if (look.role === "walker" || !look.sign) {
    return null;
  }
  return textShape(cell, look.sign, minText);
}

// Returns the number in the bottom right corner of a cell, or null if none fits there.
function countShape(cell, minText) {
  const number = cell.look.number;
  if (number === null) {
    return null;
  }
  const size = Math.max(SMALLEST_COUNT, minText);
  const width = DIGIT_WIDTH * size * String(number).length;
  if (size >= HALF_CELL || width >= ROOM_FOR_TEXT) {
    return null;
  }
  const { x, y } = middleOf(cell);
  const right = x + CELL_WIDTH / 2 - 9;
  const bottom = y + HALF_CELL - 7;
  return svgText(right - width / 2, bottom - size / 2, size, `count ${colourOf(cell)}`, number);
}

// Returns all the shapes of these cells, from the back to the front.
function cellShapes(cells, minText) {
  const shapes = [...tileShapes(cells, minText), ...borderShapes(cells), ...lineShapes(cells)];
  for (const cell of cells) {
    const sign = signShape(cell, minText);
    if (sign) {
      shapes.push(sign);
    }
    const count = countShape(cell, minText);
    if (count) {
      shapes.push(count);
    }
  }
  return shapes;
}

// ---- Sights: the marks on the cells that the next step looks at ----

// Each points to the right, from the walker's cell into this one.
const ARROWS = {
  push: "M-66 0H8m-22 -22l22 22l-22 22",
  wrong: "M-66 0H8m-22 -22l22 22l-22 22",
  pop: "M-58 -20l20 20l-20 20M-28 -20l20 20l-20 20",
};
const RAY_GAP = 34; // a line of attack stops this short of the piece
const FRAME_INSET = 8;

function arrowShape({ pointer, way }) {
  const degrees = (Math.atan2(way.down, way.across) * 180) / Math.PI;
  return svgPath(ARROWS[pointer], `arrow ${pointer}`, { transform: `rotate(${degrees})` });
}

function crossAt(x, y) {
  const disc = svg("circle", { r: 17, class: "badge" });
  const cross = svgPath("M-7 -7l14 14m0 -14l-14 14");
  return svg("g", { transform: `translate(${x} ${y})` }, disc, cross);
}

// Returns a cross on the side that faces the walker, or else where it covers no label.
function crossShape({ way, label }) {
  if (way) {
    return crossAt(-HALF_CELL * way.across, -HALF_CELL * way.down);
  }
  if (label) {
    return crossAt(CELL_WIDTH / 2 - 20, -30);
  }
  return crossAt(0, 0);
}

// Returns a frame round a cell. It is dashed for a push, whose piece is not there yet.
function frameShape({ pointer }) {
  const x = CELL_WIDTH / 2 - FRAME_INSET;
  const y = HALF_CELL - FRAME_INSET;
  return svgPath(`M${-x} ${-y}H${x}V${y}H${-x}z`, `arrow ${pointer}`, {
    style: "stroke-width: 6",
    "stroke-dasharray": pointer === "push" ? "14 12" : "none",
  });
}

// Returns the line of attack, from this cell to the piece that attacks it.
function rayShape({ down, across }) {
  const x2 = across * CELL_HEIGHT - RAY_GAP * Math.sign(across);
  const y2 = down * CELL_HEIGHT - RAY_GAP * Math.sign(down);
  return svg("line", { x2, y2, class: "ray" });
}

function sightShape(sight) {
  const shape = svg("g", { class: `sight ${sight.pointer}`, transform: moveToCell(sight) });
  if (sight.source) {
    shape.append(rayShape(sight.source));
  }
  if (sight.pointer === "cross") {
    shape.append(crossShape(sight));
  } else if (sight.way && ARROWS[sight.pointer]) {
    shape.append(arrowShape(sight));
  } else if (sight.pointer === "added") {
    shape.append(svgPath("M-38 -28h20m-10 -10v20", "rule", { "stroke-width": 5 })); // a plus
  } else if (sight.pointer !== "clash") {
    shape.append(frameShape(sight)); // a clash has only its colour
  }
  return shape;
}

// ---- The whole board ----

const RIM = lesson.hasWalls ? 22 : 3; // a maze's has room for a cross that is off the board
const HAS_AXES = !lesson.cellWidth; // a row of items has none
const AXIS_ROOM = HAS_AXES ? 62 : 0;

// Returns the first of the rows (or columns) to show, with the focus near their middle.
function firstShown(focus, shown, total) {
  const centred = focus - Math.floor(shown / 2);
  return Math.max(0, Math.min(centred, total - shown));
}

// Returns the rows and columns to draw, and the rectangle that they fill with their rim.
function viewOf(isZoomed) {
  const most = isZoomed ? ZOOMED_CELLS : Infinity;
  const rows = Math.min(lesson.rows, most);
  const cols = Math.min(lesson.cols, most);
  const top = firstShown(tape.focus.row, rows, lesson.rows);
  const left = firstShown(tape.focus.col, cols, lesson.cols);
  const rectangle = {
    x: left * CELL_WIDTH - CELL_WIDTH / 2 - RIM,
    y: top * CELL_HEIGHT - HALF_CELL - RIM,
    width: cols * CELL_WIDTH + 2 * RIM,
    height: rows * CELL_HEIGHT + 2 * RIM,
  };
  return { top, left, rows, cols, rectangle };
}

// Makes this rectangle and its axes fill the board. Returns the pixels in one of its units.
function fitBoard({ x, y, width, height }) {
  const board = find("#board");
  const fullWidth = width + AXIS_ROOM;
  const fullHeight = height + AXIS_ROOM;
  board.setAttribute("viewBox", [x - AXIS_ROOM, y - AXIS_ROOM, fullWidth, fullHeight]);
  const pixels = board.getBoundingClientRect();
  return Math.min(pixels.width / fullWidth, pixels.height / fullHeight);
}

function cellsIn(view, sights) {
  const sightAt = new Map(sights.map((sight) => [`${sight.row},${sight.col}`, sight]));
  const cells = [];
  for (let row = view.top; row < view.top + view.rows; row++) {
    for (let col = view.left; col < view.left + view.cols; col++) {
      cells.push({ row, col, look: tape.look(row, col), sight: sightAt.get(`${row},${col}`) });
    }
  }
  return cells;
}

// Returns the numbers of the rows and the columns, if they fit. Those of the focus are bold.
function axisShapes(view, minText) {
  const hasTwoDigits = Math.max(lesson.rows, lesson.cols) > 10;
  const room = hasTwoDigits ? ROOM_FOR_TWO_DIGITS : ROOM_FOR_TEXT;
  if (!HAS_AXES || minText >= room) {
    return [];
  }
  const size = Math.max(32, minText);
  const shapes = [];
  for (let row = view.top; row < view.top + view.rows; row++) {
    const className = row === tape.focus.row ? "axis here" : "axis";
    shapes.push(svgText(view.rectangle.x - 32, row * CELL_HEIGHT, size, className, row));
  }
  for (let col = view.left; col < view.left + view.cols; col++) {
    const className = col === tape.focus.col ? "axis here" : "axis";
    shapes.push(svgText(col * CELL_WIDTH, view.rectangle.y - 30, size, className, col));
  }
  return shapes;
}

// Moves the walker's dot, or hides it. The dot is never made anew, so that it can glide.
function drawWalker(walker, scale) {
  const dot = find("#walker");
  const isOnGoal = walker && hasGoal(walker.look);
  const radius = isOnGoal ? WALKER_RADIUS_ON_GOAL : WALKER_RADIUS;
  // The scale is 0 while the board has no room at all.
  dot.setAttribute("r", Math.max(radius, SMALLEST_WALKER_PIXELS / (scale || 1)));
  if (!walker) {
    dot.style.cssText = "display: none";
    return;
  }
  const { x, y } = middleOf(tape.focus);
  dot.style.cssText = `transform: translate(${x}px, ${y}px)`;

  // Without the signs for the walker, the start, a goal and a wall, only its heading is left.
  const heading = walker.look.sign.replace(/[@S$#]/g, "");
  if (heading) {
    find("#marks").append(svgText(x, y, 32, "walker", heading));
  }
}

// Draws the board. Returns a sentence that tells a screen reader where the walker is, or "".
function drawBoard(isZoomed, hidesAnswer) {
  const view = viewOf(isZoomed);
  const scale = fitBoard(view.rectangle);
  const hasText = view.rows * view.cols < TOO_MANY_CELLS_FOR_TEXT;
  const minText = hasText ? MIN_TEXT_PIXELS / scale : Infinity;
  const sights = hidesAnswer ? [] : tape.sights;
  const cells = cellsIn(view, sights);
  const walker = cells.filter((cell) => hasWalkerDot(cell.look)).at(-1);

  const rounding = lesson.hasWalls ? 26 : 4;
  const background = svg("rect", { ...view.rectangle, rx: rounding, class: "fill wall" });
  const axes = axisShapes(view, minText);
  find("#scenery").replaceChildren(background, ...axes, ...cellShapes(cells, minText));
  find("#marks").replaceChildren(...sights.map(sightShape));
  drawWalker(walker, scale);

  const place = walker ? filled("«The walker is on row {row}, column {col}.»", tape.focus) : "";
  find("#board").setAttribute("aria-label", ["«The board.»", place].join(" ").trim());
  return place;
}

// ---- The legend ----

// Returns a picture of one cell.
function legendSample(look, sight) {
  const shapes = cellShapes([{ row: 0, col: 0, look, sight }], 0);
  if (look.role === "wall") {
    const square = { x: -HALF_CELL, y: -HALF_CELL, width: CELL_HEIGHT, height: CELL_HEIGHT };
    shapes.push(svg("rect", { ...square, class: "fill wall" }));
  }
  if (hasWalkerDot(look)) {
    shapes.push(svg("circle", { r: WALKER_RADIUS, class: "fill walker" }));
  }
  if (sight) {
    // On the board, such a mark lies partly in the walker's cell. Here it must fit in one.
    const transform = sight.way ? `translate(${25 * sight.way.across})` : "";
    shapes.push(svg("g", { transform }, sightShape({ row: 0, col: 0, ...sight })));
  }
  const viewBox = [-CELL_WIDTH / 2, -HALF_CELL, CELL_WIDTH, CELL_HEIGHT];
  return svg("svg", { viewBox, "aria-hidden": true }, ...shapes);
}

function drawLegend() {
  for (const { look, sight, words } of lesson.legend) {
    find("#legend").append(html("li", "", legendSample(look, sight), words));
  }
}
