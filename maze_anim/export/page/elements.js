// What every script uses to write on the page.

function find(selector) {
  return document.querySelector(selector);
}

// Returns the template with each {name} replaced by its value.
function filled(template, gaps) {
  return template.replace(/{(\w+)}/g, (_, name) => gaps[name]);
}

// Returns a new HTML element. All text goes in as text, never as markup.
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

// Returns a new SVG element.
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) {
    element.setAttribute(name, attributes[name]);
  }
  element.append(...children);
  return element;
}

function svgPath(outline, className, attributes = {}) {
  return svg("path", { d: outline, class: className, ...attributes });
}

function svgText(x, y, size, className, text) {
  return svg("text", { x, y, "font-size": size, class: className }, text);
}

function showIf(selector, isShown) {
  find(selector).toggleAttribute("hidden", !isShown);
}

// Writes a text only if it is new, since a screen reader repeats whatever is written again.
function setText(selector, text) {
  if (find(selector).textContent !== text) {
    find(selector).textContent = text;
  }
}

// Says whether the browser has its own use for a key.
function isForBrowser(event) {
  const isTyping = event.target.matches("#step");
  const pressesButton = event.target.matches("button") && [" ", "Enter"].includes(event.key);
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  return isTyping || pressesButton || isShortcut || find("dialog").open;
}
