// Starts the player, and draws each step.

let drawnStep = 0;

// The styles animate a single step, and never for longer than it lasts.
function prepareAnimation() {
  document.body.classList.toggle("stepping", Math.abs(tape.step - drawnStep) === 1);
  const seconds = isPlaying() ? secondsPerStep() : cue.secondsPerStep;
  document.body.style.setProperty("--delay", `${seconds}s`);
  drawnStep = tape.step;
}

// Draws the whole page. Words take the room that they need, and the pictures then fill the rest.
function draw() {
  const hidesAnswer = cue.isPrediction || (quiz.isAsking && !quiz.reply);
  prepareAnimation();
  showPanes();
  drawStepNumber();
  drawButtons();
  drawVariables();
  drawWords(hidesAnswer);

  if (HAS_BOARD) {
    claimBoardHeight();
  }
  if (shownCode()) {
    writeCode(shownCode());
  }
  if (!find("#treePane").hidden) {
    drawTree();
  }
  drawPanel(hidesAnswer);

  // Each part above may take more room, so only now is it known what is left for these two.
  const walkersPlace = HAS_BOARD ? drawBoard(isZoomed, hidesAnswer) : "";
  if (shownCode()) {
    markCode(shownCode(), hidesAnswer);
  }
  nameEntries();
  announce(walkersPlace);
  updateAddress();
}

// Puts the player in place of the still picture, and shows this step.
function startPlayer(step) {
  document.documentElement.className = "live";
  setUpPanes();
  setUpPanel();
  setUpControls();
  setUpAddress();
  setUpPointing();
  drawLegend();
  listenToReader();
  addEventListener("resize", draw);
  jumpTo(step);
}
