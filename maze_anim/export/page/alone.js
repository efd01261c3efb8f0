// Starts a player that is a page of its own. In a lesson, guided.js takes this script's place.

addEventListener("keydown", onKey);
find("#treePane").addEventListener("click", (event) => onTreeClick(event, jumpTo));
startPlayer(stepInAddress());
