// The list of stages to add, by the job that each serves.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { adviceOn, JOBS, type Job, type StageInJob } from "../recipe/jobs";
import { helpForStage } from "../recipe/schema";
import { addPickedStage, picking } from "../state/picker";
import { inWords } from "./words";

function jobsMatching(search: string): Job[] {
  const words = inWords(search).toLowerCase().split(/\s+/);
  const matching = (job: Job) =>
    job.stages.filter(({ name }) => {
      const about = inWords(`${job.name} ${name} ${helpForStage(name)}`).toLowerCase();
      return words.every((word) => about.includes(word));
    });
  return JOBS.map((job) => ({ ...job, stages: matching(job) })).filter((job) => job.stages.length > 0);
}

function Choice({ stage, choose }: { stage: StageInJob; choose(): void }) {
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
  const jobs = jobsMatching(search.value);
  const chooseFirstOnEnter = (event: KeyboardEvent) => {
    const first = jobsMatching(search.value)[0]?.stages[0];
    if (event.key !== "Enter" || event.isComposing || !search.value.trim() || !first) return;
    // Otherwise the key would go on to press the button that gets the focus back.
    event.preventDefault();
    choose(first.name);
  };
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
          onKeyDown={chooseFirstOnEnter}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      </header>
      <div class="jobs">
        {jobs.length === 0 && <p class="note">No stage mentions that. Try another word.</p>}
        {jobs.map((job) => (
          <section key={job.name} aria-label={job.name}>
            <h3>{job.name}</h3>
            <p class="note">{job.help}</p>
            <ul>
              {job.stages.map((stage) => (
                <Choice key={stage.name} stage={stage} choose={() => choose(stage.name)} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </dialog>
  );
}
