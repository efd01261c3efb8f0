// Draws the controls: the buttons, the slider and the box for a step's number.

const PLAY_ICON = "M7 4v16l13-8z";
const PAUSE_ICON = "M6 5h4v14H6zM14 5h4v14h-4z";
const MOST_TICKS = 100; // more would only paint the slider
const SLIDER_WIDTH = 1000; // as in the viewBox of #ticks

// Returns how far into the run a step is, on a scale from 0 to `whole`.
function partOfRun(step, whole) {
  return (whole * step) / Math.max(tape.last, 1);
}

function tickShape(steps, className) {
  const shown = steps.length > MOST_TICKS ? [] : steps;
  const ticks = shown.map((step) => `M${partOfRun(step, SLIDER_WIDTH)} 0v10`);
  return svgPath(ticks.join(""), className);
}

function drawTicks() {
  const deadEnds = tickShape(recording.deadEnds, "");
  const solutions = tickShape(recording.solutions, "solved");
  find("#ticks").replaceChildren(deadEnds, solutions);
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
  find("#deadEnd").disabled = nextOf(recording.deadEnds) === undefined;
  find("#solution").disabled = nextOf(recording.solutions) === undefined;
  find("#mistake").disabled = tape.step === recording.stop;
  find("#predict").setAttribute("aria-checked", quiz.isOn);

  // The answers stay for a moment after a right one, so that a double tap hits nothing else.
  const showsAnswers = quiz.isAsking || (quiz.isAnswered && isPlaying());
  showIf("#answers", showsAnswers);
  showIf("#transport", !showsAnswers);
  for (const button of find("#answers").children) {
    button.disabled = !quiz.isAsking;
  }

  // Hide what would give an answer away.
  showIf("#ticks", !quiz.isOn);
  showIf("#again", quiz.isOver);
  showIf("#play", !quiz.isOver);
  showIf("#deadEnd", !quiz.isOn && recording.stop === null && recording.deadEnds.length > 0);
  showIf("#solution", !quiz.isOn && recording.solutions.length > 0);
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

function setUpControls() {
  for (const { key, label } of recording.answers) {
    const button = html("button", "", label);
    button.value = key;
    find("#answers").append(button);
  }
  showIf("#predict", recording.answers.length > 0);
  showIf("#mistake", recording.stop !== null);
  setUpStepBox();
  setUpSlider();
  drawTicks();
}
