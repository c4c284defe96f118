// The colours of the playground's own marks. Those of tiles and things come from the library.
//
// No colour is the only sign of what it marks: things have letters, stairs arrows, keys numbers, and overlays stripes.

export const BACKDROP = "#121118";
export const INK = "#15131c";
export const PAPER = "#ffffff";
/** It stands out from pale floors, and from the warm stripes of the zones. */
export const ROUTE_COLOUR = "#00f0ff";
/** For the room under the pointer, and the place that the user has gone to. */
export const HIGHLIGHT_COLOUR = "#ff3df0";

/** Purple against amber, which all kinds of eye tell apart, and neither of which is the colour of water. */
export const CHAMBER_COLOUR = "#9b3fb5";
export const PASSAGE_COLOUR = "#e07b00";

/** Paul Tol's muted scheme, as in the command. */
const MUTED = ["#ddcc77", "#88ccee", "#117733", "#332288", "#aa4499", "#44aa99", "#cc6677", "#999933", "#882255"];
/** Out of 255. On a brighter colour, a black letter is easier to read than a white one. */
const BRIGHTEST_BEHIND_WHITE = 125;

const rgbOf = (colour: string) => [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));

/** Each time that the colours come round again they are darker, as in the command. */
export function colourOfBiome(index: number): string {
  const round = Math.floor(index / MUTED.length);
  const parts = rgbOf(MUTED[index % MUTED.length] as string).map((part) => Math.floor((part * 2) / (2 + round)));
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

/** Black or white, whichever shows on a colour like "#2b6cb0". */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = rgbOf(colour);
  // As the eye weighs them, by ITU-R BT.601.
  return 0.3 * red + 0.59 * green + 0.11 * blue > BRIGHTEST_BEHIND_WHITE ? INK : PAPER;
}

/** Every tile but these shows its symbol, so that none is known by its colour alone. */
export const hasSymbol = ({ name }: { name: string }) => name !== "wall" && name !== "floor";
