import type { ReactNode } from 'react';
import { type Happening, happeningsIn } from '../../../../engine/explain/history.ts';
import { matches } from '../parts.tsx';
import { RovingList } from '../roving-list.tsx';
import type { Seen } from '../seen.ts';
import type { PanelProps, Tools } from '../tools.ts';

const WHO = { visitor: 'Visitor', server: 'Reply', clock: 'Time', author: 'You' };

interface Timeline {
  happenings: Happening[];
  /** That of the happening on show. */
  index: number;
  show: (index: number) => void;
}

function timelineOf({ workbench: { preview } }: Tools, { moments, past }: Seen): Timeline {
  const happenings = happeningsIn(moments);
  return {
    happenings,
    index: happenings.findLastIndex(({ position }) => position < past.length),
    show(index) {
      const happening = happenings[index];
      if (happening) preview.lookBack(happening === happenings.at(-1) ? null : (moments[happening.position] ?? null));
    },
  };
}

export function Stepper({ tools, seen }: PanelProps & { seen: Seen }): ReactNode {
  const { happenings, index, show } = timelineOf(tools, seen);
  const isLast = index === happenings.length - 1;
  const { past } = seen;

  function carryOn(): void {
    tools.workbench.preview.restart({ moments: past, now: past.at(-1)?.event.at });
  }
  return (
    <div className="why-stepper panel-end" role="group" aria-label="Events">
      <span className="why-event muted" aria-live={isLast ? 'off' : 'polite'} title={happenings[index]?.words()}>
        {isLast ? '' : happenings[index]?.words()}
      </span>
      {!isLast && (
        <button type="button" className="button" onClick={carryOn}>
          Carry on from here
        </button>
      )}
      <button
        type="button"
        className="button"
        aria-label="Step back"
        title="Step back"
        aria-disabled={index <= 0}
        onClick={() => show(index - 1)}
      >
        ‹
      </button>
      <span className="why-count">
        Event {index + 1} of {happenings.length}
      </span>
      <button
        type="button"
        className="button"
        aria-label="Step forward"
        title="Step forward"
        aria-disabled={isLast}
        onClick={() => show(index + 1)}
      >
        ›
      </button>
    </div>
  );
}

export function History({ tools, seen, filter }: PanelProps & { seen: Seen; filter: string }): ReactNode {
  const { happenings, index: current, show } = timelineOf(tools, seen);
  const rows = happenings.map(({ position, by, screen, words }, index) => ({
    key: String(position),
    text: words(),
    isCurrent: index === current,
    onChoose: () => show(index),
    content: (
      <>
        <span className="why-number">{index + 1}</span> <span className="why-who muted">{WHO[by]}</span>{' '}
        <span className="panel-name">{words()}</span> <code className="muted">{screen}</code>
      </>
    ),
  }));
  return <RovingList label="Events, oldest first" rows={rows.filter(({ text }) => matches(filter, text))} />;
}
