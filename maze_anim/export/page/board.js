// Draws the board at the tape's step, and its legend.
//
// Lengths are in the board's own units, in which a cell is 100 high. The middle of the top left
// cell is at (0, 0).

const CELL_HEIGHT = 100;
const HALF_CELL = CELL_HEIGHT / 2;
const COLUMNS_IN_A_SQUARE = 6; // of a terminal; an item that needs more gets a wider cell
const CELL_WIDTH = CELL_HEIGHT * Math.max(1, recording.cellWidth / COLUMNS_IN_A_SQUARE);

const WALKER_RADIUS = 27;
const WALKER_RADIUS_ON_GOAL = 14; // so that the flag shows behind it
const SMALLEST_WALKER_PIXELS = 6; // so that it can be found on a large board
const MOST_ENLARGED_ENDS = 12; // more goals than this would hide the maze if they were enlarged
const FLAG_TEXT = 40; // a flag of the usual size stands out as well as text of this size
const TILE_ROUNDING = 12; // the stroke that rounds the corners of a maze's cell
const TILE_INSET = 8.5; // leaves room for that stroke, and a gap between two cells
const BORDER_STROKES = [
  { weight: 1, width: 1.5 },
  { weight: 2, width: 6 },
];

// Text is never drawn too small to read. `minText` is that limit in the board's units, so it is
// larger on a larger board. A maze's small marks are left out if they would not fit at that size.
const MIN_TEXT_PIXELS = 12.5;
const MOST_CELLS_WITH_TEXT = 1500; // more would make a key slow
const ROOM_FOR_TEXT = 80; // in one cell
const LARGEST_LABEL = 68;
const LABEL_ABOVE_COUNT = 44; // the size of a label that shares its cell, or stands on a path
const ROOM_BESIDE_A_SIGN = 38; // a larger count would print over the S of the start
const SMALLEST_COUNT = 24;
const LARGEST_COUNT = 34; // below a label
// These are parts of the text's size.
const DIGIT_WIDTH = 0.6;
const LABEL_LETTER_WIDTH = 0.74;
const AXIS_LINE_HEIGHT = 1.25;
const WIDE_IN_A_LABEL = /[\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\p{Extended_Pictographic}]/gu;

// Returns every label and every count that a cell ever shows, and whether a line joins labels.
function valuesOnTheBoard() {
  const places = new Set(recording.ground);
  for (const changes of recording.steps) {
    for (let i = 0; i < changes.length; i += 2) {
      const isACell = typeof changes[i] === "number";
      if (isACell) {
        places.add(changes[i + 1]);
      }
    }
  }
  const looks = Array.from(places, (place) => readLook(recording.values[place]));
  const labelled = looks.filter((look) => look.label && !look.piece);
  return {
    labels: new Set(labelled.map((look) => look.label)),
    counts: new Set(labelled.map((look) => look.number).filter((number) => number !== null)),
    isTour: labelled.some((look) => look.links.length > 0),
  };
}

const VALUES = valuesOnTheBoard();

// Returns the largest size at which this label fits in a cell.
function labelSize(text) {
  const letters = Array.from(text.replace(WIDE_IN_A_LABEL, "WW")).length;
  const sharesItsCell = VALUES.counts.size > 0 || VALUES.isTour;
  const largest = sharesItsCell ? LABEL_ABOVE_COUNT : LARGEST_LABEL;
  return Math.min(largest, CELL_WIDTH / (LABEL_LETTER_WIDTH * letters));
}

// Returns the largest size at which this number fits below a label.
function countSize(number) {
  return Math.min(LARGEST_COUNT, ROOM_FOR_TEXT / (DIGIT_WIDTH * String(number).length));
}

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

