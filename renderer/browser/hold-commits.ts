import type { Visit, VisitorEvent } from '../../engine/runtime/index.ts';

/**
 * Pressing a button takes the focus from a field, and that field's `commit` may move the button from under the pointer
 * before it is released. So a commit made during a press waits for the release, or for the event that the press sends.
 */
export function holdCommits(send: Visit['send'], signal: AbortSignal): Visit['send'] {
  const held: VisitorEvent[] = [];
  let isPressed = false;

  function release(): void {
    isPressed = false;
    for (const event of held.splice(0)) send(event);
  }

  // Mouse events, not pointer events: a tap sends these too, and moves the focus between them. A select's list
  // swallows the release.
  const options = { capture: true, signal };
  addEventListener(
    'mousedown',
    (event) => (isPressed = event.button === 0 && !(event.target instanceof HTMLSelectElement)),
    options,
  );
  for (const end of ['mouseup', 'dragend', 'contextmenu']) addEventListener(end, () => setTimeout(release), options);

  return (event) => {
    if (event.type === 'commit' && isPressed) {
      held.push(event);
      return;
    }
    release();
    send(event);
  };
}
