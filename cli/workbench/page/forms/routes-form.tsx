import { type ReactNode, useState } from 'react';
import type { Path } from '../../../../engine/compiler/finding.ts';
import type { JsonObject } from '../../../../engine/expression/json.ts';
import { insertItem, moveItem, removeItem } from '../../edits/lists.ts';
import { rowsOf } from '../../edits/screens.ts';
import { withKey } from '../../edits/with-key.ts';
import { Icon } from '../icon.tsx';
import { useSession, useSource } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { elementId, focusSoon, textOf } from './blocks.ts';
import { ConditionField } from './condition-field.tsx';
import { useReadables } from './use-readables.ts';

const ROW_ORDER = ['description', 'when', 'go'];

function ScreenSelect(props: {
  label: string;
  value: string;
  except: string;
  none?: string;
  onChange: (id: string) => void;
}): ReactNode {
  const { main, others } = useSource().screens();
  const ids = new Set([...(props.none === undefined ? [] : ['']), ...main, ...others, props.value]);
  return (
    <select aria-label={props.label} value={props.value} onChange={({ target }) => props.onChange(target.value)}>
      {[...ids]
        .filter((id) => id !== props.except || id === props.value)
        .map((id) => (
          <option key={id} value={id}>
            {id || props.none}
          </option>
        ))}
    </select>
  );
}

/** A screen's `next`: its branches in order, and then where everyone else goes. */
export function RoutesForm({ screen }: { screen: Path }): ReactNode {
  const session = useSession();
  const id = String(screen[1]);
  const list = [...screen, 'next'];
  const written = useSource().at(list);
  const rows = rowsOf(written);
  const branches = rows.filter((row) => 'when' in row).length;
  const [editing, setEditing] = useState<number | 'new' | null>(null);
  const label = `Change where "${id}" leads`;

  function setTarget(index: number, go: string): void {
    session.edit(label, (texts) => {
      if (Array.isArray(written) && go !== '') texts.put([...list, index], { ...rows[index], go });
      else texts.put(screen, withKey(texts.objectAt(screen), 'next', go || undefined));
    });
  }

  function move(from: number, to: number, way: string): void {
    session.edit(label, (texts) => moveItem(texts, list, from, to));
    focusSoon(elementId([...list, to], way));
  }

  function saveBranch(row: JsonObject): void {
    session.editOrThrow(label, (texts) => {
      if (typeof editing === 'number') texts.put([...list, editing], row);
      else if (Array.isArray(written)) insertItem(texts, list, branches, row);
      else texts.put(list, [row, ...rows]);
    });
    setEditing(null);
  }

  return (
    <>
      <ol className="routes">
        {(rows.length > 0 ? rows : [{ go: '' }]).map((row: JsonObject, index) => (
          <li key={index} className="route">
            {'when' in row ? (
              <button type="button" className="route-when" title="Change this branch" onClick={() => setEditing(index)}>
                <Icon name="branch" />
                <span>
                  {textOf(row.description)} <code>{textOf(row.when)}</code>
                </span>
              </button>
            ) : (
              <span className="route-when">{index === 0 ? 'Go on to' : 'Otherwise'}</span>
            )}
            {'go' in row ? (
              <ScreenSelect
                label={'when' in row ? `Screen of branch ${index + 1}` : 'Next screen'}
                value={textOf(row.go)}
                except={id}
                none={rows.length > 1 ? undefined : 'Nowhere'}
                onChange={(go) => setTarget(index, go)}
              />
            ) : (
              <span className="route-end" title={textOf(row.stay ?? row.leave)}>
                {'stay' in row ? 'Stays, with a message' : 'Leaves the site'}
              </span>
            )}
            <span className="block-tools">
              {'when' in row && (
                <>
                  <IconButton
                    id={elementId([...list, index], 'up')}
                    icon="up"
                    label={`Move branch ${index + 1} up`}
                    disabled={index === 0}
                    onClick={() => move(index, index - 1, 'up')}
                  />
                  <IconButton
                    id={elementId([...list, index], 'down')}
                    icon="down"
                    label={`Move branch ${index + 1} down`}
                    disabled={index >= branches - 1}
                    onClick={() => move(index, index + 1, 'down')}
                  />
                  <IconButton
                    icon="remove"
                    label={`Remove branch ${index + 1}`}
                    onClick={() => {
                      if (session.edit(label, (texts) => removeItem(texts, [...list, index])))
                        session.tell('Removed the branch.');
                      focusSoon(elementId(list, 'add'));
                    }}
                  />
                </>
              )}
            </span>
          </li>
        ))}
      </ol>
      {rows.length > 0 && (
        <button type="button" id={elementId(list, 'add')} className="add-block" onClick={() => setEditing('new')}>
          <Icon name="add" /> Add a branch
        </button>
      )}
      {editing !== null && (
        <BranchDialog
          screen={screen}
          row={editing === 'new' ? { go: rows.at(-1)?.go ?? '' } : (rows[editing] ?? {})}
          onSave={saveBranch}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}

function BranchDialog(props: {
  screen: Path;
  row: JsonObject;
  onSave: (row: JsonObject) => void;
  onClose: () => void;
}): ReactNode {
  const [row, setRow] = useState(props.row);
  const readables = useReadables([...props.screen, 'next']);
  const set = (key: string, text: string): void => setRow((old) => withKey(old, key, text || undefined, ROW_ORDER));
  const isNew = !('when' in props.row);

  function save(): void {
    if (!('when' in row)) throw new Error('A branch needs a condition.');
    props.onSave(row);
  }
  return (
    <Dialog
      title={isNew ? 'Add a branch' : 'Change the branch'}
      action={isNew ? 'Add' : 'Change'}
      onSubmit={save}
      onClose={props.onClose}
    >
      <ConditionField
        legend="Take it when"
        whenEmpty="No condition yet"
        readables={readables}
        expression={textOf(row.when)}
        onChange={(when) => set('when', when)}
      />
      {'go' in row ? (
        <label className="field">
          Go to
          <ScreenSelect
            label="Go to"
            value={textOf(row.go)}
            except={String(props.screen[1])}
            onChange={(go) => set('go', go)}
          />
        </label>
      ) : (
        <label className="field">
          {'stay' in row ? 'Stay, with this message' : 'Leave for this address'}
          <input
            required
            value={textOf(row.stay ?? row.leave)}
            onChange={({ target }) => setRow({ ...row, ['stay' in row ? 'stay' : 'leave']: target.value })}
          />
        </label>
      )}
      <label className="field">
        Note for authors
        <input value={textOf(row.description)} onChange={({ target }) => set('description', target.value)} />
      </label>
    </Dialog>
  );
}
