const CONTROL = 'a, button, input, label, select, textarea, [role="option"]';

/** The first click of a double click may bring up another screen, and the second must not press what appears there. */
export function ignoreStrayClicks(element: HTMLElement, signal: AbortSignal): void {
  let pressed: Element | null = null;
  let isStray = false;

  function swallowIfStray(event: MouseEvent): void {
    if (!isStray || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onPress(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
    if (event.detail < 2) pressed = control;
    isStray = pressed !== null && control !== pressed;
    swallowIfStray(event);
  }

  element.addEventListener('mousedown', onPress, { capture: true, signal });
  element.addEventListener('click', swallowIfStray, { capture: true, signal });
}
