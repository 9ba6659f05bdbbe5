const GAP_PX = 16;

/** What may lie over the page or a dialog as it scrolls. A journey's theme may make the first two sticky. */
const COVERS = {
  top: '.journey-header, .journey-above, .journey-bar, .journey-dialog-top',
  bottom: '.journey-panel[data-place="bar"], .journey-dialog > .journey-panel-footer',
};

function coversOf(element: Element, side: keyof typeof COVERS): HTMLElement[] {
  const dialog = element.closest('dialog');
  return [...(element.closest('.journey')?.querySelectorAll<HTMLElement>(COVERS[side]) ?? [])].filter(
    (cover) => cover.closest('dialog') === dialog && ['sticky', 'fixed'].includes(getComputedStyle(cover).position),
  );
}

/** How far in from that side of the window or dialog its covers reach, once they have stuck. */
function reach(element: Element, side: keyof typeof COVERS): number {
  const reaches = coversOf(element, side).map(
    (cover) => (parseFloat(getComputedStyle(cover)[side]) || 0) + cover.offsetHeight,
  );
  return Math.max(0, ...reaches);
}

/** A host may put a journey in a pane that scrolls in place of the window. */
function scrollerAround(element: Element): Element | null {
  for (let box = element.closest('.journey')?.parentElement; box && box !== document.body; box = box.parentElement) {
    if (/auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight) return box;
  }
  return null;
}

/**
 * Scrolls as little as will show everything from `first` down to `last`, clear of what is sticky. If that is too tall,
 * its top wins. The browser's own ways count what lies under a sticky bar as in view.
 */
export function bringIntoView(first: Element, { last = first, isSmooth = false } = {}): void {
  const dialog = first.closest('dialog');
  const scroller = dialog ?? scrollerAround(first);
  const frame = scroller?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
  const margin = dialog ? 0 : parseFloat(getComputedStyle(first).scrollMarginTop);
  const roomAbove = first.getBoundingClientRect().top - frame.top - Math.max(margin, reach(first, 'top') + GAP_PX);
  const overhang = last.getBoundingClientRect().bottom - frame.bottom + reach(first, 'bottom') + GAP_PX;
  const top = Math.min(roomAbove, Math.max(overhang, 0));
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (top !== 0) (scroller ?? window).scrollBy({ top, behavior: isSmooth && !isCalm ? 'smooth' : 'instant' });
}

/** Scrolls the focused element out from under a sticky bar, if it is under one. */
export function uncoverFocus(): void {
  const focused = document.activeElement;
  if (focused === null || focused === document.body) return;
  const covers = [...coversOf(focused, 'top'), ...coversOf(focused, 'bottom')];
  if (covers.some((cover) => cover.contains(focused))) return;
  const { top, bottom } = focused.getBoundingClientRect();
  const isUnder = (cover: Element): boolean => {
    const box = cover.getBoundingClientRect();
    return top < box.bottom && bottom > box.top;
  };
  if (covers.some(isUnder)) bringIntoView(focused);
}
