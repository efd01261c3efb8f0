// Unpacks the recording, and winds it forward and back like a tape.
//
// The player's scripts are joined into one. None of them knows an algorithm: they only
// draw what export/recording.py wrote down.

// ---- The recording is made of arrays, to keep it small. These functions name their fields. ----

function readMove([down, across]) {
  return { down, across };
}

// Returns the weights of the lines on a cell's right and below it. A weight of 0 is no line.
function readBorders([right, below]) {
  return { right, below };
}

// Returns how one cell looks. Its links are the moves along which a line leaves it.
function readLook([role, sign, number, links, borders, label, piece]) {
  return {
    role,
    sign,
    number,
    links: links.map(readMove),
    borders: borders ? readBorders(borders) : null,
    label,
    piece,
  };
}

// Returns a sight: the mark on a cell that the next step looks at.
function readSight([pointer, way, label, source, piece, paint]) {
  return {
    pointer,
    way: way ? readMove(way) : null, // from the walker to this cell
    label,
    source: source ? readMove(source) : null, // from this cell to the piece that attacks it
    piece,
    paint, // the colour that a teacher's board gives the cell
  };
}

function readLegendEntry([look, sight, words]) {
  return { look: readLook(look), sight: sight ? readSight(sight) : null, words };
}

function readRow([label, role, note]) {
  return { label, role, note };
}

// Returns a variable. Of a long one there are only some entries, after so many that are skipped.
function readVariable([name, size, opening, entries, closing, skipped, isLatest, marked, gone]) {
  return { name, size, opening, entries, closing, skipped, isLatest, marked, gone };
}

function readCodeLine([indent, ...pieces]) {
  return { indent, pieces: pieces.map(([role, text]) => ({ role, text })) };
}

// Returns a node of the tree in its place. Only an outline has the last two fields.
function readSpot([number, x, parentX, isLit, result, leftOut]) {
  const [name, text, state, isSolution, step, moves, size] = recording.tree.nodes[number];
  return { name, text, state, isSolution, step, moves, size, x, parentX, isLit, result, leftOut };
}

// Returns the recording, which the page holds as JSON, compressed and then written in base 64.
async function unpackRecording() {
  const packed = atob(find("#recording").textContent);
  const bytes = Uint8Array.from(packed, (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const recorded = await new Response(stream).json();
  const answers = recorded.quiz ? recorded.quiz.answers : [];
  return {
    ...recorded,
    legend: recorded.legend.map(readLegendEntry),
    codes: recorded.codes.map(([name, title]) => ({ name, title })),
    answers: answers.map(([key, label]) => ({ key, label })),
  };
}

const recording = await unpackRecording();

// ---- The tape ----

// Holds what the page shows at one step. Each step of the recording lists the keys that change,
// with their new values. The tape keeps the old values, so that it can go back.
class Tape {
  step = -1;
  last = recording.steps.length - 1;
  #values = new Map();
  #undo = []; // for each step, the values that it replaced

  // Winds to this step, or to the nearest one that exists.
  seek(target) {
    while (this.step < Math.min(target, this.last)) {
      this.#stepForward();
    }
    while (this.step > Math.max(target, 0)) {
      this.#stepBack();
    }
  }

  #stepForward() {
    this.step += 1;
    // Each key is followed by the place of its new value in recording.values.
    const changes = recording.steps[this.step];
    const replaced = [];
    for (let i = 0; i < changes.length; i += 2) {
      const key = changes[i];
      const place = changes[i + 1];
      replaced.push({ key, value: this.get(key) });
      this.#values.set(key, recording.values[place]);
    }
    this.#undo.push(replaced);
  }

  #stepBack() {
    for (const { key, value } of this.#undo.pop()) {
      this.#values.set(key, value);
    }
    this.step -= 1;
  }

  // Returns the value of a key just as it was recorded, or null.
  get(key) {
    return this.#values.get(key) ?? null;
  }

  // Returns how a cell looks. One that has never changed looks as it did at the start.
  look(row, col) {
    const index = row * recording.cols + col;
    return readLook(this.get(index) ?? recording.values[recording.ground[index]]);
  }

  // Returns the cell to keep in view, which in a maze is the walker's.
  get focus() {
    const [row, col] = this.get("focus");
    return { row, col };
  }

  // Returns each sight with its cell, which is recorded as a move from the focus.
  get sights() {
    const focus = this.focus;
    return this.get("sights").map(([down, across, ...sight]) => ({
      row: focus.row + down,
      col: focus.col + across,
      ...readSight(sight),
    }));
  }

  get notice() {
    const [text, role] = this.get("notice");
    return { text, role };
  }

  // Returns the reasons for the next step. Each comes in ever shorter forms.
  get reasons() {
    return this.get("reasons").map(([kind, ...forms]) => ({ kind, forms }));
  }

  // Returns a program's other lists, sets and dictionaries.
  get variables() {
    return (this.get("variables") ?? []).map(readVariable);
  }

  // Returns the question at this step, or null. It has a reply to each of recording.answers,
  // and the reply to the right one is null.
  get question() {
    if (!this.get("question")) {
      return null;
    }
    const [prompt, ...replies] = this.get("question");
    return { prompt, replies };
  }

  // Returns the stack or the queue. Only some of the rows of a long one are recorded.
  get panel() {
    if (!this.get("panel")) {
      return { title: "", isStack: false, notes: [], size: 0, recordedRows: 0 };
    }
    const [title, isStack, notes, size, recordedRows] = this.get("panel");
    return { title, isStack, notes, size, recordedRows };
  }

  // Returns one row of the panel, or null.
  panelRow(key) {
    const row = this.get(key);
    return row ? readRow(row) : null;
  }

  // Returns the lines of the code of this name. Only a student's program has a file.
  listing(name) {
    const [file, ...lines] = this.get(name) ?? [""];
    return { file, lines: lines.map(readCodeLine) };
  }

  // Returns the lines of that code that run next, those that are faulty, and one to keep in view.
  // Plain marks tell nothing of the next step, and only a lesson records them.
  codeMarks(name, arePlain) {
    const key = arePlain ? `${name} plain marks` : `${name} marks`;
    const [marked, faulty, focus] = this.get(key) ?? [[], [], 0];
    return {
      marked: marked.map(([index, answer, isYes]) => ({ index, answer, isYes })),
      faulty,
      focus,
    };
  }

  // Returns the rows of the search tree in one of its layouts. A row is a list of nodes.
  treeRows(layout) {
    const numbers = this.get(`tree${recording.tree.layouts.indexOf(layout)}`);
    return numbers.map((number) => recording.tree.rows[number].map(readSpot));
  }
}

const tape = new Tape();
