import { useRef, type KeyboardEvent, type ReactNode, type SubmitEvent } from 'react';
import { useVisit } from '../visit-context.ts';

/** One form for a screen and its sections, as forms cannot nest. A submit goes to the step that it came from. */
export function StepForm({ children }: { children: ReactNode }): ReactNode {
  const { send, view } = useVisit();
  // For Enter in a field, the browser names the form's first button as the submitter, whichever section that is in.
  const enteredIn = useRef<Element>(null);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, nativeEvent } = event;
    const isEnter = key === 'Enter' && (target instanceof HTMLInputElement || target instanceof HTMLSelectElement);
    if (isEnter && isComposing(nativeEvent)) event.preventDefault();
    enteredIn.current = isEnter && !event.defaultPrevented ? target : null;
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const step = (enteredIn.current ?? event.nativeEvent.submitter)?.closest('[data-step]')?.getAttribute('data-step');
    enteredIn.current = null;
    const { submitLabel, awaitsSection } = view.screen();
    if (step) send({ type: 'submit', step });
    else if (submitLabel !== null || awaitsSection) send({ type: 'submit' });
  }

  return (
    <form
      className="journey-stack"
      method="post"
      noValidate
      onKeyDown={onKeyDown}
      onMouseDown={() => (enteredIn.current = null)}
      onSubmit={onSubmit}
    >
      {children}
    </form>
  );
}

/** Safari ends a composition before the key that confirms it, and marks that key only by its code. */
export function isComposing(event: { isComposing: boolean; keyCode: number }): boolean {
  return event.isComposing || event.keyCode === 229;
}
