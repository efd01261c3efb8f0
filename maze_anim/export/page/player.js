// Keys, buttons and the clock.

const CODES = [null, "pseudocode", "python"];
const FRAME = 1 / 60; // seconds
const SHOWN_FOR = 1.5; // seconds at least, for the marks after a right answer

const tape = new Tape();
const shown = { code: 0, tree: lesson.treeLeads, zoom: false };
const quiz = { isOn: false, firstAttempts: new Map(), reply: "", isAnswered: false };
let delay = Math.max(lesson.delay, 0.002);
let timer = null;

const isAsking = () => quiz.isOn && tape.get("question") !== null && !quiz.isAnswered;

function say(selector, text) {
  // A screen reader repeats whatever is written again.
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

function draw() {
  const isHidden = isAsking() && !quiz.reply;
  const asked = isAsking() && [tape.get("question")[0], "marked"];
  const [notice, role] = asked || (quiz.isAnswered ? [lesson.quiz.right, "good"] : tape.get("notice"));
  say("#notice", notice);
  say("#sentence", isAsking() ? quiz.reply : tape.get("sentence"));
  find("#notice").className = role;
  find("#reasons").textContent = isHidden ? "" : tape.get("reasons").join("\u2003");
  find("#tally").textContent = tape.get("tally");
  find("#found").replaceChildren(...(tape.get("solutions") ?? []).map((text) => html("li", "path", text)));
  find("#step").value = find("#slider").value = tape.step;
  find("#play").className = timer ? "playing" : "";
  find("#delay").textContent = Number(delay.toPrecision(2));
  for (const name in shown) find(`#${name}`).setAttribute("aria-pressed", Boolean(shown[name]));
  find("#predict").setAttribute("aria-checked", quiz.isOn);
  find("#answers").hidden = !quiz.isOn;
  if (quiz.isOn) {
    const attempts = [...quiz.firstAttempts.values()];
    const right = attempts.filter(Boolean).length;
    say("#score", lesson.quiz.tally.replace("{right}", right).replace("{asked}", attempts.length));
  }

  find("#codePane").hidden = !shown.code;
  find("#treePane").hidden = !shown.tree;
  const marked = isHidden ? [] : tape.get("marked")[shown.code - 1];
  if (shown.code) drawCode(tape.get(CODES[shown.code]) ?? [[], []], marked);
  if (shown.tree) drawTree(tape, isHidden);
  drawPanel(tape, isHidden);
  drawBoard(tape, shown.zoom, !isHidden);
}

function go(step) {
  const before = tape.step;
  tape.seek(step);
  if (tape.step !== before) Object.assign(quiz, { reply: "", isAnswered: false });
}

// A question has to be answered, or passed with the slider.
function forward() {
  if (!isAsking()) go(tape.step + 1);
}

const mustStop = () => isAsking() || tape.step === tape.last || tape.step === lesson.stop;

function pause() {
  clearTimeout(timer);
  timer = null;
}

function play(wait = delay) {
  timer = setTimeout(() => {
    let steps = FRAME / delay;
    do forward();
    while (--steps > 0 && !mustStop());
    if (mustStop()) pause();
    else play();
    draw();
  }, 1000 * Math.max(wait, FRAME));
}

function moveOn() {
  pause();
  play(0);
}

function answer(name) {
  if (quiz.isAnswered) return moveOn();
  if (!isAsking()) return;
  quiz.reply = tape.get("question")[1 + lesson.quiz.answers.findIndex(([key]) => key === name)];
  quiz.isAnswered = !quiz.reply;
  if (!quiz.firstAttempts.has(tape.step)) quiz.firstAttempts.set(tape.step, quiz.isAnswered);
  if (quiz.isAnswered) play(Math.max(SHOWN_FOR, 3 * delay));
}

const paused = (action) => () => (pause(), action());
const onTo = (key) =>
  paused(() => {
    do forward();
    while (!mustStop() && !tape.get(key));
  });
const actions = {
  forward: paused(forward),
  back: paused(() => go(tape.step - 1)),
  first: paused(() => go(0)),
  last: paused(() => go(tape.last)),
  deadEnd: onTo("isDeadEnd"),
  solution: onTo("isSolution"),
  play() {
    if (timer && !quiz.isAnswered) return pause();
    if (tape.step === tape.last) go(0);
    if (!isAsking()) moveOn();
  },
  faster: () => (delay = Math.max(delay / 2, 0.002)),
  slower: () => (delay = Math.min(delay * 2, 600)),
  code: () => (shown.code = (shown.code + 1) % CODES.length),
  tree: () => (shown.tree = !shown.tree),
  zoom: () => (shown.zoom = !shown.zoom),
  predict: paused(() => {
    Object.assign(quiz, { isOn: !quiz.isOn, reply: "", isAnswered: false });
    if (quiz.isOn && !isAsking()) actions.play();
  }),
  goTo: paused(() => setTimeout(() => (find("#step").focus(), find("#step").select()))),
  help() {
    find("#help").open = !find("#help").open;
    find("#help").scrollIntoView({ block: "nearest" });
  },
};

const KEYS = {
  forward: ["ArrowRight", "Enter", "PageDown", "n"],
  back: ["ArrowLeft", "Backspace", "PageUp", "b"],
  play: [" ", "p"],
  faster: ["+", "="],
  slower: ["-"],
  deadEnd: ["d"],
  solution: lesson.hasSolutions ? ["s"] : [],
  first: ["Home", "r"],
  last: ["End", "G"],
  goTo: ["g"],
  code: ["c"],
  tree: ["t"],
  zoom: ["z"],
  help: ["?"],
};
const answerOf = (key) => lesson.quiz.answers.find(([name]) => name === key.replace("Arrow", "").toLowerCase())?.[0];

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isItsOwn = target.matches("#step") || (target.matches("button, summary") && [" ", "Enter"].includes(key));
  const action = Object.keys(KEYS).find((name) => KEYS[name].includes(key));
  const guess = quiz.isOn && (isAsking() || timer) && answerOf(key);
  if (target.matches("#step") ? key === "Enter" : guess) target.blur();
  if (isItsOwn || event.ctrlKey || event.altKey || event.metaKey || !(action || guess)) return;
  event.preventDefault();
  if (guess) answer(guess);
  else actions[action]();
  draw();
});

for (const [key, text] of lesson.quiz.answers ?? []) {
  const button = html("button", "", text);
  button.dataset.answer = key;
  find("#score").before(button);
}

for (const button of document.querySelectorAll("button")) {
  button.onclick = (event) => {
    if (event.detail) button.blur(); // after a click, Space should play, not press this again
    if (button.id) actions[button.id]();
    else answer(button.dataset.answer);
    draw();
  };
}

function jump(step) {
  pause();
  go(Math.floor(step));
  draw();
}

function followAddress() {
  jump(/^#\d+$/.test(location.hash) ? location.hash.slice(1) : (lesson.stop ?? 0));
}

find("#slider").max = find("#step").max = tape.last;
find("#slider").oninput = find("#step").onchange = (event) => jump(event.target.value);
find("#step").onfocus = pause;
find("#solution").hidden = !lesson.hasSolutions;
document.body.classList.toggle("treeLeads", lesson.treeLeads);
find("#predict").hidden = !lesson.quiz;
find("#zoom").hidden = Math.max(lesson.rows, lesson.cols) <= ZOOMED;
addEventListener("hashchange", followAddress);
addEventListener("resize", draw);
drawLegend();
followAddress();
