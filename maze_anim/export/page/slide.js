// Draws a slide of a lesson: the header, a card or an exhibit, the question and the buttons.

const TAGS = { heading: "h2", paragraph: "p", code: "pre" };
const NO_WORDS = { question: "", answer: "" };

let drawnCard = null;

function listItem({ text, bullet }) {
  const mark = html("span", "bullet", bullet.replace("-", "•"));
  const item = html("p", "item", mark, html("span", "", text));
  item.style.setProperty("--letters", bullet.length);
  return item;
}

function blockElement(block) {
  if (block.kind === "item") {
    return listItem(block);
  }
  return html(TAGS[block.kind], "", block.text);
}

function drawCard(card) {
  if (card !== drawnCard) {
    drawnCard = card;
    find("#card").replaceChildren(...card.map(blockElement));
    find("#card").scrollTop = 0;
  }
}

function drawHeader(slide, index) {
  const lastPart = lesson.parts.length - 1;
  setText("h1", lesson.parts[slide.part]);
  setText("#place", slide.part > 0 ? `${slide.part}/${lastPart}` : "");
  showIf("#parts", lastPart > 0);
  const done = (100 * (index + 1)) / lesson.slides.length;
  find("header").style.setProperty("--done", `${done}%`);
  for (const button of find("#partList").querySelectorAll("button")) {
    button.setAttribute("aria-current", Number(button.value) === slide.part);
  }
}

// Writes the question and its answer. An answer is not in the page until it is given.
function drawTalk({ question, answer }) {
  setText("#question", question);
  setText("#answer", answer);
  find("#talk").classList.toggle("speaks", Boolean(question || answer));
}

function drawStepper(exhibit, step) {
  showIf("#stepper", exhibit !== null && !exhibit.isQuiz);
  if (exhibit) {
    setText("#counter", filled("«Step {step}»", { step }));
    find("#stepBack").disabled = step === 0;
    find("#stepOn").disabled = step === exhibit.steps.at(-1);
  }
}

// Fills the list of parts. Choosing one calls `goToPart` with its number.
function listParts(goToPart) {
  lesson.parts.forEach((name, part) => {
    const button = html("button", "", html("b", "", part || ""), html("span", "", name));
    button.value = part;
    button.onclick = () => {
      find("dialog").close();
      document.activeElement.blur(); // so that Space goes on, and does not open the list again
      goToPart(part);
    };
    find("#partList").append(html("li", "", button));
  });
}
