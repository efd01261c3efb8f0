// Keeps the step in the page's address, as in page.html#12, and copies links to it.

const ADDRESS_MILLISECONDS = 350; // Safari allows only a few changes a second
const HAS_ADDRESS = location.protocol !== "about:"; // a page inside a notebook has none

let isAddressResting = false;
let isAddressStale = false;
let linkNotice = null; // what came of Copy link; it stays until the reader goes on

// The browser keeps the quiz beside the address, and gives it back after a reload.
function writeAddress() {
  try {
    history.replaceState({ quiz: quiz.progress }, "", `#${tape.step}`);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

// Writes the address: at once, or after a rest if it has just been written.
function updateAddress() {
  isAddressStale = isAddressResting;
  if (!HAS_ADDRESS || isAddressResting) {
    return;
  }
  writeAddress();
  isAddressResting = true;
  setTimeout(() => {
    isAddressResting = false;
    if (isAddressStale) {
      updateAddress();
    }
  }, ADDRESS_MILLISECONDS);
}

// Returns the step in the address, or else that of the student's mistake, or else the start.
function stepInAddress() {
  // A link in an email often takes the full stop or the bracket after it along.
  const digits = location.hash.match(/^#(\d+)/);
  if (digits) {
    return Number(digits[1]);
  }
  return recording.stop ?? 0;
}

// Says whether the address would open this page on somebody else's device.
function isOnTheWeb() {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return location.protocol.startsWith("http") && !isLocal;
}

// Copies the link to this step if it can. Returns a notice that says so, or says what to do.
async function tryToCopyLink() {
  const step = tape.step;
  if (!isOnTheWeb()) {
    const advice = "«This page is only on your device. Send the file, and name step {step}.»";
    return { text: filled(advice, { step }), role: "marked" };
  }
  const link = new URL(`#${step}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    return { text: filled("«Copied the link to step {step}.»", { step }), role: "good" };
  } catch {
    const advice = "«The browser did not allow copying. Copy this link yourself: {link}»";
    return { text: filled(advice, { link }), role: "marked" };
  }
}

async function copyLink() {
  linkNotice = await tryToCopyLink();
  draw();
}

function setUpAddress() {
  showIf("#copy", HAS_ADDRESS);
  if (history.state?.quiz && recording.answers.length > 0) {
    quiz.resume(history.state.quiz);
  }
  addEventListener("hashchange", () => jumpTo(stepInAddress()));
  addEventListener("beforeunload", writeAddress);
}
