import type { Session } from '../session/session.ts';

export const SEARCH_ID = 'outline-search';

/** The keys that work all over the page, and in the preview. */
export function onShortcut(session: Session, event: KeyboardEvent): void {
  if (event.key === 'Escape') session.preview.isInspecting.set(false);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  const active = document.activeElement;
  const key = event.key.toLowerCase();
  // A box that is being typed into has an Undo of its own.
  const isTyping = active?.matches(
    'iframe, [data-changed="true"], dialog *, [type="search"], .dock :is(input, textarea), .cm-panel *',
  );
  if (key === 's') {
    active?.dispatchEvent(new Event('commit', { bubbles: true }));
    session.save();
  } else if (key === 'p' || key === 'k') {
    if (session.dock.get() === 'full') session.dock.set('open');
    requestAnimationFrame(() => document.getElementById(SEARCH_ID)?.focus());
  } else if ((key === 'z' || key === 'y') && !isTyping) session.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  else return;
  event.preventDefault();
}
