// Keeps a frame with a player for each run of the exhibit that shows, and talks to the players.

const lesson = JSON.parse(find("#lesson").textContent);

let openExhibit = null;
let leastHeight = 0; // pixels; a player in a race says if it needs more
let latestCue = null; // a player that is still starting gets it when it is ready

function allFrames() {
  return Array.from(find("#frames").children);
}

function playerFrame(recording, name) {
  const frame = document.createElement("iframe");
  frame.title = name;
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = lesson.player.replace(lesson.recordingGap, recording);
  return frame;
}

// Shows this exhibit's players, or none if it is null.
function showExhibit(exhibit) {
  if (exhibit === openExhibit) {
    return;
  }
  openExhibit = exhibit;
  setLeastHeight(0);
  const recordings = exhibit ? exhibit.recordings : [];
  const frames = recordings.map((each, index) => playerFrame(each, exhibit.names[index]));
  if (document.activeElement.matches("iframe")) {
    window.focus(); // or the keys would go to a frame that is gone
  }
  find("#frames").replaceChildren(...frames);
  find("#frames").style.setProperty("--runs", frames.length);
  find("#frames").classList.toggle("many", frames.length > 2);
}

function tellPlayers(message) {
  for (const frame of allFrames()) {
    frame.contentWindow.postMessage(message, "*");
  }
}

// Tells the players which step to show, and what to hide.
function cuePlayers(cue) {
  const fontSize = getComputedStyle(document.documentElement).fontSize;
  latestCue = { ...cue, fontSize, windowHeight: innerHeight };
  tellPlayers({ cue: latestCue });
}

// Gives all the frames one least height, so that their boards are alike.
function setLeastHeight(pixels) {
  leastHeight = pixels;
  find("#frames").style.setProperty("--least", `${pixels}px`);
}

// Listens to the players. One passes on a key, or asks for a step, through these two functions.
function listenToPlayers(useKey, goToStep) {
  addEventListener("message", ({ source, data }) => {
    const isFromAPlayer = allFrames().some((frame) => frame.contentWindow === source);
    if (!isFromAPlayer) {
      return;
    }
    if (data.kind === "ready") {
      source.postMessage({ cue: latestCue }, "*");
    } else if (data.kind === "key") {
      useKey(data.key, data.isHeldDown);
    } else if (data.kind === "step") {
      goToStep(data.step);
    } else if (data.kind === "height") {
      setLeastHeight(Math.max(leastHeight, data.height));
    }
  });
}
