// Runs the page: it takes keys and clicks, moves the tape, and draws each step.

const FRAME_SECONDS = 1 / 60;
const SHORTEST_DELAY = 0.002; // seconds, so that a delay of 0 can still be slowed down
const RIGHT_ANSWER_SECONDS = 1.5; // the marks stay at least this long after a right answer
const RIGHT_ANSWER_STEPS = 3; // and at least as long as this many steps
const QUICK_RUN_SECONDS = 4; // a run that plays in less needs no higher speed
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 32, 128];
const PLAY_ICON = "M7 4v16l13-8z";
const PAUSE_ICON = "M6 5h4v14H6zM14 5h4v14h-4z";

const CODE_TABS = lesson.codes.map((code) => code.name);
const HAS_TREE_TAB = lesson.hasTree && !lesson.treeLeads; // a tree that leads is always shown
const TABS = HAS_TREE_TAB ? [...lesson.codes, { name: "tree", title: "«Tree»" }] : lesson.codes;
const HAS_ONLY_CODE = !lesson.rows && !lesson.treeLeads; // then it takes the board's place

// Returns the name of the tab that is open at first, or null.
function openingTab() {
  const listsSolutions = lesson.treeLeads && lesson.solutions.length > 0;
  if (TABS.length === 0 || listsSolutions) {
    return null;
  }
  // The board comes first, so pseudocode needs a wide window. A student's program matters more.
  const shape = CODE_TABS.includes("pseudocode") ? "3/2" : "1/1";
  const hasRoom = matchMedia(`(min-aspect-ratio: ${shape}) and (min-width: 900px)`).matches;
  return hasRoom || HAS_ONLY_CODE ? TABS[0].name : null;
}

let openTab = openingTab();
let speed = 1;
let isZoomed = false;
let playTimer = null;
let drawnStep = 0;
let drawnPanelSize = 0;

function isPlaying() {
  return playTimer !== null;
}

function secondsPerStep() {
  return Math.max(lesson.delay, SHORTEST_DELAY) / speed;
}

// ---- Drawing ----

function showIf(selector, isShown) {
  find(selector).toggleAttribute("hidden", !isShown);
}

// Writes a text only if it is new, since a screen reader repeats whatever is written again.
function setText(selector, text) {
  if (find(selector).textContent !== text) {
    find(selector).textContent = text;
  }
}

// Returns the notice above the reasons, as a text and a role.
function currentNotice() {
  if (quiz.isAsking) {
    return { text: tape.question.prompt, role: "marked" };
  }
  if (quiz.isOver) {
    return tape.notice;
  }
  if (quiz.isAnswered) {
    return { text: lesson.quiz.right, role: "good" };
  }
  if (quiz.isOn && isPlaying()) {
    return { text: "«Playing on to the next question...»", role: "text" };
  }
  return tape.notice;
}

function currentSentence() {
  if (quiz.isAsking) {
    return quiz.reply;
  }
  if (quiz.isOver) {
    return filled("«You predicted {right} of {asked} at the first try.»", quiz.score);
  }
  return tape.get("sentence");
}

function currentTally() {
  if (quiz.isOn) {
    return filled(lesson.quiz.tally, quiz.score);
  }
  return tape.get("tally") ?? "";
}

function drawNotice({ text, role }) {
  setText("#notice", text);
  find("#notice").className = role;
}

const FORMS_OF_A_REASON = 3;

// Writes the reasons in their longest form that leaves room for the sentence, or not at all.
function drawReasons(hidesAnswer) {
  const rules = { kind: "order", forms: [find("#rules").textContent] };
  const reasons = hidesAnswer ? [rules] : tape.reasons;
  const box = find("#words");
  for (let form = 0; form < FORMS_OF_A_REASON; form++) {
    const spans = reasons.map(({ kind, forms }) => html("span", kind, forms[form] ?? forms[0]));
    find("#reasons").replaceChildren(...spans);
    if (box.scrollHeight <= box.clientHeight + 1) {
      return;
    }
  }
  find("#reasons").replaceChildren();
}

function drawWords(hidesAnswer) {
  drawNotice(currentNotice());
  setText("#sentence", currentSentence());
  setText("#tally", currentTally());
  drawReasons(hidesAnswer);
}

// Tells a screen reader about this step.
function announce(walkersPlace) {
  if (isPlaying() && !quiz.isAnswered) {
    return; // it would be flooded
  }
  const step = filled("«Step {step}.»", { step: tape.step });
  const parts = [step, currentNotice().text, walkersPlace, currentSentence()];
  const markedLines = document.querySelectorAll("#code:not([hidden]) [aria-current] code");
  const line = Array.from(markedLines).at(-1)?.textContent;
  if (line && openTab) {
    parts.push(filled("«Marked line: {line}»", { line }));
  }
  setText("#spoken", parts.filter(Boolean).join(" "));
}

