import { useEffect, useRef, useState, type ReactNode } from 'react';
import { TEXTS } from '../../texts.ts';
import type { BlockProps } from '../block-props.ts';
import { Rich } from '../rich.tsx';

export function Table({ block: { caption, columns, rows } }: BlockProps<'table'>): ReactNode {
  return (
    <Scroller label={caption ?? TEXTS.table}>
      <table>
        {caption !== null && <caption>{caption}</caption>}
        {columns.some(({ label }) => label !== '') && (
          <thead>
            <tr>
              {columns.map(({ label, align }, index) =>
                label === '' ? (
                  <td key={index} />
                ) : (
                  <th key={index} scope="col" data-align={align}>
                    {label}
                  </th>
                ),
              )}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ cells, total }, row) => (
            <tr key={row} data-total={total || undefined}>
              {cells.map((cell, index) => (
                <td key={index} data-align={columns[index]?.align}>
                  <Rich text={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** A table that is too wide scrolls by itself. Only then does the keyboard need to stop on it. */
function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);

  useEffect(() => {
    const box = ref.current;
    if (box === null) return;
    const observer = new ResizeObserver(() => setScrolls(box.scrollWidth > box.clientWidth));
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={ref} className="journey-table" {...(scrolls && { role: 'group', 'aria-label': label, tabIndex: 0 })}>
      {children}
    </div>
  );
}
