// Draws the search tree. Lengths are in the drawing's own units.

const LEVEL_HEIGHT = 58;
const NODE_HEIGHT = 30;
const NODE_GAP = 8;
const NODE_TEXT = 22;
const EDGE_TEXT = 20;
const LETTER_WIDTH = 14;
const NARROWEST_COLUMN = 40;
const SMALLEST_TREE_TEXT = 0.79; // rem; the tree scrolls, rather than be too small to read
const LARGEST_TREE_TEXT = 1.15; // rem
const TREE_SHARE = 0.97; // of its pane, so that a tree that just fits gets no scroll bars
const ROLES_THAT_TELL = ["push", "bad"]; // such a node would give the answer away

// Returns the line that goes up from a node, across, and up to its parent.
function edgeShape({ x, y, edge }, columnWidth) {
  const up = -LEVEL_HEIGHT / 2;
  const across = -edge.columnsFromParent * columnWidth;
  return svgPath(`M${x} ${y}v${up}h${across}v${up}`, `edge ${edge.role}`);
}

// Returns the edges. Those on the stack come last, so that they are drawn over the others.
function edgeShapes(nodes, columnWidth) {
  const shapes = [];
  for (const node of nodes) {
    if (node.edge?.role) {
      shapes.push(edgeShape(node, columnWidth));
    } else if (node.edge) {
      shapes.unshift(edgeShape(node, columnWidth));
    }
  }
  return shapes;
}

// Returns a node's box and its name, after the label of its edge if that has one.
function nodeShapes({ x, y, name, role, edge }, columnWidth) {
  const shapes = [];
  if (edge?.label) {
    const halfWidth = (LETTER_WIDTH * edge.label.length) / 2;
    shapes.push(svgText(x + 12 + halfWidth, y - 27, EDGE_TEXT, "count", edge.label));
  }
  const width = columnWidth - NODE_GAP;
  const box = { x: x - width / 2, y: y - NODE_HEIGHT / 2, width, height: NODE_HEIGHT };
  shapes.push(svg("rect", { ...box, rx: 8, class: `fill ${role}` }));
  shapes.push(svgText(x, y, NODE_TEXT, `node ${role}`, name));
  return shapes;
}

// Returns the pixels in one unit at which the tree fills its pane, as far as its text allows.
function treeScale(width, height) {
  const pane = find("#treePane div");
  const rem = parseFloat(getComputedStyle(document.body).fontSize);
  const fitting = Math.min(pane.offsetWidth / width, pane.offsetHeight / height) * TREE_SHARE;
  const smallest = (SMALLEST_TREE_TEXT * rem) / EDGE_TEXT;
  const largest = (LARGEST_TREE_TEXT * rem) / NODE_TEXT;
  return Math.max(smallest, Math.min(fitting, largest));
}

// Scrolls the deepest node that is on the stack to the middle of the pane.
function scrollToTopOfStack(nodes, scale) {
  let deepest = { x: 0, y: 0 };
  for (const node of nodes) {
    if (node.edge?.role && node.y > deepest.y) {
      deepest = node;
    }
  }
  const pane = find("#treePane div");
  const margin = 20; // pixels, about what the drawing has before its first node
  const left = deepest.x * scale - pane.clientWidth / 2 + margin;
  const top = deepest.y * scale - pane.clientHeight / 2 + margin;
  pane.scrollTo(left, top);
}

function drawTree(hidesAnswer) {
  const { legend, nameLength, nodes } = tape.tree;
  const solutions = tape.get("solutions") ?? [];
  find("#treePane small").textContent = legend.join("\u2003"); // a wide space
  find("#found").replaceChildren(...solutions.map((text) => html("li", "path", text)));

  const columnWidth = Math.max(NARROWEST_COLUMN, 18 + LETTER_WIDTH * nameLength);
  let width = columnWidth;
  let height = LEVEL_HEIGHT;
  for (const node of nodes) {
    node.x = node.column * columnWidth;
    node.y = node.level * LEVEL_HEIGHT;
    width = Math.max(width, node.x + columnWidth);
    height = Math.max(height, node.y + LEVEL_HEIGHT);
    if (hidesAnswer && ROLES_THAT_TELL.includes(node.role)) {
      node.name = "?";
      node.role = "open";
    }
  }

  const scale = treeScale(width, height);
  const drawing = find("#treePane svg");
  drawing.setAttribute("viewBox", [-columnWidth / 2, -LEVEL_HEIGHT / 2, width, height]);
  drawing.style.cssText = `width: ${width * scale}px; height: ${height * scale}px`;
  drawing.replaceChildren(
    ...edgeShapes(nodes, columnWidth),
    ...nodes.flatMap((node) => nodeShapes(node, columnWidth)),
  );
  scrollToTopOfStack(nodes, scale);
}
