import { computed } from "@preact/signals";
import { render } from "preact";
import { builtIns, design, followAddress, opened } from "./state/design";
import { followDesign } from "./state/results";
import { followResults } from "./state/view";
import "./styles/base.css";
import "./styles/gallery.css";
import "./styles/studio.css";
import "./styles/panels.css";
import { Gallery } from "./ui/gallery";
import { Studio } from "./ui/studio";
import { type Mistake, NEVER, showing } from "./work/lane";

const isInStudio = computed(() => design.value !== null);

function App() {
  return isInStudio.value ? <Studio key={opened.value} /> : <Gallery />;
}

try {
  builtIns.value = await showing.run(NEVER, "builtIns");
  followAddress();
  followDesign();
  followResults();
  render(<App />, document.body);
} catch (failure) {
  document.body.textContent = `The playground could not start: ${(failure as Mistake).message}`;
}
