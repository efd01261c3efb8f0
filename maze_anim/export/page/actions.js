// Turns keys and clicks into actions.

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
  linkNotice = null;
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
    chooseTab(button.name);
  } else {
    giveAnswer(button.value);
  }
  draw();
  if (button.id === "pane") {
    find("#side").scrollIntoView({ block: "nearest" }); // on a phone it opens under the board
  }
}

function listenToReader() {
  for (const button of document.querySelectorAll("header button, main button, #controls button")) {
    button.onclick = onButton;
  }
  addEventListener("keydown", onKey);
}
