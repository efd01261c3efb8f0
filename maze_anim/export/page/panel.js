// Draws the panel, which shows the stack or the queue.

const FEWEST_ROWS_TO_FOLD = 3; // a fold needs a row on each side of it

let drawnPanelSize = 0;

function panelItem({ label, role, note }, className = "") {
  return html("li", className, html("b", role, label), html("span", "", note));
}

// Returns an item for each recorded row, from the top of a stack or the front of a queue.
function panelItems(panel, hidesAnswer, hasGrown) {
  const liesOnItsSide = getComputedStyle(find("#panel ol")).flexDirection === "row";
  const items = [];
  for (let index = 0; index < panel.recordedRows; index++) {
    const isFirst = index === 0;
    const place = panel.isStack ? panel.size - 1 - index : index;
    // The top's colour would tell that a pop is next.
    const row = tape.panelRow(isFirst && hidesAnswer ? "plainTop" : `row${place}`);
    if (liesOnItsSide && !isFirst) {
      row.note = "";
    }
    const wasJustPushed = isFirst && panel.isStack && hasGrown;
    items.push(panelItem(row, wasJustPushed ? "arrives" : ""));
  }
  return items;
}

// Returns the first items, then a fold in place of the others, and then the far end.
function foldedItems(panel, items, kept) {
  const shown = items.slice(0, kept);
  if (kept < panel.size) {
    const note = filled("«{number} more»", { number: panel.size - kept - 1 });
    shown.push(panelItem({ label: "…", role: "", note }, "fold"));
    shown.push(panelItem(tape.panelRow("farEnd")));
  }
  return shown;
}

// Says whether an item is within the height of its list, give or take a pixel.
function isInside(item, list) {
  const inner = item.getBoundingClientRect();
  const outer = list.getBoundingClientRect();
  return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
}

// Puts these items in the panel, and says whether they fit.
function showItems(panel, items) {
  const list = find("#panel ol");
  list.replaceChildren(...(panel.isStack ? Array.from(items).reverse() : items));
  if (items.length === 0) {
    return true;
  }
  return isInside(list.firstChild, list) && isInside(list.lastChild, list);
}

// Returns how many items fit before a fold. It finds that by binary search.
function mostThatFit(panel, items) {
  if (panel.size < FEWEST_ROWS_TO_FOLD) {
    return panel.size;
  }
  let low = 1;
  let high = Math.min(items.length, panel.size - 2);
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (showItems(panel, foldedItems(panel, items, middle))) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

// Shows as much as fits: every row and the one just removed, or every row, or a folded list.
// If even that does not fit, the panel grows.
function drawPanel(hidesAnswer) {
  const panel = tape.panel;
  const hasGrown = panel.size > drawnPanelSize;
  drawnPanelSize = panel.size;
  find("#panel").classList.toggle("stack", panel.isStack);
  find("#panel h2").textContent = panel.title;
  find("#panel p").textContent = panel.notes.join("\n");

  const list = find("#panel ol");
  list.classList.remove("grows");
  const items = panelItems(panel, hidesAnswer, hasGrown);
  if (items.length === panel.size) {
    const gone = tape.panelRow("gone");
    if (gone && showItems(panel, [panelItem(gone, "gone"), ...items])) {
      return;
    }
    if (showItems(panel, items)) {
      return;
    }
  }
  const fits = showItems(panel, foldedItems(panel, items, mostThatFit(panel, items)));
  list.classList.toggle("grows", !fits);
}

function setUpPanel() {
  find("#panel").style.setProperty("--label", recording.labelWidth);
  find("#panel").style.setProperty("--note", recording.noteWidth);
}
