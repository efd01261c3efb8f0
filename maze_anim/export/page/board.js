// Draws the board at the tape's step, and tells where the walker is.

const CELL = 100; // a cell's height, in the board's own units
const WIDTH = CELL * Math.max(1, lesson.cellWidth / 6); // a row of items has wide cells
const ZOOMED = 11; // cells across
const SMALLEST = 12.5; // pixels, for any writing

const at = (row, col) => `translate(${col * WIDTH} ${row * CELL})`;
const turned = ([down, across]) => `rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
const START = (smallest) => [
  svg("circle", { r: Math.min(46, Math.max(27, 0.7 * smallest)), class: "origin" }),
  ...(smallest < 80 ? [label(0, 1, Math.max(36, smallest), "start sign", "S")] : []),
];
const FLAG = () => [path("M-16 30V-28L28 -12L-16 4", "flag")];

// One shape for each role, and not one for each cell, keeps a large board quick.
function cellShapes(cells, smallest) {
  const [tiles, lines, borders, signs] = [{}, {}, ["", "", ""], []];
  const hasWriting = smallest < 80;
  const round = hasWriting && lesson.hasWalls ? 12 : 0;
  const inset = round && 8.5;
  const write = (x, y, size, role, text) => size >= smallest && signs.push(label(x, y, size, role, text));
  for (const [row, col, [role, sign, number, links, weights, text], tint] of cells) {
    const [x, y] = [col * WIDTH, row * CELL];
    const paper = tint ?? (role === "walker" && !text ? "trail" : role);
    const [w, h] = [WIDTH - 2 * inset, CELL - 2 * inset];
    if (paper !== "wall") tiles[paper] = (tiles[paper] ?? "") + `M${x - w / 2} ${y - h / 2}h${w}v${h}h${-w}z`;
    for (const [down, across] of links) {
      const kind = role === "path" || (role === "walker" && sign.includes("$")) ? "path" : "";
      const reach = lesson.ends.includes(`${row + down},${col + across}`) ? 100 : 50;
      lines[kind] = (lines[kind] ?? "") + `M${x} ${y}l${across * reach} ${down * reach}`;
    }
    if (weights) {
      borders[weights[0]] += `M${x + WIDTH / 2} ${y + 50}v-100`;
      borders[weights[1]] += `M${x + WIDTH / 2} ${y + 50}h${-WIDTH}`;
    }
    const shape = text ? null : sign.includes("$") ? FLAG : sign === "S" ? START : null;
    if (shape) signs.push(svg("g", { transform: at(row, col) }, ...shape(smallest)));
    else if (text || role !== "walker") {
      const words = text || sign;
      if (words.trim()) write(x, y, Math.min(54, (1.35 * WIDTH) / [...words].length), paper, words);
    }
    if (number !== null) {
      const [digits, size] = [`${number}`.length, Math.max(24, smallest)];
      if (size < 50 && 0.6 * size * digits < 80) write(x + WIDTH / 2 - 9 - 0.3 * size * digits, y + 43 - size / 2, size, `count ${paper}`, number);
    }
  }
  return [
    ...Object.entries(tiles).map(([role, d]) => path(d, `tile ${role}`, { "stroke-width": round })),
    ...[1, 2].map((n) => path(borders[n], "rule", { "stroke-width": 4.5 * n - 3 })),
    ...Object.entries(lines).map(([kind, d]) => path(d, `line ${kind}`)),
    ...signs,
  ];
}

// Each points to the right, from the walker's cell into this one.
const ARROWS = {
  push: "M-66 0H8m-22 -22l22 22l-22 22",
  wrong: "M-66 0H8m-22 -22l22 22l-22 22",
  pop: "M-58 -20l20 20l-20 20M-28 -20l20 20l-20 20",
};
const badge = (x, y) =>
  svg("g", { transform: `translate(${x} ${y})` }, svg("circle", { r: 17, class: "badge" }), path("M-7 -7l14 14m0 -14l-14 14"));

function sightShape(row, col, [pointer, way, text, source]) {
  const parts = [];
  if (source) {
    const [y2, x2] = source.map((cells) => cells * CELL - 34 * Math.sign(cells)); // short of the piece
    parts.push(svg("line", { x2, y2, class: "ray" }));
  }
  if (pointer === "cross") parts.push(way ? badge(-50 * way[1], -50 * way[0]) : text ? badge(WIDTH / 2 - 20, -30) : badge(0, 0));
  else if (way && ARROWS[pointer]) parts.push(path(ARROWS[pointer], `arrow ${pointer}`, { transform: turned(way) }));
  else if (pointer === "added") parts.push(path("M-38 -28h20m-10 -10v20", "rule", { "stroke-width": 5 }));
  else if (pointer !== "clash") {
    const [x, y] = [WIDTH / 2 - 8, CELL / 2 - 8];
    const dashes = pointer === "push" ? "14 12" : "none"; // it is not there yet
    parts.push(path(`M${-x} ${-y}H${x}V${y}H${-x}z`, `arrow ${pointer}`, { style: "stroke-width: 6", "stroke-dasharray": dashes }));
  }
  return svg("g", { class: `sight ${pointer}`, transform: at(row, col) }, ...parts);
}

const TINTS = { push: "push", pop: "pop", clash: "clash", wrong: "clash" };

function pointed(look, [pointer, , text]) {
  return [text ? [...look.slice(0, 5), text] : look, TINTS[pointer]];
}

function drawBoard(isZoomed, showsSights) {
  const [board, focus] = [find("#board"), tape.get("focus")];
  const sizes = [lesson.rows, lesson.cols];
  const [rows, cols] = sizes.map((size) => (isZoomed ? Math.min(size, ZOOMED) : size));
  const [top, left] = [rows, cols].map((span, axis) => Math.max(0, Math.min(focus[axis] - (span >> 1), sizes[axis] - span)));
  const rim = lesson.hasWalls ? 22 : 3; // which has room for a cross off the board
  const [x, y] = [left * WIDTH - WIDTH / 2 - rim, top * CELL - CELL / 2 - rim];
  const [width, height] = [cols * WIDTH + 2 * rim, rows * CELL + 2 * rim];
  const gutter = lesson.cellWidth ? 0 : 62;
  board.setAttribute("viewBox", [x - gutter, y - gutter, width + gutter, height + gutter]);
  const box = board.getBoundingClientRect();
  const scale = Math.min(box.width / (width + gutter), box.height / (height + gutter));
  const smallest = rows * cols < 1500 ? SMALLEST / scale : Infinity;

  const sights = (showsSights ? tape.get("sights") : []).map(([down, across, ...rest]) => [focus[0] + down, focus[1] + across, rest]);
  const seen = new Map(sights.map(([row, col, sight]) => [`${row},${col}`, sight]));
  const [cells, axes] = [[], []];
  const number = (n, axis, ...place) =>
    gutter && smallest < (Math.max(...sizes) > 10 ? 60 : 80) && axes.push(label(...place, Math.max(32, smallest), n === focus[axis] ? "axis here" : "axis", n));
  let walker = null;
  for (let row = top; row < top + rows; row++) {
    number(row, 0, x - 32, row * CELL);
    for (let col = left; col < left + cols; col++) {
      const index = row * lesson.cols + col;
      const look = tape.get(index) ?? lesson.values[lesson.ground[index]];
      const sight = seen.get(`${row},${col}`);
      cells.push([row, col, ...(sight ? pointed(look, sight) : [look])]);
      if (look[0] === "walker" && !look[5]) walker = look;
      if (row === top) number(col, 1, col * WIDTH, y - 30);
    }
  }
  const ground = svg("rect", { x, y, width, height, rx: lesson.hasWalls ? 26 : 4, class: "fill wall" });
  find("#scenery").replaceChildren(ground, ...axes, ...cellShapes(cells, smallest));
  const heading = walker?.[1].replace(/[@S$#]/g, "");
  find("#marks").replaceChildren(
    ...sights.map((sight) => sightShape(...sight)),
    ...(heading ? [label(focus[1] * WIDTH, focus[0] * CELL, 32, "walker", heading)] : []),
  );
  const dot = find("#walker");
  dot.style.cssText = walker ? `transform: translate(${focus[1] * WIDTH}px, ${focus[0] * CELL}px)` : "display: none";
  dot.setAttribute("r", Math.max(walker?.[1].includes("$") ? 14 : 27, 6 / (scale || 1)));
  const place = walker ? filled("«The walker is on row {row}, column {col}.»", { row: focus[0], col: focus[1] }) : "";
  board.setAttribute("aria-label", ["«The board.»", place].join(" ").trim());
  return place;
}

function drawLegend() {
  for (const [look, sight, words] of lesson.legend) {
    const shapes = cellShapes([[0, 0, ...(sight ? pointed(look, sight) : [look])]], 0);
    if (look[0] === "wall") shapes.push(svg("rect", { x: -50, y: -50, width: 100, height: 100, class: "fill wall" }));
    if (look[0] === "walker" && !look[5]) shapes.push(svg("circle", { r: 27, class: "fill walker" }));
    if (sight) shapes.push(svg("g", { transform: sight[1] ? `translate(${25 * sight[1][1]})` : "" }, sightShape(0, 0, sight)));
    const sample = svg("svg", { viewBox: [-WIDTH / 2, -50, WIDTH, 100], "aria-hidden": true }, ...shapes);
    find("#legend").append(html("li", "", sample, words));
  }
}
