// Predict: which question is open, and the score.

class Quiz {
  isOn = false;
  reply = ""; // to a wrong answer
  isAnswered = false;
  #firstAttempts = new Map();
  #seen = null; // the step whose answer was on the screen when this began

  get isAsking() {
    return this.isOn && tape.get("question") !== null && !this.isAnswered && tape.step !== this.#seen;
  }

  get isOver() {
    return this.isOn && tape.step === tape.last;
  }

  begin(seen) {
    [this.isOn, this.#seen] = [true, seen];
    this.#firstAttempts.clear();
    this.moveOn();
  }

  moveOn() {
    [this.reply, this.isAnswered] = ["", false];
  }

  answer(key) {
    this.reply = tape.get("question")[1 + lesson.quiz.answers.findIndex(([name]) => name === key)] ?? "";
    this.isAnswered = !this.reply;
    if (!this.#firstAttempts.has(tape.step)) this.#firstAttempts.set(tape.step, this.isAnswered);
  }

  keyOf(key) {
    const name = key.replace("Arrow", "").toLowerCase();
    return this.isOn && lesson.quiz.answers.some(([known]) => known === name) ? name : null;
  }

  filled(template) {
    const attempts = [...this.#firstAttempts.values()];
    return filled(template, { right: attempts.filter(Boolean).length, asked: attempts.length });
  }
}

const quiz = new Quiz();
