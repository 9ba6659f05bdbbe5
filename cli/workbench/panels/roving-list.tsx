import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';

export interface ListRow {
  key: string;
  isCurrent: boolean;
  onChoose: () => void;
  content: ReactNode;
}

/** A list that takes one press of Tab to pass, however long it is. The arrow keys, Home and End choose within it. */
export function RovingList({ label, rows }: { label: string; rows: readonly ListRow[] }): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const current = rows.find(({ isCurrent }) => isCurrent);
  const stop = current ?? rows[0];
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [current?.key]);

  function onKeyDown(event: KeyboardEvent, from: number): void {
    const moves: Partial<Record<string, number>> = {
      ArrowUp: from - 1,
      ArrowDown: from + 1,
      Home: 0,
      End: rows.length - 1,
    };
    const to = moves[event.key];
    if (to === undefined) return;
    event.preventDefault();
    list.current?.querySelectorAll('button')[to]?.focus();
    rows[to]?.onChoose();
  }
  if (rows.length === 0) return <p className="empty">Nothing matches.</p>;
  return (
    <ul ref={list} className="panel-pane panel-list" aria-label={label}>
      {rows.map((row, index) => (
        <li key={row.key}>
          <button
            type="button"
            className="panel-row"
            tabIndex={row === stop ? 0 : -1}
            aria-current={row.isCurrent}
            onClick={row.onChoose}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {row.content}
          </button>
        </li>
      ))}
    </ul>
  );
}
