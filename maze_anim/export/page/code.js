// Draws the code, with the lines that run next, and what a program printed.

// These two are parts of the text's size.
const CODE_LETTER_WIDTH = 0.61;
const CODE_LINE_HEIGHT = 1.32;
const LETTERS_BESIDE_CODE = 6; // for a line's number, or its yes or no

let longestLine = 0; // in letters
let codeInPane = null; // so that its lines are not made again at each step

// Returns one line of code. It ends with a place for the answer to its condition.
function codeLine({ indent, pieces }) {
  const code = html("code", "", ...pieces.map(({ role, text }) => html("span", role, text)));
  code.style.setProperty("--indent", indent);
  return html("div", "", code, html("b", ""));
}

function lineLength({ indent, pieces }) {
  return indent + pieces.map((piece) => piece.text).join("").length;
}

// Fills the pane with the code of this name. A student's file gets line numbers.
function listCode(name) {
  const listing = tape.listing(name);
  const lines = listing.lines.map(codeLine);
  if (listing.file) {
    lines.forEach((line, index) => line.prepend(html("i", "", index + 1)));
    find(`#tabs [name=${name}]`).textContent = listing.file;
  }
  longestLine = Math.max(0, ...listing.lines.map(lineLength));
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

// Tells the styles at what size of text the code would just fill its pane.
function fitCode() {
  const pane = find("#code");
  const across = pane.offsetWidth / (longestLine + LETTERS_BESIDE_CODE) / CODE_LETTER_WIDTH;
  const down = pane.offsetHeight / pane.children.length / CODE_LINE_HEIGHT;
  pane.style.setProperty("--fitting", `${Math.min(across, down)}px`);
}

function drawPrinted() {
  const printed = tape.get("printed");
  showIf("#printed", printed !== null);
  setText("#printed", printed ? printed.join("\n").trimEnd() : "");
}

function writeCode(name) {
  drawPrinted();
  if (tape.get(name) !== codeInPane) {
    codeInPane = tape.get(name);
    listCode(name);
  }
}

// Fits the code to its pane, and marks it. A lesson's prediction keeps its place in the code.
function markCode(name, hidesAnswer) {
  fitCode();
  const marks = tape.codeMarks(name, cue.isPrediction);
  const showsMarks = cue.isPrediction || !hidesAnswer;
  const marked = showsMarks ? marks.marked : [];
  Array.from(find("#code").children).forEach((line, index) => {
    const mark = marked.find((each) => each.index === index);
    markLine(line, mark);
    line.className = marks.faulty.includes(index) ? "faulty" : "";
  });
  if (showsMarks) {
    scrollToMarks(marks);
  }
}
