// Goes through a page's panes at a few steps. Returns its faults, and the values on its board.
() => {
  const SLACK = 1.5; // pixels
  const SMALLEST_TEXT = 10.95; // pixels
  const SMALLEST_BOARD = 200; // pixels, along its longer side
  const INK = 0.6; // the part of a line's height that its letters fill
  const SCROLLS = "#code, #treePane *"; // the reader can scroll these, so they cut nothing
  const HOLDS_ITS_TEXT = ".card, button, #words, #treePane";

  const find = (selector) => document.querySelector(selector);
  const faults = new Set();
  const values = {};

  function shownTexts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement;
      if (walker.currentNode.data.trim() && parent.checkVisibility() && parent.id !== "spoken") {
        texts.push(walker.currentNode);
      }
    }
    return texts;
  }

  // Returns a box round the letters of each line of a text.
  function linesOf(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    range.setEnd(text, text.data.trimEnd().length);
    return Array.from(range.getClientRects(), ({ left, right, top, bottom, height }) => {
      const margin = (height * (1 - INK)) / 2;
      return { left, right, top: top + margin, bottom: bottom - margin, text };
    });
  }

  function common(box, other) {
    return {
      text: box.text,
      left: Math.max(box.left, other.left),
      right: Math.min(box.right, other.right),
      top: Math.max(box.top, other.top),
      bottom: Math.min(box.bottom, other.bottom),
    };
  }

  function hasArea(box) {
    return box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  }

  function sticksOut(line, box) {
    const sides = [box.left - line.left, line.right - box.right];
    const ends = [box.top - line.top, line.bottom - box.bottom];
    return Math.max(...sides, ...ends) > SLACK;
  }

  // Returns the part of a line that shows, and reports a line that its box cuts.
  function visiblePart(line, report) {
    for (let box = line.text.parentElement; box && hasArea(line); box = box.parentElement) {
      const overflow = getComputedStyle(box).overflow;
      if (overflow.includes("auto") && box.matches(SCROLLS)) {
        line = common(line, box.getBoundingClientRect());
      } else if (overflow !== "visible" || box.matches(HOLDS_ITS_TEXT)) {
        if (sticksOut(line, box.getBoundingClientRect())) {
          report(`cut: ${line.text.data}`);
        }
      }
    }
    return line;
  }

  function inspectTexts(report) {
    const lines = [];
    for (const text of shownTexts()) {
      const parent = text.parentElement;
      const scale = parent.getScreenCTM?.().a ?? 1;
      if (parseFloat(getComputedStyle(parent).fontSize) * scale < SMALLEST_TEXT) {
        report(`too small: ${text.data}`);
      }
      lines.push(...linesOf(text).map((line) => visiblePart(line, report)));
    }
    lines.sort((line, other) => line.top - other.top);
    lines.forEach((line, index) => {
      for (let next = index + 1; lines[next]?.top < line.bottom; next++) {
        if (lines[next].text !== line.text && hasArea(common(line, lines[next]))) {
          report(`overprinted: ${line.text.data} and ${lines[next].text.data}`);
        }
      }
    });
  }

  // Reports what is wrong with the page as it stands, and notes the values on its board.
  function inspect(view) {
    const report = (fault) => faults.add(`${fault} (${view})`);
    const root = document.documentElement;
    scrollTo(0, root.scrollHeight); // so that the controls are in their own place
    inspectTexts(report);
    if (root.scrollWidth > root.clientWidth) {
      report("wider than the window");
    }
    if (!find("#board")) {
      return;
    }
    if (find("#code").scrollWidth > find("#code").clientWidth) {
      report("cut: the code");
    }
    if (!find("#rules").checkVisibility({ visibilityProperty: true })) {
      report("hidden: the rule of the search");
    }
    if (find("#board").checkVisibility()) {
      const { width, height } = find("#scenery").getBoundingClientRect();
      if (Math.max(width, height) < SMALLEST_BOARD && !find(".strip")) {
        report("too small: the board");
      }
      const labels = document.querySelectorAll("#board text:not(.axis, .count)");
      values[view] = Array.from(labels, (label) => label.textContent).join(" ");
    }
  }

  function inspectSteps(pane, parts) {
    const slider = find("#slider");
    for (const part of parts) {
      slider.value = Math.round(part * slider.max);
      slider.dispatchEvent(new Event("input"));
      inspect(`${pane}, step ${slider.value}`);
    }
  }

  function inspectPlayer() {
    if (find("#pane").ariaPressed === "false") {
      find("#pane").click();
    }
    for (const tab of find("#tabs").children) {
      if (tab.ariaSelected === "false") {
        tab.click();
      }
      inspectSteps(tab.name, tab.name === "pseudocode" ? [0.4] : [0.4, 1]);
    }
    find("#pane").click();
    inspectSteps("no pane", [0.7, 0]);
    if (!find("#mistake").hidden) {
      find("#mistake").click();
      inspect("at the mistake");
    }
    if (!find("#predict").hidden) {
      find("#predict").click();
      inspectSteps("Predict", [0.4, 1]);
      find("#predict").click();
    }
  }

  if (find("#board")) {
    inspectPlayer();
  } else {
    inspect("round the player");
  }
  return { faults: [...faults], values };
}
