// Decides which panes are open: the code, the tree, both or neither.

const CODE_TABS = recording.codes.map((code) => code.name);
const HAS_TREE_TAB = recording.hasTree && !recording.treeLeads; // a tree that leads is always shown
const TREE_TAB = { name: "tree", title: "«Tree»" };
const TABS = HAS_TREE_TAB ? [...recording.codes, TREE_TAB] : recording.codes;
const HAS_BOARD = recording.rows > 0;
const HAS_ONLY_CODE = !HAS_BOARD && !recording.treeLeads; // then it takes the board's place
const LISTS_SOLUTIONS = recording.treeLeads && recording.solutions.length > 0;
const ROOM_FOR_TWO_PANES = matchMedia("(min-width: 1300px) and (min-height: 700px)");

let openTabs = []; // the one that was opened last comes last
let isZoomed = false;

// Returns the names of the tabs that show. Without room for two, the earlier one waits.
function shownTabs() {
  return ROOM_FOR_TWO_PANES.matches ? openTabs : openTabs.slice(-1);
}

// Returns the name of the code that shows, or undefined.
function shownCode() {
  return shownTabs().find((name) => CODE_TABS.includes(name));
}

function closeTab(name) {
  openTabs = shownTabs().filter((other) => other !== name);
}

// Opens a tab. One code takes the place of another.
function openTab(name) {
  closeTab(name === "tree" ? name : shownCode());
  openTabs.push(name);
}

function openAllThatFit() {
  if (HAS_TREE_TAB) {
    openTab("tree");
  }
  if (CODE_TABS.length > 0) {
    openTab(CODE_TABS[0]);
  }
}

function togglePane() {
  if (openTabs.length > 0) {
    openTabs = [];
  } else {
    openAllThatFit();
  }
}

// Opens the next code, or closes the code after the last.
function cycleCode() {
  const next = CODE_TABS[CODE_TABS.indexOf(shownCode()) + 1];
  if (next) {
    openTab(next);
  } else {
    closeTab(shownCode());
  }
}

function toggleTree() {
  if (shownTabs().includes("tree")) {
    closeTab("tree");
  } else if (HAS_TREE_TAB) {
    openTab("tree");
  }
}

// Opens the tab that was clicked. Of two that show together, a click closes one.
function chooseTab(name) {
  if (shownTabs().length > 1 && shownTabs().includes(name)) {
    closeTab(name);
  } else {
    openTab(name);
  }
}

function toggleZoom() {
  isZoomed = !isZoomed;
}

// Shows the boxes of the open panes. What is in them is drawn later, when their room is known.
function showPanes() {
  const shown = shownTabs();
  document.body.classList.toggle("roomy", ROOM_FOR_TWO_PANES.matches);
  showIf("#side", shown.length > 0);
  showIf("#source", shownCode() !== undefined);
  showIf("#treePane", shown.includes("tree") || recording.treeLeads);
  find("#pane").setAttribute("aria-pressed", shown.length > 0);
  find("#zoom").setAttribute("aria-pressed", isZoomed);
  for (const button of find("#tabs").children) {
    button.setAttribute("aria-selected", shown.includes(button.name));
  }
}

// Says whether the page starts with its panes open.
function opensWithPanes() {
  if (LISTS_SOLUTIONS) {
    return false;
  }
  // The board comes first, so pseudocode needs a wide window. A student's program matters more.
  const shape = CODE_TABS.includes("pseudocode") ? "3/2" : "1/1";
  const hasRoom = matchMedia(`(min-aspect-ratio: ${shape}) and (min-width: 900px)`).matches;
  return hasRoom || HAS_ONLY_CODE;
}

// Shows the parts that this recording has, each in its place.
function setUpPanes() {
  for (const { name, title } of TABS) {
    const button = html("button", "", title);
    button.name = name;
    button.setAttribute("role", "tab");
    find("#tabs").append(button);
  }
  const isLarge = Math.max(recording.rows, recording.cols) > ZOOMED_CELLS;
  showIf("#pane", TABS.length > 0);
  showIf("#picture", !HAS_ONLY_CODE);
  showIf("#stage", HAS_BOARD);
  showIf("#found", LISTS_SOLUTIONS);
  showIf("#zoom", isLarge && !recording.treeLeads);
  if (recording.treeLeads) {
    find("#picture").append(find("#treePane"));
  }
  find("#stage").style.setProperty("--rows", recording.rows);
  document.body.classList.toggle("bare", HAS_ONLY_CODE);
  document.body.classList.toggle("strip", recording.treeLeads && HAS_BOARD);
  if (opensWithPanes()) {
    openAllThatFit();
  }
}
