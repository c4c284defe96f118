import { useSignal } from "@preact/signals";

const NOTICE_MILLISECONDS = 1500;

/** `read` gives the text, at the moment of the click. */
export function CopyButton({ label, read }: { label: string; read(): string }) {
  const notice = useSignal("");
  const copy = async () => {
    const text = read();
    try {
      await navigator.clipboard.writeText(text);
      notice.value = "Copied";
      setTimeout(() => (notice.value = ""), NOTICE_MILLISECONDS);
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      prompt("Copy this:", text);
    }
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {notice.value || label}
    </button>
  );
}