// Returns the first of these steps that is still to come, or undefined.
function nextOf(steps) {
  return steps.find((step) => step > tape.step);
}

function drawStepNumber() {
  const slider = find("#slider");
  slider.value = tape.step;
  slider.style.setProperty("--done", `${partOfRun(tape.step, 100)}%`);

  const stepBox = find("#step");
  if (stepBox === document.activeElement) {
    stepBox.placeholder = tape.step; // somebody is typing there
  } else {
    stepBox.value = tape.step;
  }
}

function drawButtons() {
  setText("#play span", isPlaying() ? "«Pause»" : "«Play»");
  find("#play path").setAttribute("d", isPlaying() ? PAUSE_ICON : PLAY_ICON);
  setText("#speed", `${speed}×`);
  find("#back").disabled = tape.step === 0;
  find("#forward").disabled = tape.step === tape.last;
  find("#deadEnd").disabled = nextOf(lesson.deadEnds) === undefined;
  find("#solution").disabled = nextOf(lesson.solutions) === undefined;
  find("#mistake").disabled = tape.step === lesson.stop;
  find("#predict").setAttribute("aria-checked", quiz.isOn);
  find("#pane").setAttribute("aria-pressed", openTab !== null);
  find("#zoom").setAttribute("aria-pressed", isZoomed);
  for (const button of find("#tabs").children) {
    button.setAttribute("aria-selected", button.name === openTab);
  }

  // Hide what would give an answer away, or would do nothing at a question.
  showIf("#answers", quiz.isAsking);
  showIf("#transport", !quiz.isAsking);
  showIf("#ticks", !quiz.isOn);
  showIf("#again", quiz.isOver);
  showIf("#play", !quiz.isOver);
  showIf("#deadEnd", !quiz.isOn && lesson.stop === null && lesson.deadEnds.length > 0);
  showIf("#solution", !quiz.isOn && lesson.solutions.length > 0);
}

function drawCodeAndTree(hidesAnswer) {
  const showsCode = CODE_TABS.includes(openTab);
  const showsTree = openTab === "tree" || lesson.treeLeads;
  const printed = tape.get("printed");
  showIf("#side", openTab !== null);
  showIf("#code", showsCode);
  showIf("#printed", showsCode && printed !== null);
  showIf("#treePane", showsTree);
  if (showsCode) {
    drawCode(openTab, hidesAnswer);
  }
  if (showsTree) {
    drawTree(hidesAnswer);
  }
  setText("#printed", printed ? printed.join("\n").trimEnd() : "");
}

// Draws the whole page. The order matters: a part measures the room that the earlier ones leave.
function draw() {
  const hidesAnswer = quiz.isAsking && !quiz.reply;
  const panelSize = tape.panel.size;
  drawVariables();
  // The styles animate a single step, and never for longer than it lasts.
  document.body.classList.toggle("stepping", Math.abs(tape.step - drawnStep) === 1);
  document.body.style.setProperty("--delay", `${isPlaying() ? secondsPerStep() : 1}s`);

  drawStepNumber();
  drawButtons();
  drawCodeAndTree(hidesAnswer);
  drawPanel(hidesAnswer, panelSize > drawnPanelSize);
  const walkersPlace = lesson.rows > 0 ? drawBoard(isZoomed, hidesAnswer) : "";
  drawWords(hidesAnswer);
  announce(walkersPlace);

  drawnStep = tape.step;
  drawnPanelSize = panelSize;
  updateAddress();
}

// ---- The address, which ends in the step, as in page.html#12 ----

const ADDRESS_MILLISECONDS = 350; // Safari allows only a few changes a second
const HAS_ADDRESS = location.protocol !== "about:"; // a page inside a notebook has none

let isAddressResting = false;

