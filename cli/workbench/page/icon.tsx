import type { ReactNode } from 'react';

const CIRCLE = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2';

const PATHS = {
  add: 'M8 3v10M3 8h10',
  back: 'M13 8H3m4-4L3 8l4 4',
  branch: 'M4 2v12M4 6c0 3 3 4 9 4m-3-3 3 3-3 3',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  choice: `${CIRCLE}M8 6.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3`,
  close: 'm4 4 8 8m0-8-8 8',
  code: 'M5.5 4 2 8l3.5 4m5-8L14 8l-3.5 4',
  collapse: 'm4 6 4 4 4-4',
  content: 'M3 4h10M3 8h10M3 12h6',
  desktop: 'M2 3h12v8H2zM6 14h4M8 11v3',
  dialog: 'M2 3h12v8H8l-3 3v-3H2z',
  down: 'M8 3v10M4 9l4 4 4-4',
  error: `${CIRCLE}M6 6l4 4m0-4-4 4`,
  expand: 'm6 4 4 4-4 4',
  field: 'M2 5h12v6H2zM5 7v2',
  file: 'M4 2h5l3 3v9H4zM9 2v3h3',
  folder: 'M2 4h4l1.5 1.5H14V13H2z',
  forward: 'M3 8h10M9 4l4 4-4 4',
  full: 'M9.5 2.5h4v4m-7 7h-4v-4m11-7L9 7m-6.5 6.5L7 9',
  group: 'M2.5 2.5h11v11h-11zM2.5 6h11',
  inspect: 'm7 7 7 2.5-3 1.5-1.5 3zM12 5V2H2v10h3',
  part: 'm8 2 6 3-6 3-6-3zM2 8l6 3 6-3M2 11l6 3 6-3',
  phone: 'M4.5 1.5h7v13h-7zM7.5 12h1',
  raise: 'm4 10 4-4 4 4',
  redo: 'm10 3 3 3-3 3m3-3H6.5a3.5 3.5 0 0 0 0 7H9',
  remove: 'M3 4.5h10M6 4.5V2.5h4v2M4.5 4.5l.5 9h6l.5-9',
  restart: 'M13 8a5 5 0 1 1-1.6-3.7M12 1.5v3.2H8.8',
  screen: 'M3 2h10v12H3zM5.5 5.5h5M5.5 8h5M5.5 10.5h2',
  tick: 'M2.5 2.5h11v11h-11zM5.5 8l2 2 3-4',
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  up: 'M8 13V3M4 7l4-4 4 4',
  warning: 'M8 2.5 14 13H2zM8 6.5v3m0 1.7v.1',
};

export type IconName = keyof typeof PATHS;

/** Only decoration: whatever holds it needs a name of its own. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" data-icon={name} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
