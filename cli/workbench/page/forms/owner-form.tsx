import { type ReactNode, useState } from 'react';
import type { Path } from '../../../../engine/compiler/finding.ts';
import { isObject } from '../../../../engine/expression/json.ts';
import { SHELL_REGIONS } from '../../../../engine/runtime/program/program.ts';
import { removeScreen } from '../../edits/screens.ts';
import { withKey } from '../../edits/with-key.ts';
import { Icon } from '../icon.tsx';
import { useSession, useSource } from '../session/session.ts';
import type { Source } from '../session/source.ts';
import { BlockList } from './block-list.tsx';
import { blocksUnder, inWords, textOf } from './blocks.ts';
import { CommitInput } from './commit-input.tsx';
import { FormFindings } from './form-findings.tsx';
import { RenameDialog } from './rename-dialog.tsx';
import { RoutesForm } from './routes-form.tsx';
import { MoveScreenDialog } from './screen-dialogs.tsx';

const KEY_ORDER = ['$schema', 'path', 'title', 'blocks', 'rules', 'submitLabel'];

/** The places where a part is used. */
function usesOf(source: Source, id: string): Path[] {
  const maps = ['screens', 'dialogs', 'parts'] as const;
  const owners = [...maps.flatMap((map) => source.idsOf(map).map((each) => [map, each])), ['shell']];
  return owners.flatMap((owner) =>
    blocksUnder(source.objectAt(owner), owner)
      .filter(({ block }) => block.use === id)
      .slice(0, 1)
      .map(({ path }) => path),
  );
}

function ShowInPreview({ id }: { id: string }): ReactNode {
  const session = useSession();
  const [isGoing, setIsGoing] = useState(false);

  function show(): void {
    if (isGoing || !session.goTo) return;
    setIsGoing(true);
    session.preview.interruption.set(null);
    session
      .goTo(id)
      .catch(session.complain)
      .finally(() => setIsGoing(false));
  }
  return (
    <button type="button" className="button quiet small" aria-disabled={isGoing} onClick={show}>
      {isGoing ? 'Finding a way…' : 'Show in preview'}
    </button>
  );
}

function ScreenTools({ owner }: { owner: Path }): ReactNode {
  const session = useSession();
  const id = String(owner[1]);
  const [dialog, setDialog] = useState<'rename' | 'move' | null>(null);

  function remove(): void {
    if (!session.edit(`Remove the screen "${id}"`, (texts) => removeScreen(texts, id))) return;
    session.navigation.selectStart();
    session.tell(`Removed the screen "${id}".`);
  }

  return (
    <>
      <button
        type="button"
        className="button quiet small"
        aria-label="Rename the screen…"
        onClick={() => setDialog('rename')}
      >
        Rename…
      </button>
      <button
        type="button"
        className="button quiet small"
        aria-label="Move the screen…"
        onClick={() => setDialog('move')}
      >
        Move…
      </button>
      <button type="button" className="button quiet small danger" aria-label="Remove the screen" onClick={remove}>
        Remove
      </button>
      {dialog === 'rename' && <RenameDialog kind="screen" path={owner} onClose={() => setDialog(null)} />}
      {dialog === 'move' && <MoveScreenDialog id={id} onClose={() => setDialog(null)} />}
    </>
  );
}

/** The form of a screen, a dialog, a part or the shell. */
export function OwnerForm({ owner }: { owner: Path }): ReactNode {
  const session = useSession();
  const source = useSource();
  const written = source.at(owner);
  const [map, id = 'shell'] = owner.map(String);

  if (!isObject(written)) {
    return (
      <div className="empty">
        <Icon name="warning" />
        This file cannot be read as JSON, so it has no form for now.
        <button type="button" className="button" onClick={() => session.navigation.setMode('json')}>
          Mend it in JSON
        </button>
      </div>
    );
  }
  function set(key: string, text: string | undefined): void {
    session.edit(`Change the ${inWords(key).toLowerCase()} of "${id}"`, (texts) =>
      texts.put(owner, withKey(texts.objectAt(owner), key, text, KEY_ORDER)),
    );
  }
  const isStep = map === 'screens' || map === 'dialogs';

  return (
    <div className="form">
      <div className="toolbar">
        <span className="form-kind">
          {map === 'shell' ? 'On every screen' : `${inWords(map ?? '').slice(0, -1)} · ${id}`}
        </span>
        {written.final === true && <span className="badge">final</span>}
        <span className="spacer" />
        {isStep && <ShowInPreview id={id} />}
        {map === 'screens' && <ScreenTools owner={owner} />}
      </div>
      {isStep && (
        <CommitInput
          className="form-title"
          aria-label={`Title of "${id}"`}
          value={textOf(written.title)}
          onCommit={(text) => set('title', text)}
        />
      )}
      {'description' in written && <p className="muted">{textOf(written.description)}</p>}
      {map === 'parts' && (
        <div className="toolbar">
          <span className="muted">Used in</span>
          {usesOf(source, id).map((path) => (
            <button
              key={path.join('/')}
              type="button"
              className="button small"
              onClick={() => session.navigation.select(path)}
            >
              {path[0] === 'shell' ? 'shell' : path[1]}
            </button>
          ))}
        </div>
      )}
      <FormFindings path={owner} />
      {(map === 'shell' ? SHELL_REGIONS : ['blocks']).map((key) => (
        <div key={key}>
          <h3>{key === 'blocks' ? 'Questions and text' : inWords(key)}</h3>
          <BlockList list={[...owner, key]} />
        </div>
      ))}
      {map === 'screens' && written.final !== true && (
        <div>
          <h3>What comes next</h3>
          {written.submitLabel !== false && 'next' in written && (
            <label className="route">
              <span className="route-when">The button says</span>
              <CommitInput
                placeholder="Continue"
                value={textOf(written.submitLabel)}
                onCommit={(text) => set('submitLabel', text || undefined)}
              />
              <span className="block-tools" />
            </label>
          )}
          <RoutesForm screen={owner} />
        </div>
      )}
    </div>
  );
}
