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

// A row of items has wide cells, and any text shrinks to fit its cell.
const WIDTH = CELL * Math.max(1, lesson.cellWidth / 6);
const fitted = (text) => Math.min(54, (1.3 * WIDTH) / [...text].length);

function label(x, y, size, role, text) {
  return svg("text", { x, y, "font-size": size, class: role }, text);
}

// One shape for each role, and not one for each cell, keeps a large board quick.
function cellShapes(cells, hasWriting) {
  const fills = {};
  const labels = [];
  const borders = ["", "", ""]; // by weight
  let lines = "";
  for (const [row, col, [role, sign, number, links, weights]] of cells) {
    const [x, y] = [col * WIDTH, row * CELL];
    fills[role] = (fills[role] ?? "") + `M${x - WIDTH / 2} ${y - 50}h${WIDTH}v100h${-WIDTH}z`;
    if (weights) {
      borders[weights[0]] += `M${x + WIDTH / 2} ${y + 50}v-100`;
      borders[weights[1]] += `M${x + WIDTH / 2} ${y + 50}h${-WIDTH}`;
    }
    for (const [down, across] of links) lines += `M${x} ${y}l${across * 50} ${down * 50}`;
    if (hasWriting && sign) labels.push(label(x, y, fitted(sign), role, sign));
    if (hasWriting && number !== null) {
      const digits = `${number}`.length;
      labels.push(label(x + WIDTH / 2 - 8 - 8 * Math.min(digits, 2), y + 32, Math.min(28, 60 / digits), `count ${role}`, number));
    }
  }
  const shapes = Object.entries(fills).map(([role, d]) => svg("path", { d, class: `fill ${role}` }));
  const grid = [1, 2].map((n) => svg("path", { d: borders[n], class: "rule", "stroke-width": 4 * n - 2 }));
  return [...shapes, ...grid, svg("path", { d: lines, class: "line" }), ...labels];
}

// Each points to the right, and is turned the way that it leads from the walker.
const POINTERS = {
  cross: "M-38 -12l24 24m0 -24l-24 24",
  push: "M-34 0h56m-22 -20l24 20l-24 20",
  wrong: "M-34 0h56m-22 -20l24 20l-24 20",
  pop: "M-32 -18l18 18l-18 18M-9 -18l18 18l-18 18M14 -18l18 18l-18 18",
  added: "M-36 0h20m-10 -10v20",
};

const MARKS = { push: "▸", pop: "◂", cross: "×" }; // before a label

function sightShape(row, col, [pointer, way, role, text, source]) {
  const isFilled = pointer !== "cross" && pointer !== "added";
  const turn = way ? `rotate(${(Math.atan2(...way) * 180) / Math.PI})` : isFilled ? "" : "translate(26)";
  const d = way || !isFilled ? POINTERS[pointer] : "M0 -26v30m0 20v2";
  const marked = (MARKS[pointer] ?? "") + text;
  const inset = text ? 4 : 0; // which leaves the cell's borders in view
  const box = { x: inset - WIDTH / 2, y: inset - 50, width: WIDTH - 2 * inset, height: 100 - 2 * inset };
  return svg(
    "g",
    { class: `sight ${pointer} ${role}`, transform: `translate(${col * WIDTH} ${row * CELL})` },
    ...(isFilled || text ? [svg("rect", { ...box, class: "fill" })] : []),
    ...(source ? [rayTo(...source)] : []),
    text ? label(0, 0, fitted(marked), "", marked) : svg("path", { d, transform: turn }),
  );
}

