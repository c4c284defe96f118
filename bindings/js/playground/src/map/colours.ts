// No colour here is the only sign of what it marks: things have letters, stairs arrows, and keys numbers.

export const BACKDROP = "#121118";
export const INK = "#15131c";
export const PAPER = "#ffffff";
export const PLAYER_COLOUR = "#1f5fe0";
export const KEY_COLOUR = "#ffd23f";

/** From Okabe and Ito's scheme, and dark enough for a white letter. */
const THING_COLOURS = ["#7b3fa0", "#00795b", "#a8467a", "#4a4a4a"];
/** The commonest two get the colours that differ most. */
const USUAL_THINGS = new Map([
  ["monster", "#b34700"],
  ["treasure", "#0072b2"],
]);

/** Blues against an orange, which all kinds of eye tell apart. */
export const CHAMBER_COLOURS = ["#3d8bfd", "#8ecbff", "#5b5bd6", "#2bb5d6", "#b3a6ff", "#1f5fb0"];
export const PASSAGE_COLOUR = "#ff9f1c";

/** Paul Tol's muted scheme, as in the command. */
const MUTED = ["#ddcc77", "#88ccee", "#117733", "#332288", "#aa4499", "#44aa99", "#cc6677", "#999933", "#882255"];
const MOST_BIOMES = 32;
export const BIOME_COLOURS = Array.from({ length: MOST_BIOMES }, (_, place) => MUTED[place % MUTED.length] as string);

/** The same for a kind in every level. */
export function colourOfThing(kind: string): string {
  const sum = [...kind].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return USUAL_THINGS.get(kind) ?? (THING_COLOURS[sum % THING_COLOURS.length] as string);
}

/** Black or white, whichever shows on a colour like "#2b6cb0". */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 110 ? INK : PAPER;
}

/** Every tile but these shows its symbol, so that none is known by its colour alone. */
export const hasSymbol = ({ name }: { name: string }) => name !== "wall" && name !== "floor";
