import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { VisitorEvent } from '../../../engine/runtime/index.ts';
import { useField } from '../../form/field-context.ts';
import { partId } from '../../form/ids.ts';
import { focusBlock } from '../../page/focus-block.ts';
import { useTexts } from '../../texts.ts';
import { useVisit } from '../../visit-context.ts';
import { Blocks } from '../block.tsx';

export function RepeatWidget({ id }: WidgetProps): ReactNode {
  const texts = useTexts();
  const { send } = useVisit();
  const { key, rows, addLabel, canRemove } = useField('repeat');

  /** Draws the change, then focuses the row now at `index`, or else the last row, or else the Add button. */
  function change(event: VisitorEvent, index: number): void {
    flushSync(() => send(event));
    const drawn = [...(document.getElementById(partId(id, 'rows'))?.children ?? [])];
    const row = drawn[index] ?? drawn.at(-1);
    focusBlock(row instanceof HTMLElement ? row : document.getElementById(id));
  }

  return (
    <>
      <div id={partId(id, 'rows')} className="journey-repeat">
        {rows.map((row, index) => (
          <fieldset key={row.id} tabIndex={-1}>
            <legend>{row.label}</legend>
            <div className="journey-stack">
              <Blocks keys={row.blocks} />
            </div>
            {canRemove && (
              <button
                type="button"
                className="journey-button journey-remove"
                data-look="link"
                onClick={() => change({ type: 'removeRow', key, row: row.id }, index)}
              >
                {texts.remove}
                <span className="journey-hidden"> {row.label}</span>
              </button>
            )}
          </fieldset>
        ))}
      </div>
      {addLabel !== null && (
        <button
          type="button"
          className="journey-button journey-add"
          data-look="secondary"
          onClick={() => change({ type: 'addRow', key }, rows.length)}
        >
          {addLabel}
        </button>
      )}
    </>
  );
}
