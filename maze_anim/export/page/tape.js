// The recording. Each step lists keys with their new values; going back restores the old ones.

const lesson = JSON.parse(document.getElementById("lesson").textContent);

class Tape {
  step = -1;
  last = lesson.steps.length - 1;
  values = new Map();
  #undo = [];

  get(key) {
    return this.values.get(key) ?? null;
  }

  seek(target) {
    while (this.step < Math.min(target, this.last)) {
      const changes = lesson.steps[++this.step];
      const old = [];
      for (let i = 0; i < changes.length; i += 2) {
        old.push([changes[i], this.get(changes[i])]);
        this.values.set(changes[i], lesson.values[changes[i + 1]]);
      }
      this.#undo.push(old);
    }
    for (; this.step > Math.max(target, 0); this.step--) {
      for (const [key, value] of this.#undo.pop()) this.values.set(key, value);
    }
  }

  // Each key with this prefix that has a value, as the rest of the key and that value.
  under(prefix) {
    return [...this.values]
      .filter(([key, value]) => value && key.startsWith?.(prefix))
      .map(([key, value]) => [key.slice(prefix.length), value]);
  }
}
