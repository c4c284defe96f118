// Turning the library's names and numbers into words.

export const inWords = (name: string) => name.replaceAll("_", " ");

/** Such as "1 step" or "1,200 steps". */
export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
