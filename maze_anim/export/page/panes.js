// Draws what stands round the board: the stack, the code, the variables, and the slider's ticks.

// ---- The panel, which shows the stack or the queue ----

const FEWEST_ROWS_TO_FOLD = 3; // a fold needs a row on each side of it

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
function drawPanel(hidesAnswer, hasGrown) {
  const panel = tape.panel;
  find("#panel").classList.toggle("stack", panel.isStack);
  find("#panel h2").textContent = panel.title;
  find("#panel p").textContent = panel.notes.join("\n");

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
  showItems(panel, foldedItems(panel, items, mostThatFit(panel, items)));
}

// ---- The code ----

let codeInPane = null; // so that its lines are not made again at each step

// Returns one line of code. It ends with a place for the answer to its condition.
function codeLine({ indent, pieces }) {
  const code = html("code", "", ...pieces.map(({ role, text }) => html("span", role, text)));
  code.style.setProperty("--indent", indent);
  return html("div", "", code, html("b", ""));
}

// Fills the pane with the code of this name. A student's file gets line numbers.
function listCode(name) {
  const listing = tape.listing(name);
  const lines = listing.lines.map(codeLine);
  if (listing.file) {
    lines.forEach((line, index) => line.prepend(html("i", "", index + 1)));
    find(`#tabs [name=${name}]`).textContent = listing.file;
  }
  find("#code").className = name;
  find("#code").replaceChildren(...lines);
}

// Highlights a line that runs next, and writes its yes or no. Without a mark, it clears them.
function markLine(line, mark) {
  if (mark) {
    line.setAttribute("aria-current", "step");
  } else {
    line.removeAttribute("aria-current");
  }
  const answer = line.lastChild;
  if (mark?.answer) {
    answer.textContent = mark.answer;
    answer.className = mark.isYes ? "yes" : "no";
  } else {
    answer.textContent = "";
    answer.className = "";
  }
}

// Scrolls the marked lines to the middle, unless they are in view already.
function scrollToMarks({ marked, focus }) {
  const pane = find("#code");
  const firstLine = pane.children[marked.at(0)?.index ?? focus];
  const lastLine = pane.children[marked.at(-1)?.index ?? focus];
  if (!firstLine) {
    return;
  }
  const top = firstLine.offsetTop;
  const bottom = lastLine.offsetTop + lastLine.offsetHeight;
  if (top < pane.scrollTop || bottom > pane.scrollTop + pane.clientHeight) {
    const centred = (top + bottom - pane.clientHeight) / 2;
    // If they do not all fit, the last one is shown.
    pane.scrollTop = Math.max(bottom - pane.clientHeight, Math.min(top, centred));
  }
}

function drawCode(name, hidesAnswer) {
  if (tape.get(name) !== codeInPane) {
    codeInPane = tape.get(name);
    listCode(name);
  }
  const marks = tape.codeMarks(name);
  const marked = hidesAnswer ? [] : marks.marked;
  Array.from(find("#code").children).forEach((line, index) => {
    const mark = marked.find((each) => each.index === index);
    markLine(line, mark);
    line.className = marks.faulty.includes(index) ? "faulty" : "";
  });
  if (!hidesAnswer) {
    scrollToMarks(marks);
  }
}

// ---- The ticks on the slider ----

const MOST_TICKS = 100; // more would only paint the slider
const SLIDER_WIDTH = 1000; // as in the viewBox of #ticks

// Returns how far into the run a step is, on a scale from 0 to `whole`.
function partOfRun(step, whole) {
  return (whole * step) / Math.max(tape.last, 1);
}

function tickShape(steps, className) {
  const shown = steps.length > MOST_TICKS ? [] : steps;
  const ticks = shown.map((step) => `M${partOfRun(step, SLIDER_WIDTH)} 0v10`);
  return svgPath(ticks.join(""), className);
}

function drawTicks() {
  const deadEnds = tickShape(lesson.deadEnds, "");
  const solutions = tickShape(lesson.solutions, "solved");
  find("#ticks").replaceChildren(deadEnds, solutions);
}

// ---- A program's variables ----

// Returns the entries from `first` up to `end`, with dots for the others.
function variableContents(variable, first, end) {
  const items = [];
  if (variable.skipped + first > 0) {
    items.push("…");
  }
  for (let index = first; index < end; index++) {
    const className = variable.marked.includes(index) ? "push" : "";
    items.push(html("span", className, variable.entries[index]));
  }
  if (variable.skipped + end < variable.size) {
    items.push("…");
  }
  const listed = items.flatMap((item, index) => (index > 0 ? [", ", item] : [item]));
  const contents = [variable.opening, ...listed, variable.closing];
  if (end - first < variable.size) {
    contents.push(` (${variable.size})`);
  }
  if (variable.gone) {
    contents.push(" ", html("span", "pop", variable.gone));
  }
  return contents;
}

// Fills the line with as many entries as fit. Those furthest from the latest change give way.
function fitVariable(variable, line) {
  const kept = variable.marked.at(-1) ?? variable.entries.length - 1;
  let first = 0;
  let end = variable.entries.length;
  line.replaceChildren(...variableContents(variable, first, end));
  while (line.scrollWidth > line.clientWidth && end - first > 1) {
    if (kept - first >= end - 1 - kept) {
      first += 1;
    } else {
      end -= 1;
    }
    line.replaceChildren(...variableContents(variable, first, end));
  }
  line.classList.toggle("wraps", line.scrollWidth > line.clientWidth);
}

function drawVariables() {
  const variables = tape.variables;
  const lines = variables.map(() => html("dd", ""));
  const names = variables.map((variable) => html("dt", "", variable.name));
  showIf("#variables", variables.length > 0);
  find("#variables").replaceChildren(...names.flatMap((name, index) => [name, lines[index]]));
  variables.forEach((variable, index) => fitVariable(variable, lines[index]));
}
