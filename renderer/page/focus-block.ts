/** Brings a field, row or section into view from its label down, then focuses its first faulty control, or its first. */
export function focusBlock(block: HTMLElement | null): void {
  if (block === null) return;
  const faulty = block.matches('.journey-field') ? block.querySelector<HTMLElement>('[aria-invalid="true"]') : null;
  const control = faulty ?? block.querySelector<HTMLElement>('input, select, textarea, button') ?? block;
  // A block that is taller than the window would otherwise show its end.
  block.scrollIntoView({ block: block.offsetHeight > innerHeight / 2 ? 'start' : 'nearest' });
  control.focus();
}
