// The list of stages to add, by the step that each serves.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { helpForStage } from "../recipe/schema";
import { adviceOn, STEPS, type StageInStep, type Step } from "../recipe/steps";
import { addPickedStage, picking } from "../state/picker";
import { inWords } from "./words";

function stepsMatching(search: string): Step[] {
  const words = inWords(search).toLowerCase().split(/\s+/);
  const matching = (step: Step) =>
    step.stages.filter(({ name }) => {
      const about = inWords(`${step.name} ${name} ${helpForStage(name)}`).toLowerCase();
      return words.every((word) => about.includes(word));
    });
  return STEPS.map((step) => ({ ...step, stages: matching(step) })).filter((step) => step.stages.length > 0);
}

function Choice({ stage, choose }: { stage: StageInStep; choose(): void }) {
  const advice = adviceOn(stage);
  return (
    <li>
      <button type="button" class={stage.instead ? "older" : ""} onClick={choose}>
        <code>{stage.name}</code> {advice && <em>{advice}</em>}
        <small>{helpForStage(stage.name)}</small>
      </button>
    </li>
  );
}

export function StagePicker() {
  const dialog = useRef<HTMLDialogElement>(null);
  const search = useSignal("");
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => (picking.value = null);
  }, []);
  // Closing it, and not just removing it, gives the focus back to what opened it.
  const close = () => dialog.current?.close();
  const choose = (name: string) => {
    close();
    addPickedStage(name);
  };
  const steps = stepsMatching(search.value);
  return (
    <dialog ref={dialog} class="picker" aria-labelledby="picker-title" onClose={() => (picking.value = null)}>
      <header>
        <h2 id="picker-title">Add a stage</h2>
        <button type="button" onClick={close}>
          Cancel
        </button>
        <input
          type="search"
          aria-label="Search the stages"
          placeholder="Search, such as water or keys"
          // On a phone, the keyboard would cover the list.
          autofocus={matchMedia("(pointer: fine)").matches}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      </header>
      <div class="steps">
        {steps.length === 0 && <p class="note">No stage mentions that. Try another word.</p>}
        {steps.map((step) => (
          <section key={step.name} aria-label={step.name}>
            <h3>{step.name}</h3>
            <p class="note">{step.help}</p>
            <ul>
              {step.stages.map((stage) => (
                <Choice key={stage.name} stage={stage} choose={() => choose(stage.name)} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </dialog>
  );
}
