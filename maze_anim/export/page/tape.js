// The recording. Each step lists keys with their new values; going back restores the old ones.

const find = (selector) => document.querySelector(selector);

const packed = Uint8Array.from(atob(find("#lesson").textContent), (char) => char.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const lesson = await new Response(unpacked).json();

class Tape {
  step = -1;
  last = lesson.steps.length - 1;
  #values = new Map();
  #undo = [];

  get(key) {
    return this.#values.get(key) ?? null;
  }

  seek(target) {
    while (this.step < Math.min(target, this.last)) {
      const changes = lesson.steps[++this.step];
      const old = [];
      for (let i = 0; i < changes.length; i += 2) {
        old.push(changes[i], this.get(changes[i]));
        this.#values.set(changes[i], lesson.values[changes[i + 1]]);
      }
      this.#undo.push(old);
    }
    for (; this.step > Math.max(target, 0); this.step--) {
      const old = this.#undo.pop();
      for (let i = 0; i < old.length; i += 2) this.#values.set(old[i], old[i + 1]);
    }
  }
}

const tape = new Tape();

const filled = (template, gaps) => template.replace(/{(\w+)}/g, (_, name) => gaps[name]);

// All text goes in as text, never as markup.
function html(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

const path = (d, className, more = {}) => svg("path", { d, class: className, ...more });
const label = (x, y, size, className, text) => svg("text", { x, y, "font-size": size, class: className }, text);
