// Starts a player in a lesson's frame. The lesson has the keys, and says which step to show.

const guide = recording.guide;
const KEYS_FOR_LOOKING = ["c", "t", "z", "?"]; // these do not move the tape
const KEYS_THAT_SCROLL = [" ", "PageDown", "PageUp", "ArrowLeft", "ArrowRight"];
const PIXELS_OF_MARGIN = 24; // so little at the foot of the player is not worth scrolling to

let hasStarted = false;

function tellLesson(message) {
  parent.postMessage(message, "*");
}

// Returns where a step is on the tape, which skips some of a long run, or else the tape's end.
function placeOnTape(step) {
  return guide.numbers.findLastIndex((number) => number <= step);
}

// Opens the panes that the lesson's command asks for, and no others.
function openAskedPanes() {
  openTabs = [];
  if (HAS_ONLY_CODE || (guide.code && CODE_TABS.length > 0)) {
    openTab(CODE_TABS.includes(guide.code) ? guide.code : CODE_TABS[0]);
  }
  if (guide.tree && HAS_TREE_TAB) {
    openTab("tree");
  }
}

// Writes how far a run in a race has come, and how it ended.
function drawStanding() {
  const figures = tape.get("figures").map((figure) => html("span", "", figure));
  find("#figures").replaceChildren(...figures);
  setText("#verdict", tape.get("verdict"));
  find("#verdict").className = tape.notice.role;
}

// In a race, the lesson scrolls, and not each of its frames.
function askForRoom() {
  const hasASize = innerWidth > 0; // a new frame may start before it is given one
  if (!hasASize) {
    return;
  }
  const isBoardCut = find("#board .more") !== null;
  if (isBoardCut && document.body.classList.contains("beside")) {
    document.body.classList.remove("beside");
    draw();
  }
  const height = document.documentElement.scrollHeight;
  if (height > innerHeight) {
    tellLesson({ kind: "height", height });
  }
}

function setUpRacing() {
  document.body.classList.add("beside"); // the figures may stand beside a board that leaves room
  for (const id of ["verdict", "figures"]) {
    const line = html("p", "");
    line.id = id;
    find("header").append(line);
  }
  addEventListener("resize", askForRoom);
}

// A phone shows no scroll bar, so an arrow says that there is more below, and leads there.
function setUpArrowDown() {
  const arrow = svg("svg", { id: "arrowDown", viewBox: "0 0 24 24", "aria-hidden": true });
  arrow.append(svgPath("M7 10l5 5l5-5", ""));
  arrow.onclick = () => scrollBy({ top: innerHeight / 2, behavior: "smooth" });
  document.body.append(arrow);

  function showIfNeeded() {
    const below = document.documentElement.scrollHeight - innerHeight - scrollY;
    showIf("#arrowDown", below > PIXELS_OF_MARGIN);
  }
  addEventListener("scroll", showIfNeeded);
  addEventListener("resize", showIfNeeded);
  new ResizeObserver(showIfNeeded).observe(document.body);
}

function startGuided() {
  hasStarted = true;
  setText("h1", guide.name);
  setText("#rules", guide.rules);
  document.body.classList.toggle("quiz", guide.isQuiz);
  document.body.classList.toggle("racing", guide.isRacing);
  if (guide.cut) {
    find("header").after(html("p", "faint", guide.cut));
  }
  if (guide.isQuiz) {
    quiz.begin(null);
  }
  startPlayer(guide.isQuiz ? 0 : placeOnTape(cue.step));
  openAskedPanes();
  if (guide.isQuiz && !quiz.isAsking) {
    playAfter(0);
  }
  if (guide.isRacing) {
    setUpRacing();
  } else if (!guide.isQuiz) {
    setUpArrowDown();
  }
}

function followCue(newCue) {
  cue = guide.isQuiz ? { ...newCue, step: null } : newCue; // a quiz counts its own steps
  document.documentElement.style.fontSize = cue.fontSize;
  document.body.classList.toggle("asked", cue.hasQuestion);
  showIf("#spoken", !cue.isPlaying && !guide.isRacing); // a screen reader would be flooded
  if (!hasStarted) {
    startGuided();
  }
  if (!guide.isQuiz) {
    goTo(placeOnTape(cue.step));
  }
  if (guide.isRacing) {
    drawStanding();
  }
  draw();
  if (guide.isRacing) {
    askForRoom();
  }
}

function onMessage({ source, data }) {
  if (source !== parent) {
    return;
  }
  if (data.cue) {
    followCue(data.cue);
  } else if (hasStarted && (guide.isQuiz || KEYS_FOR_LOOKING.includes(data.key))) {
    useKey(data.key, data.isHeldDown);
    followCue(cue);
  }
}

function passKeyOn(event) {
  if (isForBrowser(event)) {
    return;
  }
  if (KEYS_THAT_SCROLL.includes(event.key) || quiz.answerFor(event.key)) {
    event.preventDefault();
  }
  tellLesson({ kind: "key", key: event.key, isHeldDown: event.repeat });
}

function askForStep(step) {
  if (guide.isQuiz) {
    jumpTo(step);
  } else {
    tellLesson({ kind: "step", step });
  }
}

addEventListener("message", onMessage);
addEventListener("keydown", passKeyOn);
find("#treePane").addEventListener("click", (event) => onTreeClick(event, askForStep));
tellLesson({ kind: "ready" });
