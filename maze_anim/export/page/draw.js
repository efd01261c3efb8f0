// Draws the tape's current step. All text goes in as text, never as markup.

const CELL = 100; // a cell's side, in the board's own units
const ZOOMED = 11; // cells across
const READABLE = 14; // pixels that a cell needs for its writing

const find = (selector) => document.querySelector(selector);

function html(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

function label(x, y, size, role, text) {
  return svg("text", { x, y, "font-size": size, class: role }, text);
}

// One shape for each role, and not one for each cell, keeps a large board quick.
function cellShapes(cells, hasWriting) {
  const fills = {};
  const labels = [];
  let lines = "";
  for (const [row, col, [role, sign, number, links]] of cells) {
    const [x, y] = [col * CELL, row * CELL];
    fills[role] = (fills[role] ?? "") + `M${x - 50} ${y - 50}h100v100h-100z`;
    for (const [down, across] of links) lines += `M${x} ${y}l${across * 50} ${down * 50}`;
    if (hasWriting && sign) labels.push(label(x, y - (number === null ? 0 : 12), 54, role, sign));
    if (hasWriting && number !== null) {
      const size = Math.min(sign ? 28 : 44, 140 / `${number}`.length);
      labels.push(label(x, y + (sign ? 31 : 0), size, role, number));
    }
  }
  const shapes = Object.entries(fills).map(([role, d]) => svg("path", { d, class: `fill ${role}` }));
  return [...shapes, svg("path", { d: lines, class: "line" }), ...labels];
}

function sightShape([row, col, role, sign, word, turn]) {
  return svg(
    "g",
    { class: `sight ${role}`, transform: `translate(${col * CELL} ${row * CELL})` },
    svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 12, class: "fill" }),
    label(0, -30, 24, role, turn),
    label(0, -1, 42, role, sign),
    label(0, 29, Math.min(26, 148 / word.length), role, word),
  );
}

function drawBoard(tape, isZoomed, showsSights) {
  const board = find("#board");
  const sizes = [lesson.rows, lesson.cols];
  const [rows, cols] = sizes.map((size) => (isZoomed ? Math.min(size, ZOOMED) : size));
  const [top, left] = [rows, cols].map((span, axis) =>
    Math.max(0, Math.min(tape.get("focus")[axis] - (span >> 1), sizes[axis] - span)),
  );
  // Without an outer wall, a cell's margin shows a look off the board.
  const margin = lesson.hasOpenEdge ? CELL : 0;
  const [x, y] = [left * CELL - 50 - margin, top * CELL - 50 - margin];
  const [width, height] = [cols * CELL + 2 * margin, rows * CELL + 2 * margin];
  board.setAttribute("viewBox", [x - 60, y - 60, width + 60, height + 60]);
  const hasWriting = board.getScreenCTM().a * CELL >= READABLE && rows * cols < 1500;

  const sights = showsSights ? tape.get("sights") : [];
  const cells = [];
  const axes = [];
  for (let row = top; row < top + rows; row++) {
    if (hasWriting) axes.push(label(x - 30, row * CELL, 36, "axis", row));
    for (let col = left; col < left + cols; col++) {
      const index = row * lesson.cols + col;
      const ground = index === lesson.start[0] ? lesson.start[1] : lesson.ground[lesson.tiles[index]];
      cells.push([row, col, tape.get(index) ?? ground]);
      if (hasWriting && row === top) axes.push(label(col * CELL, y - 30, 36, "axis", col));
    }
  }
  board.replaceChildren(...axes, ...cellShapes(cells, hasWriting), ...sights.map(sightShape));
  const [cy, cx] = tape.get("focus").map((n) => n * CELL);
  if (!hasWriting) board.append(svg("circle", { cx, cy, r: 2 * CELL, class: "ring walker" }));
}

function drawPanel(tape) {
  const entry = ([name, role, note]) => [html("b", role, name), html("span", "", note)];
  const [title, isStack, notes] = tape.get("panel") ?? ["", false, []];
  const rows = tape.under("row").sort(([a], [b]) => a - b);
  find("#panel h2").textContent = title;
  find("#panel p").textContent = notes.join("\n");
  find("#tube").className = isStack ? "stack" : "";
  find("#gone").replaceChildren(...(tape.get("gone") ? entry(tape.get("gone")) : []));
  find("#tube ol").replaceChildren(...rows.map(([, row]) => html("li", "", ...entry(row))));
}

function drawTree(tape) {
  const [ACROSS, DOWN] = [116, 64];
  const [edges, nodes] = [[], []];
  let [width, height] = [4 * ACROSS, 4 * DOWN];
  let tip = 0;
  for (const [place, [name, role, edge]] of tape.under("node")) {
    const [column, level] = place.split(",");
    const [x, y] = [column * ACROSS, level * DOWN];
    [width, height] = [Math.max(width, x + ACROSS), Math.max(height, y + DOWN)];
    if (edge) {
      const [columns, lit, moves] = edge;
      const d = `M${x} ${y}v${-DOWN}h${-columns * ACROSS}`;
      edges[lit ? "push" : "unshift"](svg("path", { d, class: `edge ${lit}` }));
      if (lit) tip = Math.max(tip, y);
      nodes.push(label(x + 28, y - DOWN / 2, 20, "", moves));
    }
    nodes.push(svg("rect", { x: x - 54, y: y - 16, width: 108, height: 32, rx: 8, class: `fill ${role}` }));
    nodes.push(label(x, y, Math.min(26, 170 / name.length), role, name));
  }
  find("#treePane h2").textContent = tape.get("tree");
  const [pane, drawing] = [find("#treePane div"), find("#treePane svg")];
  drawing.setAttribute("viewBox", [-ACROSS / 2, -DOWN / 2, width, height]);
  drawing.replaceChildren(...edges, ...nodes);
  // A low pane scrolls with the tip of the lit branch, so that the names stay legible.
  drawing.style.minHeight = `${(1.7 * height) / DOWN}rem`;
  pane.scrollTop = (tip + DOWN / 2) * drawing.getScreenCTM().a - pane.clientHeight / 2;
}

function drawCode(lines, current) {
  const pane = find("#codePane pre");
  pane.replaceChildren(...lines.map((line, n) => html("div", n === current ? "marked" : "", line)));
  const marked = pane.children[current];
  if (marked) pane.scrollTop = marked.offsetTop - pane.clientHeight / 2;
}

function drawLegend() {
  for (const [cell, sight, words] of lesson.legend) {
    const shapes = [...cellShapes([[0, 0, cell]], true), ...(sight ? [sightShape(sight)] : [])];
    const sample = svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, ...shapes);
    find("#legend").append(html("li", "", sample, words));
  }
}
