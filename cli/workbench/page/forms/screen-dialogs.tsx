import { type ReactNode, useState } from 'react';
import { addScreen, moveScreen } from '../../edits/screens.ts';
import { useSession, useSource } from '../session/session.ts';
import type { Source } from '../session/source.ts';
import { Dialog } from '../ui/dialog.tsx';
import { elementId, focusSoon, nameFrom, textOf } from './blocks.ts';

/** The screens that another can follow. */
function leadersIn(source: Source, except?: string): string[] {
  const { main, others } = source.screens();
  return [...main, ...others].filter((id) => id !== except && source.objectAt(['screens', id]).final !== true);
}

function AfterField({
  ids,
  value,
  onChange,
}: {
  ids: string[];
  value: string;
  onChange: (id: string) => void;
}): ReactNode {
  const source = useSource();
  return (
    <label className="field">
      Comes after
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {ids.map((id) => (
          <option key={id} value={id}>
            {id} · {textOf(source.objectAt(['screens', id]).title)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function AddScreenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const source = useSource();
  const ids = leadersIn(source);
  const [title, setTitle] = useState('');
  const [typedId, setTypedId] = useState<string>();
  const [after, setAfter] = useState(ids.find((each) => each === session.selection.get()?.[1]) ?? ids[0] ?? '');
  const id = typedId ?? nameFrom(title.replace(/^[\d\W]+/, ''), source.idsOf('screens'));

  function add(): void {
    let notes: string[] = [];
    session.editOrThrow(
      `Add the screen "${id}"`,
      (texts) => (notes = addScreen(texts, { id, title: title.trim(), after })),
    );
    onClose();
    session.navigation.select(['screens', id]);
    session.tell([`Added "${id}".`, ...notes].join(' '));
    focusSoon(elementId(['screens', id, 'blocks'], 'add'));
  }
  return (
    <Dialog title="Add a screen" action="Add" onSubmit={add} onClose={onClose}>
      <label className="field">
        Title
        <input required value={title} onChange={({ target }) => setTitle(target.value)} />
      </label>
      <label className="field">
        Id
        <input
          required
          className="mono"
          spellCheck={false}
          value={id}
          onChange={({ target }) => setTypedId(target.value)}
        />
      </label>
      <AfterField ids={ids} value={after} onChange={setAfter} />
    </Dialog>
  );
}

export function MoveScreenDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const session = useSession();
  const ids = leadersIn(useSource(), id);
  const [after, setAfter] = useState(ids[0] ?? '');

  function move(): void {
    let notes: string[] = [];
    session.editOrThrow(`Move the screen "${id}"`, (texts) => (notes = moveScreen(texts, { id, after })));
    onClose();
    session.tell([`"${id}" now comes after "${after}".`, ...notes].join(' '));
  }
  return (
    <Dialog title={`Move the screen "${id}"`} action="Move" onSubmit={move} onClose={onClose}>
      <AfterField ids={ids} value={after} onChange={setAfter} />
      <p className="muted">Whatever leads to it now will lead to where it usually goes.</p>
    </Dialog>
  );
}
