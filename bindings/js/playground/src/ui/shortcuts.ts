// Undo and redo from the keyboard, wherever the focus is.

import { redo, undo } from "../state/edits";
import { picking } from "../state/picker";

/** Typing that has not reached the recipe yet is the field's own to undo. */
function holdsFreshTyping(target: EventTarget | null): boolean {
  const isTextField = target instanceof HTMLInputElement && ["text", "search"].includes(target.type);
  return isTextField && target.value !== target.defaultValue;
}

/** The letter on the key, or, on a keyboard with no Latin letters, the one that an English keyboard has there. */
const letterOf = ({ key, code }: KeyboardEvent) => (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** Gives the function that stops it. */
export function watchForUndoKeys(): () => void {
  const press = (event: KeyboardEvent) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isCommand || event.defaultPrevented || holdsFreshTyping(event.target)) return;
    // The picker holds a place in the recipe, which must not change under it.
    if (picking.value) return;
    const letter = letterOf(event);
    if (letter === "z" && !event.shiftKey) undo();
    else if (letter === "z" || (letter === "y" && event.ctrlKey)) redo();
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
