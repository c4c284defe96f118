// Keeps the page still while something on it is pressed.
//
// A press takes the focus from a field, which commits what was typed there; and a result may arrive at any moment. If
// either redrew the page, the button could move or be replaced before it was let go, and the click would be lost.
// Only the drawing waits. The state changes at once, so a click's handler must read the signals, not the last render.

import { options } from "preact";

/** Sliders and the map are left out, since the page must follow them as they are dragged. */
const HOLDS_THE_PAGE = "button, a, label, summary, [type=checkbox], .paint canvas";

// A finger's tap takes the focus only once it has lifted, with mouse events that come after its pointer events.
const PRESSES = ["pointerdown", "mousedown"];
const RELEASES = ["pointerup", "mouseup", "pointercancel", "contextmenu"];

export function keepStillDuringPresses(): void {
  let isHeld = false;
  let waitingRender: (() => void) | undefined;
  let releaseFrame = 0;

  const renderUnlessHeld = () => {
    if (isHeld) return;
    const render = waitingRender;
    waitingRender = undefined;
    render?.();
  };
  options.debounceRendering = (render) => {
    waitingRender = render;
    queueMicrotask(renderUnlessHeld);
  };

  const press = ({ target }: Event) => {
    if (!(target as Element).closest(HOLDS_THE_PAGE)) return;
    cancelAnimationFrame(releaseFrame);
    isHeld = true;
  };
  // The click follows the release at once, so it has been handled by the next frame.
  const release = () => {
    cancelAnimationFrame(releaseFrame);
    releaseFrame = requestAnimationFrame(() => {
      isHeld = false;
      renderUnlessHeld();
    });
  };
  for (const name of PRESSES) addEventListener(name, press, { capture: true });
  for (const name of RELEASES) addEventListener(name, release, { capture: true });
  // Without `capture`, this is the window's own loss of focus, after which no release may come.
  addEventListener("blur", release);
}
