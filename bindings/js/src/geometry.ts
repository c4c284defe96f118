/** A column and a row. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle of tiles, from its top left one. */
export interface Rect extends Point, Size {}