function pieceOf(cell) {
  return cell.sight?.piece || cell.look.piece;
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
  const sightColour = cell.sight?.paint ?? SIGHT_COLOURS[cell.sight?.pointer];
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
  const isRounded = recording.hasWalls && minText < ROOM_FOR_TEXT;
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
    const kind = [isOnPath ? "path" : "", look.label ? "tour" : ""].join(" ").trim();
    for (const { down, across } of look.links) {
      // Two cells each draw half of their link. The start and the goals draw none of it.
      const leadsToAnEnd = recording.ends.includes(`${row + down},${col + across}`);
      const length = leadsToAnEnd ? CELL_HEIGHT : HALF_CELL;
      const { x, y } = middleOf(cell);
      addOutline(outlines, kind, `M${x} ${y}l${across * length} ${down * length}`);
    }
  }
  return Array.from(outlines, ([kind, outline]) => svgPath(outline, `line ${kind}`));
}

// Returns the start or a goal. On a large board it is larger than its cell, so that it is seen.
function endShape(cell, minText) {
  const isEnlarged = minText > HALF_CELL && recording.ends.length <= MOST_ENLARGED_ENDS;
  const shape = svg("g", { class: "end", transform: moveToCell(cell) });
  if (hasGoal(cell.look)) {
    const flag = svgPath("M-16 30V-28L28 -12L-16 4", "flag");
    if (!isEnlarged) {
      shape.append(flag);
      return shape;
    }
    const disc = svg("circle", { r: 44, class: "flag-ground" });
    shape.append(svg("g", { transform: `scale(${minText / FLAG_TEXT})` }, disc, flag));
    return shape;
  }

  const radius = Math.max(WALKER_RADIUS, 0.8 * minText);
  if (isEnlarged || radius < HALF_CELL) {
    const letter = svgText(0, 1, Math.max(36, minText), "start sign", "S");
    shape.append(svg("circle", { r: radius, class: "origin" }), letter);
  } else {
    shape.append(svg("circle", { r: HALF_CELL, class: "origin" }));
  }
  return shape;
}

function isAnEnd(cell) {
  return !labelOf(cell) && (hasGoal(cell.look) || cell.look.sign === "S");
}

// Returns the text in the middle of a cell, or a little higher if a count is below it.
function textShape(cell, text) {
  const { x, y } = middleOf(cell);
  const lift = cell.look.label && cell.look.number !== null ? 22 : 0;
  return svgText(x, y - lift, labelSize(text), colourOf(cell), text);
}

// Returns what stands in the middle of a cell.
function signShapes(cell, minText) {
  const look = cell.look;
  const label = labelOf(cell).trim();
  if (pieceOf(cell)) {
    return [pieceShape(pieceOf(cell), colourOf(cell), moveToCell(cell))];
  }
  if (label && look.links.length > 0) {
    const { x, y } = middleOf(cell);
    const disc = svg("circle", { cx: x, cy: y, r: 36, class: `stop ${colourOf(cell)}` });
    return [disc, textShape(cell, label)];
  }
  if (label) {
    return [textShape(cell, label)];
  }
  const hasSign = look.sign && look.role !== "walker" && !labelOf(cell) && !isAnEnd(cell);
  if (hasSign && labelSize(look.sign) >= minText) {
    return [textShape(cell, look.sign)];
  }
  return [];
}

// Returns the number below a label, or in the corner of a maze's cell if it fits there.
function countShapes(cell, minText) {
  const number = cell.look.number;
  if (number === null) {
    return [];
  }
  const { x, y } = middleOf(cell);
  const className = `count ${colourOf(cell)}`;
  if (cell.look.label) {
    return [svgText(x, y + 25, countSize(number), className, number)];
  }

  const size = Math.max(SMALLEST_COUNT, minText);
  const width = DIGIT_WIDTH * size * String(number).length;
  const room = cell.look.sign ? ROOM_BESIDE_A_SIGN : HALF_CELL;
  if (size >= room || width >= ROOM_FOR_TEXT) {
    return [];
  }
  const right = x + CELL_WIDTH / 2 - 9;
  const bottom = y + HALF_CELL - 7;
  return [svgText(right - width / 2, bottom - size / 2, size, className, number)];
}

