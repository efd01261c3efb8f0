// The chess pieces. They are outlines of our own, since a phone's fonts may not have them.
//
// Each fills a cell of 100 units, whose middle is at (0, 0).

const PIECE_FOOT = "M-24 25h48l4 7v7h-56v-7z";
const QUEEN_TIPS = [
  { x: -35, y: -21 },
  { x: -19, y: -31 },
  { x: 0, y: -35 },
  { x: 19, y: -31 },
  { x: 35, y: -21 },
];
const QUEEN_CROWN = "M-22 21L-35 -21L-17 1L-19 -31L-6 -3L0 -35L6 -3L19 -31L17 1L35 -21L22 21z";
const KNIGHT_HEAD =
  "M-20 21C-19 7 -5 4 -2 -8C-8 -3 -15 -3 -20 1Q-25 7 -31 2Q-37 -2 -33 -9L-17 -29L-16 -41" +
  "L-7 -33L-2 -42L3 -32C24 -28 28 -4 24 21z";

// Returns the outline of a disc.
function discOutline({ x, y }, radius) {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

const PIECES = {
  queen: [QUEEN_CROWN, PIECE_FOOT, ...QUEEN_TIPS.map((tip) => discOutline(tip, 5.5))],
  knight: [KNIGHT_HEAD + discOutline({ x: -13, y: -20 }, 3), PIECE_FOOT], // the disc is its eye
};

function pieceShape(piece, colour, transform) {
  const parts = PIECES[piece].map((outline) => svgPath(outline, ""));
  return svg("g", { class: `piece ${piece} ${colour}`, transform }, ...parts);
}
