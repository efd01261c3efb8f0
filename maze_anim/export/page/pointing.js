// Pointing at a stack entry, a cell or a node lights the other two. A click on a node goes to the
// step that pushed it. Things that stand for one another have the same `data-name`.

const CELL_OF_NAME = new Map(recording.tree?.cells ?? []);
const NODES = "#treePane .twig[data-name]";
const LIT_NODES = `${NODES}:is(.is-lit, .is-top)`;
const ENTRIES = "#panel li:not(.fold)";

function findAll(selector) {
  return Array.from(document.querySelectorAll(selector));
}

function stopPointing() {
  find("#pointedCell")?.remove();
  for (const element of findAll(".pointed")) {
    element.classList.remove("pointed");
  }
}

// Gives each entry of the stack its name. What was pointed at may have gone by now.
function nameEntries() {
  stopPointing();
  for (const entry of findAll(ENTRIES)) {
    entry.dataset.name = entry.querySelector("b").textContent;
  }
}

function frameCell([row, col]) {
  const { x, y } = middleOf({ row, col });
  const size = { width: CELL_WIDTH, height: CELL_HEIGHT };
  const corner = { x: x - CELL_WIDTH / 2, y: y - CELL_HEIGHT / 2 };
  find("#board").append(svg("rect", { id: "pointedCell", ...corner, ...size }));
}

function withNames(selector, names) {
  return findAll(selector).filter((element) => names.includes(element.dataset.name));
}

// Lights what has one of these names. A choice may be in the tree many times, so the stack's wins.
function pointAtNames(names) {
  const litNodes = withNames(LIT_NODES, names);
  const nodes = litNodes.length > 0 ? litNodes : withNames(NODES, names);
  for (const element of [...nodes, ...withNames(ENTRIES, names)]) {
    element.classList.add("pointed");
  }
  if (CELL_OF_NAME.has(names[0])) {
    frameCell(CELL_OF_NAME.get(names[0]));
  }
}

// Lights a node and its cell. Its entry is lit only if this very node is on the stack, or waits.
function pointAtNode(node) {
  const name = node.dataset.name;
  if (node.matches(".is-lit, .is-top, .is-waiting")) {
    pointAtNames([name]);
    return;
  }
  node.classList.add("pointed");
  if (CELL_OF_NAME.has(name)) {
    frameCell(CELL_OF_NAME.get(name));
  }
}

// Returns the names that the page now shows for the cell under the pointer.
function namesAtPointer({ clientX, clientY }) {
  const toBoard = find("#board").getScreenCTM().inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  const row = Math.round(y / CELL_HEIGHT);
  const col = Math.round(x / CELL_WIDTH);
  const shown = findAll(`${NODES}, ${ENTRIES}`).map((element) => element.dataset.name);
  return shown.filter((name) => {
    const [namedRow, namedCol] = CELL_OF_NAME.get(name) ?? [];
    return namedRow === row && namedCol === col;
  });
}

function onPointer(event) {
  stopPointing();
  const node = event.target.closest(NODES);
  const entry = event.target.closest(ENTRIES);
  if (node) {
    pointAtNode(node);
  } else if (entry) {
    pointAtNames([entry.dataset.name]);
  } else if (event.target.closest("#board")) {
    pointAtNames(namesAtPointer(event));
  }
}

function onTreeClick(event, goToStep) {
  const node = event.target.closest("[data-step]");
  if (node) {
    goToStep(Number(node.dataset.step));
  }
}

function setUpPointing() {
  document.body.addEventListener("pointermove", onPointer);
  document.body.addEventListener("pointerdown", onPointer); // a finger does not hover
}
