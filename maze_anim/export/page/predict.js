// Keeps the state of Predict: which question is open, and the score.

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
    const index = lesson.answers.findIndex((answer) => answer.key === key);
    this.reply = tape.question.replies[index] ?? "";
    this.isAnswered = this.reply === "";
    if (!this.#firstAttempts.has(tape.step)) {
      this.#firstAttempts.set(tape.step, this.isAnswered);
    }
  }

  // Returns the answer that a key of the keyboard gives, or null if it gives none.
  answerFor(pressed) {
    const key = pressed.replace("Arrow", "").toLowerCase();
    const isAnAnswer = lesson.answers.some((answer) => answer.key === key);
    return this.isOn && isAnAnswer ? key : null;
  }

  get score() {
    const attempts = [...this.#firstAttempts.values()];
    const rightOnes = attempts.filter((isRight) => isRight);
    return { right: rightOnes.length, asked: attempts.length };
  }
}

const quiz = new Quiz();
