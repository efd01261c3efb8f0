// Draws the search tree. Python has laid it out in rows and columns, and this script stretches
// them to fill the pane. Lengths are in ems of the tree's text.

const SMALLEST_TREE_TEXT = 11; // pixels; the page scrolls, rather than be too small to read
const READABLE_TREE_TEXT = 14; // pixels; below this, a layout that shows less is better
const LARGEST_TREE_TEXT = 1.7; // rem
const TEXT_UNITS = 20; // text is made this large and then shrunk, since browsers round small fonts
const LETTER = 0.61; // the width of one
const PILL_HEIGHT = 1.5;
const PILL_PADDING = 0.4;
const PILL_GAP = 0.35;
const DOT_RADIUS = 0.36;
const TRIANGLE_HEIGHT = 1.3;
const MOST_STRETCH = 1.8; // beyond this, a small tree would fall apart
const TREES_SHARE_OF_A_LESSON = 0.4; // of the window's height; about so much is left for it

// How far down an edge turns towards its child. Beside folded branches, it passes below them.
const BEND = 0.62;
const BEND_BELOW_TRIANGLES = 0.85;

// The least distance from one row to the next.
const ROW_HEIGHTS = { whole: 2.6, branch: 3.7, shape: 1.65, outline: 1.7 };
const STATES_TO_COME = ["untried", "waiting", "next", "failsNext"];

// ---- The layout ----

function pillWidth(letters) {
  return Math.max(PILL_HEIGHT, letters * LETTER + 2 * PILL_PADDING);
}

// Returns the least room that a layout needs, and the parts that make it up.
function measure(layout) {
  const row = layout.hasDots ? ROW_HEIGHTS.shape : ROW_HEIGHTS[layout.form];
  const lastRow = layout.form === "branch" ? PILL_HEIGHT + TRIANGLE_HEIGHT : PILL_HEIGHT;
  const height = (layout.rows - 1) * row + lastRow + PILL_GAP;
  if (layout.form === "outline") {
    return { row, lastRow, height, width: pillWidth(layout.right + 1) };
  }
  const margin = layout.margin ? pillWidth(layout.margin - 1) + PILL_GAP : 0;
  const column = (layout.hasDots ? 2 * DOT_RADIUS : pillWidth(layout.nameWidth)) + PILL_GAP;
  const columns = layout.right / layout.placesInAColumn + 1;
  return { row, lastRow, height, margin, column, columns, width: margin + columns * column };
}

// Returns the size, in pixels, of the largest text with which a layout fits in so many pixels.
function textThatFits(layout, across, down) {
  const { width, height } = measure(layout);
  return Math.min(across / width, down / height);
}

// Returns the layouts that may be shown, from the largest. A whole tree would help in a quiz.
function allowedLayouts() {
  if (quiz.isOn) {
    return recording.tree.layouts.filter((layout) => layout.form !== "whole");
  }
  return recording.tree.layouts.filter((layout) => !layout.isForQuiz);
}

// Returns functions that say where a place and a row are, in a box of this size.
function stretch(layout, width, height) {
  const least = measure(layout);
  const fillingRow = (height - least.lastRow - PILL_GAP) / Math.max(1, layout.rows - 1);
  const mostStretch = layout.form === "outline" ? 1.2 : MOST_STRETCH;
  const row = Math.min(fillingRow, least.row * mostStretch);
  const yOf = (index) => (PILL_HEIGHT + PILL_GAP) / 2 + index * row;
  if (layout.form === "outline") {
    const left = Math.max(0, (width - least.width) / 2) + PILL_GAP / 2;
    return { xOf: (place) => left + place * LETTER, yOf, width };
  }
  const fillingColumn = (width - least.margin) / least.columns;
  const column = Math.min(fillingColumn, Math.max(least.column, least.row) * MOST_STRETCH);
  const left = (width - least.margin - least.columns * column) / 2;
  const xOf = (place) => left + least.margin + (place / layout.placesInAColumn + 0.5) * column;
  return { xOf, yOf, width, marginX: left + least.margin / 2 };
}

// ---- Shapes. Each is drawn round (0, 0), and then moved to its place. ----

function treeText(x, y, className, text) {
  const transform = `translate(${x} ${y}) scale(${1 / TEXT_UNITS})`;
  return svg("text", { transform, "font-size": TEXT_UNITS, class: className }, text);
}

