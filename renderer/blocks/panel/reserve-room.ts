/** A ref for a bar that is fixed at the bottom. It tells the theme how much room to leave at the end of the page. */
export function reserveRoom(bar: HTMLElement): () => void {
  const root = bar.closest<HTMLElement>('.journey');
  const observer = new ResizeObserver(() => root?.style.setProperty('--bottom-bar', `${bar.offsetHeight}px`));
  observer.observe(bar, { box: 'border-box' });
  return () => {
    observer.disconnect();
    root?.style.removeProperty('--bottom-bar');
  };
}
