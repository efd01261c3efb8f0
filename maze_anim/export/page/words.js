// Writes the words of a step: the notice, the reasons and the sentence.

const FORMS_OF_A_REASON = 3;

// A lesson leaves out a plain notice, since a map's description often tells what will happen.
function recordedNotice() {
  const isPlain = tape.notice.role === "text";
  if (cue.isPrediction || (cue.isInLesson && isPlain)) {
    return { text: "", role: "text" };
  }
  return tape.notice;
}

// Returns the notice above the reasons, as a text and a role.
function currentNotice() {
  if (linkNotice) {
    return linkNotice;
  }
  if (quiz.isAsking) {
    return { text: tape.question.prompt, role: "marked" };
  }
  if (quiz.isOver) {
    return recordedNotice();
  }
  if (quiz.isAnswered) {
    return { text: recording.quiz.right, role: "good" };
  }
  if (quiz.isOn && isPlaying()) {
    return { text: "«Playing on to the next question...»", role: "text" };
  }
  return recordedNotice();
}

function currentSentence() {
  if (cue.hasQuestion) {
    return "";
  }
  if (quiz.isAsking) {
    return quiz.reply;
  }
  if (quiz.isOver) {
    return quiz.result;
  }
  if (tape.step === recording.stop) {
    return ""; // the advice on a student's mistake stands above the player already
  }
  return tape.get("sentence");
}

function currentTally() {
  if (quiz.isOn) {
    return filled(recording.quiz.tally, quiz.score);
  }
  return tape.get("tally") ?? "";
}

function drawNotice({ text, role }) {
  setText("#notice", text);
  find("#notice").className = role;
}

// Writes the reasons in their longest form that moves nothing, or else in their shortest.
function drawReasons(hidesAnswer) {
  const rules = { kind: "order", forms: [find("#rules").textContent] };
  const reasons = hidesAnswer ? [rules] : tape.reasons;
  find("#reasons").replaceChildren();
  if (cue.hasQuestion) {
    return;
  }
  const room = find("#words").offsetHeight;
  for (let form = 0; form < FORMS_OF_A_REASON; form++) {
    const spans = reasons
      .map(({ kind, forms }) => html("span", kind, forms[form] ?? forms.at(-1)))
      .filter((span) => span.textContent); // in a short form, one reason may speak for several
    find("#reasons").replaceChildren(...spans);
    if (find("#words").offsetHeight <= room) {
      return;
    }
  }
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
  const step = filled("«Step {step}.»", { step: cue.step ?? tape.step });
  const parts = [step, currentNotice().text, walkersPlace, currentSentence()];
  const markedLines = document.querySelectorAll("#code [aria-current] code");
  const line = Array.from(markedLines).at(-1)?.textContent;
  if (line && shownCode()) {
    parts.push(filled("«Marked line: {line}»", { line }));
  }
  setText("#spoken", parts.filter(Boolean).join(" "));
}