function pillShapes(text, letters = lettersIn(text)) {
  const width = pillWidth(letters);
  const box = { x: -width / 2, y: -PILL_HEIGHT / 2, width, height: PILL_HEIGHT };
  const pill = svg("rect", { ...box, rx: PILL_HEIGHT / 2, class: "body" });
  return [pill, treeText(0, 0, "node", text)];
}

// Returns how many letters wide a text is. One from East Asia is as wide as two.
function lettersIn(text) {
  const wide = text.match(/[\u2e80-\ud7ff\uff00-\uff60]|\p{Extended_Pictographic}/gu) ?? [];
  return Array.from(text).length + wide.length;
}

function crossShapes() {
  return [svgPath("M-.3 -.3l.6 .6m0 -.6l-.6 .6", "cross")];
}

// Returns the triangle that stands for a folded branch, with its size in it.
function triangleShapes(size, top) {
  if (!size) {
    return [svgPath(`M0 ${top}l.36 .6h-.72z`, "triangle")];
  }
  const half = (size.length * LETTER) / 2 + 0.75;
  const bottom = top + TRIANGLE_HEIGHT;
  const outline = `M0 ${top - 0.5}L${half} ${bottom}H${-half}z`;
  return [svgPath(outline, "triangle"), treeText(0, bottom - 0.52, "size", size)];
}

function bodyShapes(spot) {
  if (spot.state === "ruledOut" || spot.state === "failsNext") {
    return crossShapes();
  }
  if (!spot.text) {
    return [svg("circle", { r: DOT_RADIUS, class: "body" })];
  }
  return pillShapes(spot.text);
}

// Returns the group that is one node. It says what it stands for, for pointing.js.
function nodeShape(spot, x, y, shapes) {
  const classes = ["twig", `is-${spot.state}`];
  if (spot.isSolution) {
    classes.push("is-solution");
  }
  const transform = `translate(${x} ${y})`;
  const group = svg("g", { class: classes.join(" "), transform }, ...shapes);
  if (spot.name && spot.state !== "gap") {
    group.dataset.name = spot.name;
  }
  if (spot.step !== null) {
    group.dataset.step = spot.step;
  }
  return group;
}

// Returns the curve from a parent down to its child.
function edgeShape(spot, from, to, layout) {
  const part = layout.form === "branch" ? BEND_BELOW_TRIANGLES : BEND;
  const bend = from.y + (to.y - from.y) * part;
  const curve = `M${from.x} ${from.y}C${from.x} ${bend} ${to.x} ${bend} ${to.x} ${to.y}`;
  return svgPath(curve, spot.isLit ? "edge lit" : `edge to-${spot.state}`);
}

// Returns the number of moves along the edge that ends here. It keeps clear of the edge's curve.
function movesShape(spot, x, y) {
  const text = String(spot.moves);
  const comesFromTheRight = spot.parentX > spot.x;
  const left = comesFromTheRight ? x - PILL_GAP - text.length * LETTER : x + PILL_GAP;
  return treeText(left, y - 0.5, "moves", text);
}

// ---- A row for each level ----

function levelShapes(rows, layout, places) {
  const edges = [];
  const litEdges = [];
  const nodes = [];
  const radius = layout.hasDots ? DOT_RADIUS : PILL_HEIGHT / 2;
  rows.forEach((spots, index) => {
    const y = places.yOf(index);
    for (const spot of spots) {
      const x = places.xOf(spot.x);
      if (spot.parentX !== null) {
        const hasNamelessRoot = index === 1 && !rows[0][0].text;
        const below = hasNamelessRoot ? DOT_RADIUS : radius;
        const from = { x: places.xOf(spot.parentX), y: places.yOf(index - 1) + below };
        const edge = edgeShape(spot, from, { x, y: y - radius }, layout);
        (spot.isLit ? litEdges : edges).push(edge);
      }
      const triangle = spot.size === null ? [] : triangleShapes(spot.size, radius);
      nodes.push(nodeShape(spot, x, y, [...triangle, ...bodyShapes(spot)]));
      if (spot.moves > 1 && layout.form === "whole" && !layout.hasDots) {
        nodes.push(movesShape(spot, x, y - radius));
      }
      if (layout.margin && spot.isLit && spot.name && spot.state !== "gap") {
        const pill = pillShapes(spot.name, layout.margin - 1);
        nodes.push(nodeShape(spot, places.marginX, y, pill));
      }
    }
  });
  return [...edges, ...litEdges, ...nodes];
}

// ---- A line for each node ----

