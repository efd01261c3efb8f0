// Runs Predict: it asks what happens next, and keeps the score.

const RIGHT_ANSWER_SECONDS = 1.5; // the marks stay at least this long after a right answer
const RIGHT_ANSWER_STEPS = 3; // and at least as long as this many steps

class Quiz {
  isOn = false;
  reply = ""; // to a wrong answer
  isAnswered = false;
  #firstAttempts = new Map(); // for each step, whether the first answer was right
  #seenStep = null; // its answer was on the screen when the quiz began, so it is not asked

  get isAsking() {
    const hasQuestion = tape.question !== null && tape.step !== this.#seenStep;
    return this.isOn && hasQuestion && !this.isAnswered;
  }

  get isOver() {
    return this.isOn && tape.step === tape.last;
  }

  begin(seenStep) {
    this.isOn = true;
    this.#seenStep = seenStep;
    this.#firstAttempts.clear();
    this.forgetAnswer();
  }

  end() {
    this.isOn = false;
    this.forgetAnswer();
  }

  forgetAnswer() {
    this.reply = "";
    this.isAnswered = false;
  }

  // Takes an answer to the open question. Only the first one counts for the score.
  answer(key) {
    const index = recording.answers.findIndex((answer) => answer.key === key);
    this.reply = tape.question.replies[index] ?? "";
    this.isAnswered = this.reply === "";
    if (!this.#firstAttempts.has(tape.step)) {
      this.#firstAttempts.set(tape.step, this.isAnswered);
    }
  }

  // Returns the answer that a key of the keyboard gives, or null if it gives none.
  answerFor(pressed) {
    const key = pressed.replace("Arrow", "").toLowerCase();
    const isAnAnswer = recording.answers.some((answer) => answer.key === key);
    return this.isOn && isAnAnswer ? key : null;
  }

  get score() {
    const attempts = [...this.#firstAttempts.values()];
    const rightOnes = attempts.filter((isRight) => isRight);
    return { right: rightOnes.length, asked: attempts.length };
  }

  // Returns how many questions since the quiz began have had no answer.
  #countSkipped() {
    const here = tape.step;
    const first = this.#seenStep === null ? 0 : this.#seenStep + 1;
    let skipped = 0;
    for (let step = first; step < tape.last; step++) {
      tape.seek(step);
      if (tape.get("question") && !this.#firstAttempts.has(step)) {
        skipped += 1;
      }
    }
    tape.seek(here);
    return skipped;
  }

  // Returns the sentences that end the quiz.
  get result() {
    const score = filled("«You predicted {right} of {asked} at the first try.»", this.score);
    const skipped = this.#countSkipped();
    if (skipped === 0) {
      return score;
    }
    return `${score} ${filled("«Questions that you skipped: {skipped}.»", { skipped })}`;
  }

  // Returns what `resume` needs after a reload, or null if there is no quiz.
  get progress() {
    if (!this.isOn) {
      return null;
    }
    return { seenStep: this.#seenStep, firstAttempts: [...this.#firstAttempts] };
  }

  resume({ seenStep, firstAttempts }) {
    this.begin(seenStep);
    this.#firstAttempts = new Map(firstAttempts);
  }
}

const quiz = new Quiz();

// What a lesson asks of its player. It never changes in a player that is a page of its own.
let cue = { isInLesson: false, hasQuestion: false, isPrediction: false, secondsPerStep: 1 };

// Says whether the reader is to work out what comes next, so that the tree must not show it.
function isPredicting() {
  return quiz.isOn || cue.isPrediction;
}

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
    writeAddress(); // at once, so that no reload can lose this answer
    if (quiz.isAnswered) {
      playAfter(Math.max(RIGHT_ANSWER_SECONDS, RIGHT_ANSWER_STEPS * secondsPerStep()));
    }
  }
}
