import { flushSync } from 'react-dom';

/** Begins every id on a site, so that a control has the same one before and after the script arrives. */
export const SITE_IDS = 'journey-';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const isTickable = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio';

function wasEdited(control: Control): boolean {
  if (isTickable(control)) return control.checked !== control.defaultChecked;
  if (!(control instanceof HTMLSelectElement)) return control.value !== control.defaultValue;
  return (
    control.selectedIndex !==
    Math.max(
      0,
      [...control.options].findIndex((option) => option.defaultSelected),
    )
  );
}

/** As the visitor would, so that masks, searches and `onChange` all apply. */
function repeatEdit(old: Control, control: Control): void {
  if (isTickable(old) && isTickable(control)) {
    if (control.checked !== old.checked && (old.checked || old.type === 'checkbox')) control.click();
    return;
  }
  if (old instanceof HTMLInputElement && old.files) Object.assign(control, { files: old.files });
  else control.value = old.value;
  const isTyped = !(control instanceof HTMLSelectElement) && control.type !== 'file';
  control.dispatchEvent(new Event(isTyped ? 'input' : 'change', { bubbles: true }));
}

const isBox = (element: Element | null): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/** Gives the function that puts the focus and the caret in the same place on the new page. */
function noteFocus(page: HTMLElement): () => void {
  const old = page.querySelector(':focus');
  const { selectionStart: start = null, selectionEnd: end = null, value = '' } = isBox(old) ? old : {};
  return () => {
    const control = old && document.getElementById(old.id);
    control?.focus({ preventScroll: true });
    if (start === null || !isBox(control)) return;
    // A mask adds characters, and a caret that was at the end stays there.
    if (start === value.length) control.setSelectionRange(control.value.length, control.value.length);
    else control.setSelectionRange(start, end);
  };
}

/** Has `draw` replace a page that was drawn at build time, and carries over what was entered there, and the focus. */
export function takeOver(page: HTMLElement, draw: () => void): void {
  const edited = [...page.querySelectorAll<Control>('input, textarea, select')].filter(wasEdited);
  const restoreFocus = noteFocus(page);
  flushSync(draw);
  // Now too, so that the field in use does not count as left.
  restoreFocus();
  for (const old of edited) {
    const control = document.getElementById(old.id) as Control | null;
    if (control?.type === old.type) flushSync(() => repeatEdit(old, control));
  }
  restoreFocus();
}
