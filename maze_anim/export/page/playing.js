// Moves the tape: a step at a time, by jumps, or by playing.

const FRAME_SECONDS = 1 / 60;
const SHORTEST_DELAY = 0.002; // seconds, so that a delay of 0 can still be slowed down
const QUICK_RUN_SECONDS = 4; // a run that plays in less needs no higher speed
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 32, 128];

let speed = 1;
let playTimer = null;

function isPlaying() {
  return playTimer !== null;
}

function secondsPerStep() {
  return Math.max(recording.delay, SHORTEST_DELAY) / speed;
}

// Returns the first of these steps that is still to come, or undefined.
function nextOf(steps) {
  return steps.find((step) => step > tape.step);
}

function goTo(step) {
  const before = tape.step;
  tape.seek(step);
  if (tape.step !== before) {
    quiz.forgetAnswer();
    linkNotice = null;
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
  return quiz.isAsking || tape.step === tape.last || tape.step === recording.stop;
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
