const SIGNS = ['pointerdown', 'click', 'keydown', 'focusin'];

/** Tells whether the visitor is busy with this journey rather than the rest of the page. Only then may it take the focus. */
export function watchAttention(element: HTMLElement, signal: AbortSignal): () => boolean {
  let isAttended = false;
  const note = (event: Event): void => void (isAttended = event.composedPath().includes(element));
  for (const sign of SIGNS) addEventListener(sign, note, { capture: true, passive: true, signal });
  return () => isAttended;
}
