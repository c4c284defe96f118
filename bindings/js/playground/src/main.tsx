import { computed } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { builtIns, design, followAddress, opened } from "./state/design";
import { followOtherTabs } from "./state/drafts";
import { forgetHistoryOnOpening } from "./state/edits";
import { abandonExportsOnEdits } from "./state/exports";
import { followWindow } from "./state/layout";
import { forgetPaintOnOpening } from "./state/painting";
import { followDesign } from "./state/results";
import { followResults } from "./state/view";
import "./styles/base.css";
import "./styles/gallery.css";
import "./styles/studio.css";
import "./styles/map.css";
import "./styles/figures.css";
import "./styles/panels.css";
import "./styles/stages.css";
import "./styles/narrow.css";
import { Gallery } from "./ui/gallery";
import { keepStillDuringPresses } from "./ui/presses";
import { Studio } from "./ui/studio";
import { NEVER, showing } from "./work/lane";
import type { Mistake } from "./work/mistake";

const isInStudio = computed(() => design.value !== null);

function App() {
  return isInStudio.value ? <Studio key={opened.value} /> : <Gallery />;
}

function FailedStart({ message }: { message: string }) {
  return (
    <p class="mistake starting" role="alert">
      {message}{" "}
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </p>
  );
}

function showPage(page: ComponentChild): void {
  document.querySelector(".starting")?.remove();
  render(page, document.body);
}

try {
  builtIns.value = await showing.run(NEVER, "builtIns");
  followAddress();
  followOtherTabs();
  followDesign();
  followResults();
  abandonExportsOnEdits();
  followWindow();
  forgetHistoryOnOpening();
  forgetPaintOnOpening();
  keepStillDuringPresses();
  showPage(<App />);
} catch (failure) {
  showPage(<FailedStart message={(failure as Mistake).message} />);
}
