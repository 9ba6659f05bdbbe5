import { type ReactNode, useState } from 'react';
import type { Path } from '../../../../engine/compiler/finding.ts';
import { transferItem } from '../../edits/lists.ts';
import { isSamePath, startsWith } from '../../edits/places.ts';
import { useSession, useSource } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { blocksUnder, captionOf, elementId, focusSoon, inWords, textOf, typeName } from './blocks.ts';

export function MoveBlockDialog({ path, name, onClose }: { path: Path; name: string; onClose: () => void }): ReactNode {
  const session = useSession();
  const source = useSource();
  const { main, others } = source.screens();
  const owners = { screens: [...main, ...others], dialogs: source.idsOf('dialogs'), parts: source.idsOf('parts') };
  const [owner, setOwner] = useState(
    path[0] === 'shell' ? `screens/${owners.screens[0] ?? ''}` : path.slice(0, 2).join('/'),
  );
  const [chosen, setChosen] = useState(0);
  const top = owner.split('/');
  const containers = blocksUnder(source.objectAt(top), top).filter(
    ({ block, path: at }) => 'blocks' in block && block.type !== 'sections' && !startsWith(at, path),
  );
  const places = [
    { list: [...top, 'blocks'], label: 'At the end' },
    ...containers.map(({ block, path: at }) => {
      const [first] = blocksUnder(block, at)
        .map((inner) => captionOf(inner.block))
        .filter(Boolean);
      const label =
        captionOf(block) || `${typeName(textOf(block.type))} that ${first ? `begins with "${first}"` : 'is empty'}`;
      return { list: [...at, 'blocks'], label: `Inside: ${label}` };
    }),
  ].filter(({ list }) => !isSamePath(list, path.slice(0, -1)));

  function move(): void {
    const list = places[chosen]?.list;
    if (!list) throw new Error('It is there already. Choose another screen.');
    let moved = path;
    session.editOrThrow(`Move ${name}`, (texts) => (moved = transferItem(texts, path, list)));
    onClose();
    session.navigation.select(moved);
    focusSoon(elementId(moved, 'row'));
  }

  return (
    <Dialog title={`Move ${name}`} action="Move" onSubmit={move} onClose={onClose}>
      <label className="field">
        To
        <select
          value={owner}
          onChange={({ target }) => {
            setOwner(target.value);
            setChosen(0);
          }}
        >
          {Object.entries(owners).map(
            ([map, ids]) =>
              ids.length > 0 && (
                <optgroup key={map} label={inWords(map)}>
                  {ids.map((id) => (
                    <option key={id} value={`${map}/${id}`}>
                      {id}
                    </option>
                  ))}
                </optgroup>
              ),
          )}
        </select>
      </label>
      {containers.length > 0 && (
        <label className="field">
          Where
          <select value={chosen} onChange={({ target }) => setChosen(target.selectedIndex)}>
            {places.map(({ label }, index) => (
              <option key={index} value={index}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
    </Dialog>
  );
}
