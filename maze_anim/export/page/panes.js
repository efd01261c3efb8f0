// Draws the stack, the code and the tree at the tape's step.

function drawPanel(isHidden, hasGrown) {
  const [panel, list] = [find("#panel"), find("#panel ol")];
  const [title, isStack, notes, size, known] = tape.get("panel") ?? ["", false, [], 0, 0];
  const entry = ([name, role, note], className = "") => html("li", className, html("b", role, name), html("span", "", note));
  panel.classList.toggle("stack", isStack);
  find("#panel h2").textContent = title;
  find("#panel p").textContent = notes.join("\n");

  // From the top of a stack or the front of a queue. The other end is always shown.
  const rows = Array.from({ length: known }, (_, n) => tape.get(`row${isStack ? size - 1 - n : n}`));
  if (isHidden && size) rows[0] = tape.get("plainTop");
  const isAcross = getComputedStyle(list).flexDirection === "row";
  const items = rows.map(([name, role, note], n) => entry([name, role, isAcross && n ? "" : note], hasGrown && isStack && !n ? "arrives" : ""));
  const gone = tape.get("gone") ? [entry(tape.get("gone"), "gone")] : [];
  const fits = (kept, more = []) => {
    const fold = () => [entry(["…", "", filled("«{number} more»", { number: size - kept - 1 })], "fold"), entry(tape.get("farEnd"))];
    const shown = [...more, ...items.slice(0, kept), ...(kept < size ? fold() : [])];
    list.replaceChildren(...(isStack ? shown.reverse() : shown));
    const [box, ...ends] = [list, shown[0], shown.at(-1)].map((element) => element?.getBoundingClientRect());
    return ends.every((end) => !end || (end.top >= box.top - 1 && end.bottom <= box.bottom + 1));
  };
  if (known === size && (fits(size, gone) || fits(size))) return;
  let [least, most] = [Math.min(1, size), Math.min(known, size - 2)];
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (fits(middle)) least = middle;
    else most = middle - 1;
  }
  fits(size < 3 ? size : least);
}

let listed = null; // the code whose lines are in the pane

function drawCode(key, isHidden) {
  const [pane, code] = [find("#code"), tape.get(key)];
  if (code !== listed) {
    [listed, pane.className] = [code, key];
    const [file, ...lines] = code ?? [""];
    pane.replaceChildren(
      ...lines.map(([indent, ...pieces], n) => {
        const text = html("code", "", ...pieces.map(([role, piece]) => html("span", role, piece)));
        text.style.setProperty("--indent", indent);
        return html("div", "", ...(file ? [html("i", "", n + 1)] : []), text, html("b", ""));
      }),
    );
    if (file) find(`#tabs [name=${key}]`).textContent = file;
  }
  const [marked, faulty, focus] = tape.get(`${key} marks`) ?? [[], [], 0];
  const answers = new Map(isHidden ? [] : marked.map(([n, ...answer]) => [n, answer]));
  [...pane.children].forEach((line, n) => {
    if (answers.has(n)) line.setAttribute("aria-current", "step");
    else line.removeAttribute("aria-current");
    line.className = faulty.includes(n) ? "faulty" : "";
    const [answer, isYes] = answers.get(n) ?? [""];
    Object.assign(line.lastChild, { textContent: answer, className: answer && (isYes ? "yes" : "no") });
  });
  const [first, last] = [marked[0], marked.at(-1)].map((mark) => pane.children[mark?.[0] ?? focus]);
  if (isHidden || !first) return;
  const bottom = last.offsetTop + last.offsetHeight;
  if (first.offsetTop < pane.scrollTop || bottom > pane.scrollTop + pane.clientHeight) {
    pane.scrollTop = Math.max(bottom - pane.clientHeight, Math.min(first.offsetTop, (first.offsetTop + bottom - pane.clientHeight) / 2));
  }
}

function drawTree(isHidden) {
  const [key, room, ...shown] = tape.get("tree") ?? [[], 2];
  const [ACROSS, DOWN, TEXT] = [Math.max(40, 18 + 14 * room), 58, 22];
  const [edges, nodes] = [[], []];
  let [width, height, tip] = [ACROSS, DOWN, [0, 0]];
  for (const [column, level, words, kind, edge] of shown) {
    const [name, role] = isHidden && ["push", "bad"].includes(kind) ? ["?", "open"] : [words, kind];
    const [x, y] = [column * ACROSS, level * DOWN];
    [width, height] = [Math.max(width, x + ACROSS), Math.max(height, y + DOWN)];
    if (edge) {
      const [columns, lit, moves] = edge;
      edges[lit ? "push" : "unshift"](path(`M${x} ${y}v${-DOWN / 2}h${-columns * ACROSS}v${-DOWN / 2}`, `edge ${lit}`));
      if (lit && y > tip[1]) tip = [x, y];
      if (moves) nodes.push(label(x + 12 + 7 * moves.length, y - 27, TEXT - 2, "count", moves));
    }
    nodes.push(svg("rect", { x: x + 4 - ACROSS / 2, y: y - 15, width: ACROSS - 8, height: 30, rx: 8, class: `fill ${role}` }));
    nodes.push(label(x, y, TEXT, `node ${role}`, name));
  }
  find("#treePane small").textContent = key.join("\u2003");
  find("#found").replaceChildren(...(tape.get("solutions") ?? []).map((text) => html("li", "path", text)));
  // It scrolls, rather than make its names too small to read.
  const [pane, drawing] = [find("#treePane div"), find("#treePane svg")];
  const rem = parseFloat(getComputedStyle(document.body).fontSize);
  const fitting = Math.min(pane.offsetWidth / width, pane.offsetHeight / height) * 0.97;
  const scale = Math.max((0.79 * rem) / (TEXT - 2), Math.min(fitting, (1.15 * rem) / TEXT));
  drawing.setAttribute("viewBox", [-ACROSS / 2, -DOWN / 2, width, height]);
  drawing.style.cssText = `width: ${width * scale}px; height: ${height * scale}px`;
  drawing.replaceChildren(...edges, ...nodes);
  pane.scrollTo(...tip.map((n, axis) => n * scale - [pane.clientWidth, pane.clientHeight][axis] / 2 + 20));
}

function drawTicks() {
  const ticks = (steps, className) => path(steps.map((step) => `M${(1000 * step) / (tape.last || 1)} 0v10`).join(""), className);
  // Too many would only paint the slider.
  const sparse = (steps) => (steps.length > 100 ? [] : steps);
  find("#ticks").replaceChildren(ticks(sparse(lesson.deadEnds), ""), ticks(sparse(lesson.solutions), "solved"));
}