// Returns all the shapes of these cells, from the back to the front.
function cellShapes(cells, minText) {
  const shapes = [...tileShapes(cells, minText), ...borderShapes(cells), ...lineShapes(cells)];
  const hasSmallMarks = cells.length <= MOST_CELLS_WITH_TEXT;
  if (hasSmallMarks) {
    for (const cell of cells) {
      shapes.push(...signShapes(cell, minText), ...countShapes(cell, minText));
    }
  }
  return [...shapes, ...cells.filter(isAnEnd).map((cell) => endShape(cell, minText))];
}

// ---- Sights: the marks on the cells that the next step looks at ----

// Each points to the right, from the walker's cell into this one.
const ARROWS = {
  push: "M-66 0H8m-22 -22l22 22l-22 22",
  wrong: "M-66 0H8m-22 -22l22 22l-22 22",
  pop: "M-58 -20l20 20l-20 20M-28 -20l20 20l-20 20",
};
const RAY_GAP = 40; // a line of attack stops this short of the middle of the piece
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
function crossShape({ way, label, source }) {
  if (way) {
    return crossAt(-HALF_CELL * way.across, -HALF_CELL * way.down);
  }
  if (label) {
    return crossAt(CELL_WIDTH / 2 - 18, -32);
  }
  if (recording.hasWalls) {
    return crossAt(0, 0);
  }
  return svgPath("M-20 -20l40 40m0 -40l-40 40", source ? "arrow attacked" : "arrow tried");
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
  const squares = Math.hypot(down, across);
  const length = squares * CELL_HEIGHT - RAY_GAP;
  const x2 = (across / squares) * length;
  const y2 = (down / squares) * length;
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

// Says whether a sight is on a cell in view, or just off the board beside one.
function isInView({ row, col }, view) {
  const nearestRow = Math.max(0, Math.min(row, recording.rows - 1));
  const nearestCol = Math.max(0, Math.min(col, recording.cols - 1));
  const hasRow = view.top <= nearestRow && nearestRow < view.top + view.rows;
  const hasCol = view.left <= nearestCol && nearestCol < view.left + view.cols;
  return hasRow && hasCol;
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

// Moves the walker's dot, or hides it. The dot is never made anew, so that it can glide.
function drawWalker(walker, scale) {
  const dot = find("#walker");
  const isOnGoal = walker && hasGoal(walker.look);
  const radius = isOnGoal ? WALKER_RADIUS_ON_GOAL : WALKER_RADIUS;
  dot.setAttribute("r", Math.max(radius, SMALLEST_WALKER_PIXELS / scale));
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

// Makes these shapes the group's children. One that is there already stays, since it is slow to
// lay out the text of every cell again.
function replaceWhatDiffers(group, shapes) {
  const old = new Map(Array.from(group.children, (child) => [child.outerHTML, child]));
  const wanted = new Set(shapes.map((shape) => old.get(shape.outerHTML) ?? shape));
  for (const child of Array.from(group.children)) {
    if (!wanted.has(child)) {
      child.remove();
    }
  }
  let next = group.firstChild;
  for (const shape of wanted) {
    if (shape === next) {
      next = next.nextSibling;
    } else {
      group.insertBefore(shape, next);
    }
  }
}

// Draws the board. Returns a sentence that tells a screen reader where the walker is, or "".
function drawBoard(isZoomed, hidesAnswer) {
  const box = sizeBoard();
  const view = viewOf(isZoomed, box);
  const scale = fitBoard(view.rectangle, box);
  const minText = MIN_TEXT_PIXELS / scale;
  const sights = hidesAnswer ? [] : tape.sights;
  const cells = cellsIn(view, sights);
  const walker = cells.filter((cell) => hasWalkerDot(cell.look)).at(-1);

  const inView = sights.filter((sight) => isInView(sight, view));
  const rounding = recording.hasWalls ? 26 : 4;
  const background = svg("rect", { ...view.rectangle, rx: rounding, class: "fill wall" });
  const axes = axisShapes(view, scale);
  replaceWhatDiffers(find("#scenery"), [background, ...axes, ...cellShapes(cells, minText)]);
  find("#marks").replaceChildren(...inView.map(sightShape), ...moreShapes(view, scale));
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
  for (const { look, sight, words } of recording.legend) {
    find("#legend").append(html("li", "", legendSample(look, sight), words));
  }
}
