// Keys, buttons, the clock and the address.

const FRAME = 1 / 60; // seconds
const SHOWN_FOR = 1.5; // seconds at least, for the marks after a right answer
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 32, 128];
const TABS = [...lesson.codes, ...(lesson.hasTree && !lesson.treeLeads ? [["tree", "«Tree»"]] : [])];
const CODES = lesson.codes.map(([key]) => key);

// The board comes first, but a program is its source.
const isRoomy = matchMedia(`(min-aspect-ratio: ${CODES.includes("pseudocode") ? "3/2" : "1/1"}) and (min-width: 900px)`).matches;
const isBare = !lesson.rows && !lesson.treeLeads; // then the code takes the board's place
let tab = (isRoomy || isBare) && !(lesson.treeLeads && lesson.solutions.length) ? (TABS[0]?.[0] ?? null) : null;
let [speed, isZoomed, timer, drawnStep, drawnSize] = [1, false, null, null, 0];

const delay = () => Math.max(lesson.delay, 0.002) / speed;
const show = (selector, isShown) => find(selector).toggleAttribute("hidden", !isShown);

function say(selector, text) {
  // A screen reader repeats whatever is written again.
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

function drawWords(isHidden, place) {
  let [[notice, role], sentence] = [tape.get("notice"), tape.get("sentence")];
  if (quiz.isAsking) [notice, role, sentence] = [tape.get("question")[0], "marked", quiz.reply];
  else if (quiz.isOver) sentence = quiz.filled("«You predicted {right} of {asked} at the first try.»");
  else if (quiz.isAnswered) [notice, role] = [lesson.quiz.right, "good"];
  else if (quiz.isOn && timer) [notice, role] = ["«Playing on to the next question...»", "text"];
  say("#notice", notice);
  say("#sentence", sentence);
  say("#tally", quiz.isOn ? quiz.filled(lesson.quiz.tally) : (tape.get("tally") ?? ""));
  find("#notice").className = role;
  const reasons = isHidden ? [["order", find("#rules").textContent]] : tape.get("reasons");
  // Each reason comes in ever shorter forms, and the sentence has the first right to the room.
  const forms = [0, 1, 2].map((form) => reasons.map(([kind, ...texts]) => html("span", kind, texts[form] ?? texts[0])));
  for (const spans of [...forms, []]) {
    find("#reasons").replaceChildren(...spans);
    if (find("#words").scrollHeight <= find("#words").clientHeight + 1) break;
  }
  if (timer && !quiz.isAnswered) return; // during Play, a screen reader would be flooded
  const line = [...document.querySelectorAll("#code:not([hidden]) [aria-current] code")].at(-1)?.textContent;
  const [step, marked] = [filled("«Step {step}.»", { step: tape.step }), filled("«Marked line: {line}»", { line })];
  say("#spoken", [step, notice, place, sentence, line && tab && marked].filter(Boolean).join(" "));
}

function drawControls() {
  const [slider, box] = [find("#slider"), find("#step")];
  slider.value = tape.step;
  slider.style.setProperty("--done", `${(100 * tape.step) / (tape.last || 1)}%`);
  box[box === document.activeElement ? "placeholder" : "value"] = tape.step;
  say("#play span", timer ? "«Pause»" : "«Play»");
  find("#play path").setAttribute("d", timer ? "M6 5h4v14H6zM14 5h4v14h-4z" : "M7 4v16l13-8z");
  say("#speed", `${speed}×`);
  find("#back").disabled = tape.step === 0;
  find("#forward").disabled = tape.step === tape.last;
  find("#deadEnd").disabled = !lesson.deadEnds.some((step) => step > tape.step);
  find("#solution").disabled = !lesson.solutions.some((step) => step > tape.step);
  find("#mistake").disabled = tape.step === lesson.stop;
  find("#predict").setAttribute("aria-checked", quiz.isOn);
  find("#pane").setAttribute("aria-pressed", Boolean(tab));
  find("#zoom").setAttribute("aria-pressed", isZoomed);
  for (const button of find("#tabs").children) button.setAttribute("aria-selected", button.name === tab);
  // What would give an answer away, or do nothing at a question, is put away.
  show("#answers", quiz.isAsking);
  show("#transport", !quiz.isAsking);
  show("#ticks", !quiz.isOn);
  show("#again", quiz.isOver);
  show("#play", !quiz.isOver);
  show("#deadEnd", !quiz.isOn && lesson.stop === null && lesson.deadEnds.length);
  show("#solution", !quiz.isOn && lesson.solutions.length);
}

function draw() {
  const isHidden = quiz.isAsking && !quiz.reply;
  const size = tape.get("panel")?.[3] ?? 0;
  document.body.classList.toggle("stepping", Math.abs(tape.step - drawnStep) === 1);
  document.body.style.setProperty("--delay", `${timer ? delay() : 1}s`);
  show("#side", tab);
  show("#code", CODES.includes(tab));
  show("#printed", CODES.includes(tab) && tape.get("printed"));
  show("#treePane", tab === "tree" || lesson.treeLeads);
  drawControls();
  if (CODES.includes(tab)) drawCode(tab, isHidden);
  if (tab === "tree" || lesson.treeLeads) drawTree(isHidden);
  say("#printed", tape.get("printed")?.join("\n").trimEnd() ?? "");
  drawPanel(isHidden, size > drawnSize);
  drawWords(isHidden, lesson.rows && drawBoard(isZoomed, !isHidden));
  [drawnStep, drawnSize] = [tape.step, size];
  keepAddress();
}

let addressTimer = null;

// Safari allows only a few changes a second, so the last of a burst waits.
function keepAddress() {
  if (addressTimer || location.hash === `#${tape.step}` || location.protocol === "about:") return;
  writeAddress();
  addressTimer = setTimeout(() => ((addressTimer = null), keepAddress()), 350);
}

function writeAddress() {
  try {
    history.replaceState(null, "", `#${tape.step}`);
  } catch {} // a sandboxed frame may not
}

function go(step) {
  const before = tape.step;
  tape.seek(step);
  if (tape.step !== before) quiz.moveOn();
}

// A question has to be answered, or passed with the slider.
function forward() {
  if (!quiz.isAsking) go(tape.step + 1);
}

const mustStop = () => quiz.isAsking || tape.step === tape.last || tape.step === lesson.stop;

function pause() {
  clearTimeout(timer);
  timer = null;
}

function play(wait) {
  pause();
  timer = setTimeout(() => {
    let steps = FRAME / delay();
    do forward();
    while (--steps > 0 && !mustStop());
    if (mustStop()) pause();
    else play(delay());
    draw();
  }, 1000 * Math.max(wait, FRAME));
}

function answer(key) {
  if (quiz.isAnswered) return play(0);
  if (!quiz.isAsking) return;
  quiz.answer(key);
  if (quiz.isAnswered) play(Math.max(SHOWN_FOR, 3 * delay()));
}

function predict() {
  const isFresh = tape.step === tape.last;
  if (isFresh) go(0);
  quiz.begin(isFresh ? null : tape.step);
  if (!quiz.isAsking) play(0);
}

const paused = (action) => () => (pause(), action());
const onTo = (steps) => paused(() => quiz.isOn || go(steps.find((step) => step > tape.step) ?? tape.last));
const changeSpeed = (by) => (speed = SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
const actions = {
  forward: paused(forward),
  back: paused(() => go(tape.step - 1)),
  first: paused(() => go(0)),
  last: paused(() => go(tape.last)),
  deadEnd: onTo(lesson.deadEnds),
  solution: onTo(lesson.solutions),
  mistake: paused(() => go(lesson.stop ?? tape.step)),
  play() {
    if (timer && !quiz.isAnswered) return pause();
    if (quiz.isOver) return predict();
    if (tape.step === tape.last) go(0);
    if (!quiz.isAsking) play(0);
  },
  faster: () => changeSpeed(1),
  slower: () => changeSpeed(-1),
  // It goes round, and no faster than this run needs.
  speed: () => (speed === SPEEDS.at(-1) || (speed > 1 && delay() * tape.last < 4) ? (speed = 0.5) : changeSpeed(1)),
  pane: () => (tab = tab ? null : TABS[0][0]),
  code: () => (tab = CODES[CODES.indexOf(tab) + 1] ?? null),
  tree: () => (tab = tab === "tree" ? null : TABS.some(([key]) => key === "tree") ? "tree" : tab),
  zoom: () => (isZoomed = !isZoomed),
  predict: paused(() => (quiz.isOn ? ((quiz.isOn = false), quiz.moveOn()) : predict())),
  again: predict,
  goTo: () => find("#step").focus(),
  help: paused(() => find("dialog").showModal()),
  async copy() {
    writeAddress();
    const isCopied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    say("#notice", isCopied ? filled("«Copied the link to step {step}.»", { step: tape.step }) : location.href);
    find("#notice").className = "good";
  },
};

const KEYS = {
  forward: ["ArrowRight", "Enter", "PageDown", "n"],
  back: ["ArrowLeft", "Backspace", "PageUp", "b"],
  play: [" ", "p"],
  faster: ["+", "="],
  slower: ["-"],
  deadEnd: ["d"],
  solution: ["s"],
  mistake: ["m"],
  first: ["Home", "r"],
  last: ["End", "G"],
  goTo: ["g"],
  code: ["c"],
  tree: ["t"],
  zoom: ["z"],
  help: ["?"],
};

addEventListener("keydown", (event) => {
  const [key, target] = [lesson.sameKey[event.key] ?? event.key, event.target];
  const isItsOwn = target.matches("#step") || (target.matches("button") && [" ", "Enter"].includes(key));
  if (isItsOwn || find("dialog").open || event.ctrlKey || event.altKey || event.metaKey) return;
  // Under Predict, an answer's key never steps, so that stepping cannot run into an answer.
  const guess = quiz.keyOf(key);
  const action = Object.keys(KEYS).find((name) => KEYS[name].includes(key));
  if (!(action || guess)) return;
  event.preventDefault();
  if (!guess) actions[action]();
  else if (!event.repeat) answer(guess);
  draw();
});

for (const [key, text] of lesson.quiz.answers ?? []) {
  find("#answers").append(Object.assign(html("button", "", text), { value: key }));
}
for (const [name, text] of TABS) {
  find("#tabs").append(Object.assign(html("button", "", text), { name }));
  find("#tabs").lastChild.setAttribute("role", "tab");
}
for (const button of document.querySelectorAll("header button, main button")) {
  button.onclick = (event) => {
    if (event.detail) button.blur(); // after a click, Space should play, not press this again
    if (button.id) actions[button.id]();
    else if (button.name) tab = button.name;
    else answer(button.value);
    draw();
  };
}

function jump(step) {
  pause();
  go(step);
  draw();
}

// The box is emptied for typing, so that 12 at step 3 is not 312.
const stepBox = find("#step");
stepBox.onfocus = () => ((stepBox.value = ""), jump(tape.step));
stepBox.onblur = () => jump(/^\d+$/.test(stepBox.value) ? Number(stepBox.value) : tape.step);
stepBox.onkeydown = (event) => {
  if (event.key === "Escape") stepBox.value = "";
  if (["Enter", "Escape"].includes(event.key)) stepBox.blur();
};
stepBox.style.setProperty("--digits", `${tape.last}`.length);

function followAddress() {
  jump(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : (lesson.stop ?? 0));
}

find("#slider").max = find("#last").textContent = tape.last;
find("#slider").oninput = (event) => jump(Number(event.target.value));
find("#panel").style.setProperty("--label", lesson.labelWidth);
find("#panel").style.setProperty("--note", lesson.noteWidth);
show("#predict", lesson.quiz);
show("#pane", TABS.length);
show("#copy", location.protocol !== "about:");
show("#mistake", lesson.stop !== null);
show("#board", lesson.rows);
show("#found", lesson.treeLeads && lesson.solutions.length);
show("#zoom", Math.max(lesson.rows, lesson.cols) > ZOOMED && !lesson.treeLeads);
if (lesson.treeLeads) find("#stage").append(find("#treePane"));
document.body.classList.toggle("bare", isBare);
document.body.classList.toggle("strip", lesson.treeLeads && lesson.rows > 0);
addEventListener("hashchange", followAddress);
addEventListener("resize", draw);
addEventListener("beforeunload", writeAddress);
drawLegend();
drawTicks();
followAddress();