function writeAddress() {
  try {
    history.replaceState(null, "", `#${tape.step}`);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

// Writes the step in the address: at once, or after a rest if it has just been written.
function updateAddress() {
  if (!HAS_ADDRESS || isAddressResting || location.hash === `#${tape.step}`) {
    return;
  }
  writeAddress();
  isAddressResting = true;
  setTimeout(() => {
    isAddressResting = false;
    updateAddress();
  }, ADDRESS_MILLISECONDS);
}

// Goes to the step in the address, or else to the student's mistake, or else to the start.
function followAddress() {
  if (/^#\d+$/.test(location.hash)) {
    jumpTo(Number(location.hash.slice(1)));
  } else {
    jumpTo(lesson.stop ?? 0);
  }
}

// Returns true if the browser let the page copy its address.
async function copyAddress() {
  try {
    await navigator.clipboard.writeText(location.href);
    return true;
  } catch {
    return false;
  }
}

// Copies the link to this step, or shows it if it cannot be copied.
async function copyLink() {
  writeAddress();
  let text = location.href;
  if (await copyAddress()) {
    text = filled("«Copied the link to step {step}.»", { step: tape.step });
  }
  drawNotice({ text, role: "good" });
}

// ---- Stepping and playing ----

function goTo(step) {
  const before = tape.step;
  tape.seek(step);
  if (tape.step !== before) {
    quiz.forgetAnswer();
  }
}

function jumpTo(step) {
  pause();
  goTo(step);
  draw();
}

// Takes one step. A question has to be answered first, or passed with the slider.
function stepForward() {
  if (!quiz.isAsking) {
    goTo(tape.step + 1);
  }
}

// Goes to the next of these steps. That would give an answer away, so a quiz does not allow it.
function skipToNext(steps) {
  if (!quiz.isOn) {
    goTo(nextOf(steps) ?? tape.last);
  }
}

function mustStop() {
  return quiz.isAsking || tape.step === tape.last || tape.step === lesson.stop;
}

function pause() {
  clearTimeout(playTimer);
  playTimer = null;
}

function playAfter(seconds) {
  pause();
  playTimer = setTimeout(playFrame, 1000 * Math.max(seconds, FRAME_SECONDS));
}

// Takes one step, or several if steps come faster than frames, and draws the last of them.
function playFrame() {
  let stepsLeft = FRAME_SECONDS / secondsPerStep();
  do {
    stepForward();
    stepsLeft -= 1;
  } while (stepsLeft > 0 && !mustStop());

  if (mustStop()) {
    pause();
  } else {
    playAfter(secondsPerStep());
  }
  draw();
}

// Pauses or plays. After a right answer, it cuts the wait short.
function togglePlay() {
  if (isPlaying() && !quiz.isAnswered) {
    pause();
    return;
  }
  if (quiz.isOver) {
    beginQuiz();
    return;
  }
  if (tape.step === tape.last) {
    goTo(0);
  }
  if (!quiz.isAsking) {
    playAfter(0);
  }
}

// Moves up or down the list of speeds, as far as its ends.
function changeSpeed(places) {
  speed = SPEEDS[SPEEDS.indexOf(speed) + places] ?? speed;
}

// Goes faster, or round to half speed once this run needs nothing faster.
function cycleSpeed() {
  const isFastEnough = speed > 1 && secondsPerStep() * tape.last < QUICK_RUN_SECONDS;
  if (isFastEnough || speed === SPEEDS.at(-1)) {
    speed = 0.5;
  } else {
    changeSpeed(1);
  }
}

// ---- Predict ----

// Starts a quiz from this step, or from the start if the run is over.
function beginQuiz() {
  if (tape.step === tape.last) {
    goTo(0);
    quiz.begin(null);
  } else {
    quiz.begin(tape.step);
  }
  if (!quiz.isAsking) {
    playAfter(0);
  }
}

function toggleQuiz() {
  if (quiz.isOn) {
    quiz.end();
  } else {
    beginQuiz();
  }
}

// Answers the open question. After a right answer, any answer's key plays on at once.
function giveAnswer(key) {
  if (quiz.isAnswered) {
    playAfter(0);
  } else if (quiz.isAsking) {
    quiz.answer(key);
    if (quiz.isAnswered) {
      playAfter(Math.max(RIGHT_ANSWER_SECONDS, RIGHT_ANSWER_STEPS * secondsPerStep()));
    }
  }
}

// ---- What is in view ----

function togglePane() {
  openTab = openTab ? null : TABS[0].name;
}

// Opens the next code, or closes the pane after the last.
function cycleCode() {
  openTab = CODE_TABS[CODE_TABS.indexOf(openTab) + 1] ?? null;
}

function toggleTree() {
  if (openTab === "tree") {
    openTab = null;
  } else if (HAS_TREE_TAB) {
    openTab = "tree";
  }
}

function toggleZoom() {
  isZoomed = !isZoomed;
}

// ---- Keys and buttons ----

// Everything that the reader can do. The button of an action has the action's name as its id.
const ACTIONS = {
  forward: { keys: ["ArrowRight", "Enter", "PageDown", "n"], pauses: true, run: stepForward },
  back: {
    keys: ["ArrowLeft", "Backspace", "PageUp", "b"],
    pauses: true,
    run: () => goTo(tape.step - 1),
  },
  first: { keys: ["Home", "r"], pauses: true, run: () => goTo(0) },
  last: { keys: ["End", "G"], pauses: true, run: () => goTo(tape.last) },
  deadEnd: { keys: ["d"], pauses: true, run: () => skipToNext(lesson.deadEnds) },
  solution: { keys: ["s"], pauses: true, run: () => skipToNext(lesson.solutions) },
  mistake: { keys: ["m"], pauses: true, run: () => goTo(lesson.stop ?? tape.step) },
  typeStep: { keys: ["g"], run: () => find("#step").focus() },
  play: { keys: [" ", "p"], run: togglePlay },
  faster: { keys: ["+", "="], run: () => changeSpeed(1) },
  slower: { keys: ["-"], run: () => changeSpeed(-1) },
  speed: { keys: [], run: cycleSpeed },
  pane: { keys: [], run: togglePane },
  code: { keys: ["c"], run: cycleCode },
  tree: { keys: ["t"], run: toggleTree },
  zoom: { keys: ["z"], run: toggleZoom },
  predict: { keys: [], pauses: true, run: toggleQuiz },
  again: { keys: [], run: beginQuiz },
  help: { keys: ["?"], pauses: true, run: () => find("dialog").showModal() },
  copy: { keys: [], run: copyLink },
};

function perform(action) {
  if (action.pauses) {
    pause();
  }
  action.run();
}

// Says whether the browser has its own use for a key.
function isForBrowser(event, key) {
  const isTyping = event.target.matches("#step");
  const pressesButton = event.target.matches("button") && [" ", "Enter"].includes(key);
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  return isTyping || pressesButton || isShortcut || find("dialog").open;
}

function onKey(event) {
  const key = lesson.sameKey[event.key] ?? event.key; // it may be in another alphabet
  if (isForBrowser(event, key)) {
    return;
  }
  const answer = quiz.answerFor(key);
  const action = Object.values(ACTIONS).find((each) => each.keys.includes(key));
  if (!answer && !action) {
    return;
  }
  event.preventDefault();
  // In a quiz, an answer's key never steps, so that stepping cannot run into an answer.
  if (!answer) {
    perform(action);
  } else if (!event.repeat) {
    giveAnswer(answer);
  }
  draw();
}

function onButton(event) {
  const button = event.currentTarget;
  const wasClicked = event.detail > 0;
  if (wasClicked) {
    button.blur(); // so that Space plays, and does not press this again
  }
  if (button.id) {
    perform(ACTIONS[button.id]);
  } else if (button.name) {
    openTab = button.name;
  } else {
    giveAnswer(button.value);
  }
  draw();
}

// ---- Setting the page up ----

function setUpButtons() {
  for (const { key, label } of lesson.answers) {
    const button = html("button", "", label);
    button.value = key;
    find("#answers").append(button);
  }
  for (const { name, title } of TABS) {
    const button = html("button", "", title);
    button.name = name;
    button.setAttribute("role", "tab");
    find("#tabs").append(button);
  }
  for (const button of document.querySelectorAll("header button, main button")) {
    button.onclick = onButton;
  }
}

function setUpStepBox() {
  const box = find("#step");
  box.style.setProperty("--digits", String(tape.last).length);
  box.onfocus = () => {
    box.value = ""; // so that typing 12 at step 3 does not give 312
    jumpTo(tape.step);
  };
  box.onblur = () => {
    const isNumber = /^\d+$/.test(box.value);
    jumpTo(isNumber ? Number(box.value) : tape.step);
  };
  box.onkeydown = (event) => {
    if (event.key === "Escape") {
      box.value = "";
    }
    if (event.key === "Escape" || event.key === "Enter") {
      box.blur();
    }
  };
  find("#last").textContent = tape.last;
}

function setUpSlider() {
  const slider = find("#slider");
  slider.max = tape.last;
  slider.oninput = () => jumpTo(Number(slider.value));
}

// Shows the parts that this lesson has, each in its place.
function setUpLayout() {
  const hasBoard = lesson.rows > 0;
  const isLarge = Math.max(lesson.rows, lesson.cols) > ZOOMED_CELLS;
  find("#panel").style.setProperty("--label", lesson.labelWidth);
  find("#panel").style.setProperty("--note", lesson.noteWidth);
  showIf("#predict", lesson.answers.length > 0);
  showIf("#pane", TABS.length > 0);
  showIf("#copy", HAS_ADDRESS);
  showIf("#mistake", lesson.stop !== null);
  showIf("#board", hasBoard);
  showIf("#found", lesson.treeLeads && lesson.solutions.length > 0);
  showIf("#zoom", isLarge && !lesson.treeLeads);
  if (lesson.treeLeads) {
    find("#stage").append(find("#treePane"));
  }
  document.body.classList.toggle("bare", HAS_ONLY_CODE);
  document.body.classList.toggle("strip", lesson.treeLeads && hasBoard);
}

setUpButtons();
setUpStepBox();
setUpSlider();
setUpLayout();
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);
addEventListener("resize", draw);
addEventListener("beforeunload", writeAddress);
drawLegend();
drawTicks();
followAddress();