// It stops short of the piece that attacks.
function rayTo(down, across) {
  const [y2, x2] = [down, across].map((cells) => cells * CELL - 34 * Math.sign(cells));
  return svg("line", { x2, y2, class: "ray" });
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
  const [x, y] = [left * WIDTH - WIDTH / 2 - margin, top * CELL - 50 - margin];
  const [width, height] = [cols * WIDTH + 2 * margin, rows * CELL + 2 * margin];
  const gutter = lesson.cellWidth ? 0 : 60;
  board.setAttribute("viewBox", [x - gutter, y - gutter, width + gutter, height + gutter]);
  const hasWriting = board.getScreenCTM().a * CELL >= READABLE && rows * cols < 1500;

  const hasAxes = hasWriting && !lesson.cellWidth;
  const sights = showsSights ? tape.get("sights") : [];
  const cells = [];
  const axes = [];
  for (let row = top; row < top + rows; row++) {
    if (hasAxes) axes.push(label(x - 30, row * CELL, 36, "axis", row));
    for (let col = left; col < left + cols; col++) {
      const index = row * lesson.cols + col;
      cells.push([row, col, tape.get(index) ?? lesson.values[lesson.ground[index]]]);
      if (hasAxes && row === top) axes.push(label(col * CELL, y - 30, 36, "axis", col));
    }
  }
  const [row, col] = tape.get("focus");
  const pointers = sights.map(([down, across, ...rest]) => sightShape(row + down, col + across, rest));
  board.replaceChildren(...axes, ...cellShapes(cells, hasWriting), ...pointers);
  const [cy, cx] = [row * CELL, col * CELL];
  if (!hasWriting) board.append(svg("circle", { cx, cy, r: 2 * CELL, class: "ring walker" }));
}

function drawPanel(tape, isHidden) {
  const entry = ([name, role, note]) => [html("b", role, name), html("span", "", note)];
  const [title, isStack, notes] = tape.get("panel") ?? ["", false, []];
  const rows = tape.under("row").sort(([a], [b]) => a - b);
  if (isHidden && rows.length) rows.at(-1)[1] = tape.get("plainTop");
  find("#panel h2").textContent = title;
  find("#panel p").textContent = notes.join("\n");
  find("#tube").className = isStack ? "stack" : "";
  find("#gone").replaceChildren(...(tape.get("gone") ? entry(tape.get("gone")) : []));
  find("#tube ol").replaceChildren(...rows.map(([, row]) => html("li", "", ...entry(row))));
}

function drawTree(tape, isHidden) {
  const [title, key, room] = tape.get("tree") ?? ["", [], 6];
  const [ACROSS, DOWN] = [Math.max(44, 8 + 18 * Math.min(room, 6)), 64];
  const [edges, nodes] = [[], []];
  let [width, height] = [4 * ACROSS, 4 * DOWN];
  let tip = 0;
  for (const [place, node] of tape.under("node")) {
    const isAnswer = isHidden && ["push", "bad"].includes(node[1]);
    const [name, role, edge] = isAnswer ? ["?", "open", node[2]] : node;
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
    nodes.push(svg("rect", { x: x + 4 - ACROSS / 2, y: y - 16, width: ACROSS - 8, height: 32, rx: 8, class: `fill ${role}` }));
    nodes.push(label(x, y, Math.min(26, (1.5 * ACROSS) / name.length), role, name));
  }
  find("#treePane h2").textContent = title;
  find("#treePane small").textContent = key.join("\u2003");
  const [pane, drawing] = [find("#treePane div"), find("#treePane svg")];
  drawing.setAttribute("viewBox", [-ACROSS / 2, -DOWN / 2, width, height]);
  drawing.replaceChildren(...edges, ...nodes);
  // A low pane scrolls with the tip of the lit branch, so that the names stay legible.
  drawing.style.minHeight = `${(1.7 * height) / DOWN}rem`;
  pane.scrollTop = (tip + DOWN / 2) * drawing.getScreenCTM().a - pane.clientHeight / 2;
}

function drawCode([lines, faulty], marked) {
  const [pane, answers] = [find("#codePane pre"), new Map(marked)];
  const role = (n) => (faulty.includes(n) ? "bad" : answers.has(n) ? "marked" : "");
  pane.replaceChildren(...lines.map((line, n) => html("div", role(n), line, html("b", "", answers.get(n) ?? ""))));
  const first = pane.children[marked[0]?.[0]];
  if (first) pane.scrollTop = first.offsetTop - first.offsetHeight;
}

function drawLegend() {
  for (const [cell, sight, words] of lesson.legend) {
    const shapes = [...cellShapes([[0, 0, cell]], true), ...(sight ? [sightShape(0, 0, sight)] : [])];
    const sample = svg("svg", { viewBox: [-WIDTH / 2, -50, WIDTH, 100], "aria-hidden": true }, ...shapes);
    find("#legend").append(html("li", "", sample, words));
  }
}
