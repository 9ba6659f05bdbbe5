import type { ReactNode } from 'react';
import { useTexts } from '../../texts.ts';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';
import { Rich } from '../rich.tsx';
import { Scroller } from '../scroller.tsx';

export function Table({ block: { caption, columns, rows, style } }: BlockProps<'table'>): ReactNode {
  const texts = useTexts();
  return (
    <Scroller className={classes('journey-table', style)} label={caption ?? texts.table}>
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
