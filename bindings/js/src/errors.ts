/** A call that the library refused. A wrong type or range in an argument is a `TypeError` or a `RangeError` instead. */
export class DrunkardError extends Error {
  override name = "DrunkardError";

  constructor(
    message: string,
    /** The C library's status code. */
    readonly status: number,
    /** The line of the recipe or the skin that is at fault, from 1; or 0 if the fault is not in its text. */
    readonly line: number,
    /** The column, in code points from 1; or 0. */
    readonly column: number,
  ) {
    super(message);
  }
}
