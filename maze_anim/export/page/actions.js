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
  deadEnd: { keys: ["d"], pauses: true, run: () => skipToNext(recording.deadEnds) },
  solution: { keys: ["s"], pauses: true, run: () => skipToNext(recording.solutions) },
  mistake: { keys: ["m"], pauses: true, run: () => goTo(recording.stop ?? tape.step) },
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

// Does what a key stands for. Returns false if it stands for nothing.
function useKey(key, isHeldDown) {
  const answer = quiz.answerFor(key);
  const action = Object.values(ACTIONS).find((each) => each.keys.includes(key));
  if (!answer && !action) {
    return false;
  }
  // In a quiz, an answer's key never steps, so that stepping cannot run into an answer.
  if (!answer) {
    perform(action);
  } else if (!isHeldDown) {
    giveAnswer(answer);
  }
  draw();
  return true;
}

function onKey(event) {
  const key = recording.sameKey[event.key] ?? event.key; // it may be in another alphabet
  if (!isForBrowser(event) && useKey(key, event.repeat)) {
    event.preventDefault();
  }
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
}