// Returns what follows a name in an outline.
function outlineNotes(spot) {
  const notes = [];
  if (spot.result) {
    notes.push(`→ ${spot.result}`);
  }
  if (spot.size) {
    notes.push(`▲ ${spot.size}`);
  }
  if (spot.leftOut) {
    notes.push(`+${spot.leftOut}`);
  }
  return notes.join(" ");
}

function outlineShapes(rows, places) {
  return rows.flatMap(([spot], index) => {
    const width = pillWidth(lettersIn(spot.text));
    const left = places.xOf(spot.x);
    const y = places.yOf(index);
    const pill = nodeShape(spot, left + width / 2, y, pillShapes(spot.text));
    return [pill, treeText(left + width + PILL_GAP, y, "notes", outlineNotes(spot))];
  });
}

// ---- The key ----

const KEY_LETTERS = { result: "→", leftOut: "+", moves: "2" };

// Returns a small picture of a sign.
function keySample(sign) {
  if (KEY_LETTERS[sign]) {
    return html("b", "", KEY_LETTERS[sign]);
  }
  const isSolution = sign === "solution" || sign === "foldedSolution";
  const isFolded = sign === "folded" || sign === "foldedSolution";
  const spot = { state: sign, isSolution, text: " ", name: "", step: null };
  const triangle = svgPath("M0 -.7l.7 1.4h-1.4z", "triangle");
  const shapes = isFolded ? [triangle] : bodyShapes(spot);
  const picture = { viewBox: "-.9 -.9 1.8 1.8", "aria-hidden": true };
  return svg("svg", picture, nodeShape(spot, 0, 0, shapes));
}

let drawnKey = ""; // a new key makes the browser lay the page out again, which takes time

function drawKey(layout) {
  const hasMoves = layout.form === "whole" && !layout.hasDots;
  const wantedKey = JSON.stringify([layout.key, layout.shortKey, hasMoves, quiz.isOn]);
  if (wantedKey === drawnKey) {
    return;
  }
  drawnKey = wantedKey;
  const entries = [];
  for (const [sign, words] of layout.key) {
    const isHidden = quiz.isOn && STATES_TO_COME.includes(sign);
    if (!isHidden && (sign !== "moves" || hasMoves)) {
      entries.push(html("span", "", keySample(sign), words));
    }
  }
  const shortKey = layout.shortKey.map((words) => html("span", "", words));
  find("#treePane small").replaceChildren(...entries, ...shortKey);
}

// ---- The whole pane ----

function claimTreeHeight(layout, box) {
  box.style.minHeight = `${Math.ceil(measure(layout).height * SMALLEST_TREE_TEXT)}px`;
}

// Returns the height to choose a layout for. In a lesson the box changes with each slide's words,
// but the tree must keep its form from a question to its answer.
function heightToPlanFor(box) {
  return cue.isInLesson ? cue.windowHeight * TREES_SHARE_OF_A_LESSON : box.clientHeight;
}

// Returns the first layout that can be read in the box, and draws its key, which takes some room.
function chooseLayout(box) {
  const layouts = allowedLayouts();
  for (const layout of layouts) {
    claimTreeHeight(layout, box);
    drawKey(layout);
    if (textThatFits(layout, box.clientWidth, heightToPlanFor(box)) >= READABLE_TREE_TEXT) {
      return layout;
    }
  }
  return layouts.at(-1);
}

// Under Predict, nothing that is still to come is drawn, since it would tell the answer.
function isShown(spot) {
  return !isPredicting() || !STATES_TO_COME.includes(spot.state);
}

function drawTree() {
  const solutions = tape.get("solutions") ?? [];
  find("#found").replaceChildren(...solutions.map((text) => html("li", "path", text)));

  const box = find("#treePane > div");
  const layout = chooseLayout(box);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const fitting = textThatFits(layout, box.clientWidth, box.clientHeight);
  const textSize = Math.max(SMALLEST_TREE_TEXT, Math.min(fitting, LARGEST_TREE_TEXT * rem));
  const width = Math.max(box.clientWidth / textSize, measure(layout).width);
  const height = box.clientHeight / textSize;

  const rows = tape.treeRows(layout).map((spots) => spots.filter(isShown));
  const places = stretch(layout, width, height);
  const isOutline = layout.form === "outline";
  const shapes = isOutline ? outlineShapes(rows, places) : levelShapes(rows, layout, places);
  const drawing = find("#treePane > div > svg");
  drawing.setAttribute("viewBox", [0, 0, width, height]);
  drawing.setAttribute("class", layout.hasDots ? "dots" : "");
  drawing.style.width = `${Math.floor(width * textSize)}px`;
  drawing.replaceChildren(...shapes);
}
