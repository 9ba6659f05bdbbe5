import type { VisitOptions } from '../../engine/runtime/index.ts';

export type How = NonNullable<VisitOptions['how']>;

const HOWS: Partial<Record<string, How>> = { reload: 'reload', back_forward: 'history' };

export function howLoaded(): How {
  const [entry] = performance.getEntriesByType('navigation');
  return (entry && 'type' in entry ? HOWS[String(entry.type)] : undefined) ?? 'load';
}

/** The newest features that the theme relies on. */
const NEEDED_STYLES = [
  'selector(:has(a))',
  'selector(&)',
  'grid-template-rows: subgrid',
  'color: color-mix(in srgb, red, red)',
];

export function isOutdatedBrowser(): boolean {
  return typeof HTMLDialogElement === 'undefined' || !NEEDED_STYLES.every((style) => CSS.supports(style));
}
