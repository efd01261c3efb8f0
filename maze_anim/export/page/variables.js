// Draws a program's other lists, sets and dictionaries.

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
