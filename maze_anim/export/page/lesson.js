// Goes through a lesson's slides. It has the one clock that all the players of a slide follow.

const FRAME_MILLISECONDS = 30; // from one look at the clock to the next

let index = 0; // of the slide that shows, or that is being played to
let step = 0;
let playTimer = null;
let questionInPlay = ""; // a prediction's, which stays while its answer is played

function currentSlide() {
  return lesson.slides[index];
}

function currentExhibit() {
  return lesson.exhibits[currentSlide().command] ?? null;
}

function isPlaying() {
  return playTimer !== null;
}

// Says whether the reader has left the slide's step, to look at another.
function hasSteppedAway() {
  return currentExhibit() !== null && !isPlaying() && step !== currentSlide().step;
}

// Returns the question and the answer that may be seen now.
function currentWords() {
  if (isPlaying()) {
    return { question: questionInPlay, answer: "" };
  }
  if (currentSlide().card || hasSteppedAway()) {
    return NO_WORDS;
  }
  return currentSlide();
}

function draw() {
  const slide = currentSlide();
  const words = currentWords();
  drawHeader(slide, index);
  showIf("#card", Boolean(slide.card));
  showIf("#frames", !slide.card);
  if (slide.card) {
    drawCard(slide.card);
  }
  showExhibit(currentExhibit());
  drawTalk(words);
  drawStepper(currentExhibit(), step);
  const isAtRest = !isPlaying() && !hasSteppedAway();
  find("#back").disabled = isAtRest && index === 0;
  find("#next").disabled = isAtRest && index === lesson.slides.length - 1;
  cuePlayers({
    isInLesson: true,
    step,
    hasQuestion: Boolean(words.question || words.answer),
    isPrediction: Boolean(words.isPrediction),
    isPlaying: isPlaying(),
    secondsPerStep: isPlaying() ? slide.delay : 1,
  });
}

// ---- The address, which has the slide's number, as in lesson.html#12 ----

function writeAddress() {
  try {
    history.replaceState(null, "", `#${index + 1}`);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

function indexInAddress() {
  const digits = location.hash.match(/^#(\d+)/);
  return digits ? Number(digits[1]) - 1 : 0;
}

// ---- Moving ----

function pause() {
  clearInterval(playTimer);
  playTimer = null;
}

// Shows this slide at once, or the nearest one that exists.
function goToSlide(wanted) {
  pause();
  index = Math.max(0, Math.min(wanted, lesson.slides.length - 1));
  step = currentSlide().step ?? 0;
  writeAddress();
  draw();
}

// Returns the last step up to this one that the page holds. It skips some of a long run.
function recordedStep(wanted) {
  return currentExhibit().steps.findLast((each) => each <= wanted) ?? 0;
}

// Plays from this step to the slide's own.
function playFrom(start) {
  const began = performance.now();
  step = recordedStep(start);
  playTimer = setInterval(() => {
    const seconds = (performance.now() - began) / 1000;
    const due = start + seconds / currentSlide().delay;
    if (due >= currentSlide().step) {
      goToSlide(index);
    } else if (recordedStep(due) !== step) {
      step = recordedStep(due);
      draw();
    }
  }, FRAME_MILLISECONDS);
  writeAddress();
  draw();
}

function next() {
  const before = currentSlide();
  const after = lesson.slides[index + 1];
  const mustAskAgain = before.isOpen && hasSteppedAway();
  if (isPlaying() || mustAskAgain || !after) {
    goToSlide(index);
    return;
  }
  // The first step comes with the press, unless the run is new.
  const start = after.command === before.command ? step + 1 : 0;
  if (after.card || after.step <= start || after.delay === 0) {
    goToSlide(index + 1);
    return;
  }
  questionInPlay = before.isOpen ? before.question : "";
  index += 1;
  playFrom(start);
}

function back() {
  goToSlide(hasSteppedAway() ? index : index - 1);
}

function goToStep(wanted) {
  pause();
  step = recordedStep(wanted);
  draw();
}

function stepOn() {
  goToStep(currentExhibit().steps.find((each) => each > step) ?? step);
}

function stepBack() {
  goToStep(step - 1);
}

function goToPart(part) {
  goToSlide(lesson.slides.findIndex((slide) => slide.part === part));
}

// ---- Keys and buttons. The button of an action has the action's name as its id. ----

const ACTIONS = {
  next: { keys: ["ArrowRight", "PageDown", " ", "Enter"], run: next },
  back: { keys: ["ArrowLeft", "PageUp"], run: back },
  parts: { keys: ["o"], run: () => find("dialog").showModal() },
  stepOn: { keys: ["n"], run: stepOn, needsStepper: true },
  stepBack: { keys: ["b"], run: stepBack, needsStepper: true },
};

function isAnAnswer(key) {
  const name = key.replace("Arrow", "").toLowerCase();
  return currentExhibit() !== null && currentExhibit().answerKeys.includes(name);
}

// Does what a key stands for, or hands it to the players. Says whether the lesson took it.
function useKey(pressed, isHeldDown) {
  const key = lesson.sameKey[pressed] ?? pressed; // it may be in another alphabet
  const action = Object.values(ACTIONS).find((each) => each.keys.includes(key));
  const isOff = action?.needsStepper && find("#stepper").hidden;
  if (!action || isOff || isAnAnswer(key)) {
    tellPlayers({ key, isHeldDown });
    return isAnAnswer(key);
  }
  action.run();
  return true;
}

function onKey(event) {
  if (!isForBrowser(event) && useKey(event.key, event.repeat)) {
    event.preventDefault();
  }
}

function onButton(event) {
  const button = event.currentTarget;
  const wasClicked = event.detail > 0;
  if (wasClicked) {
    button.blur(); // so that Space goes on, and does not press this again
  }
  ACTIONS[button.id].run();
}

function startLesson() {
  document.documentElement.className = "live";
  for (const name in ACTIONS) {
    find(`#${name}`).onclick = onButton;
  }
  listParts(goToPart);
  listenToPlayers(useKey, goToStep);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", () => goToSlide(indexInAddress()));
  addEventListener("resize", () => {
    setLeastHeight(0);
    draw();
  });
  goToSlide(indexInAddress());
}

startLesson();
