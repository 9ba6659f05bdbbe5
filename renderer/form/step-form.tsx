import { useRef, type KeyboardEvent, type ReactNode, type SubmitEvent } from 'react';

interface Props {
  /** `section` is the step that the submit came from, unless that is the form's own. */
  onSubmit: (section: string | undefined) => void;
  children: ReactNode;
}

/** One form for a dialog, or for a screen and its sections, as forms cannot nest. */
export function StepForm({ onSubmit, children }: Props): ReactNode {
  // For Enter in a field, the browser names the form's first button as the submitter, whichever section that is in.
  const enteredIn = useRef<Element>(null);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, nativeEvent } = event;
    const isEnter = key === 'Enter' && (target instanceof HTMLInputElement || target instanceof HTMLSelectElement);
    if (isEnter && isComposing(nativeEvent)) event.preventDefault();
    enteredIn.current = isEnter && !event.defaultPrevented ? target : null;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const step = (enteredIn.current ?? event.nativeEvent.submitter)?.closest('[data-step]')?.getAttribute('data-step');
    enteredIn.current = null;
    onSubmit(step ?? undefined);
  }

  return (
    <form
      className="journey-stack"
      method="post"
      noValidate
      onKeyDown={onKeyDown}
      onMouseDown={() => (enteredIn.current = null)}
      onSubmit={submit}
    >
      {children}
    </form>
  );
}

/** Safari ends a composition before the key that confirms it, and marks that key only by its code. */
export function isComposing(event: { isComposing: boolean; keyCode: number }): boolean {
  return event.isComposing || event.keyCode === 229;
}
