import { type ReactNode, useEffect, useState } from 'react';
import type { Path } from '../../../../engine/compiler/finding.ts';
import type { Renaming } from '../../edits/rename/rename.ts';
import type { EditingRoutes } from '../../server/routes.ts';
import { ask } from '../ask.ts';
import { Difference } from '../code/difference.tsx';
import { useSession } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { counted } from '../ui/words.ts';

const MOST_SHOWN = 12;

type Plan = Awaited<ReturnType<EditingRoutes['rename']>>;

interface Props {
  kind: Renaming['kind'];
  /** Of the screen, or of the block that asks for the answer. */
  path: Path;
  onClose: () => void;
}

/** Asks for the new name, shows what would change, and then changes it. */
export function RenameDialog({ kind, path, onClose }: Props): ReactNode {
  const session = useSession();
  const place = JSON.stringify(path);
  const [names, setNames] = useState(kind === 'screen' ? [String(path[1])] : undefined);
  const [chosen, setChosen] = useState(0);
  const [typed, setTyped] = useState<string>();
  const [migrate, setMigrate] = useState(false);
  const [plan, setPlan] = useState<Plan>();
  const from = names?.[chosen] ?? '';
  const to = (typed ?? from.split('.').at(-1) ?? '').trim();

  useEffect(() => {
    if (kind === 'screen') return;
    session.files
      .settled()
      .then(() => ask('answersAt', { path: JSON.parse(place) as Path }))
      .then(setNames, session.complain);
  }, [session, kind, place]);

  async function review(): Promise<void> {
    if (!(await session.files.save())) throw new Error('Save or discard what you have typed first.');
    await session.files.settled();
    setPlan(await ask('rename', { kind, from, to, migrate }));
  }

  function apply({ changes, migration }: Plan): void {
    onClose();
    session.preview.renames = migration;
    void session.write(`Rename "${from}" to "${to}"`, changes).then((isWritten) => {
      if (isWritten) session.tell(`Renamed "${from}" in ${counted(changes.length, 'file')}.`);
      else session.preview.renames = undefined;
    });
    if (kind === 'screen') session.navigation.select(['screens', to]);
  }

  if (plan) {
    const { changes, notes } = plan;
    const texts = session.files.texts.get();
    const origins = changes.map(({ like }) => like);
    const shown = changes.filter(({ file }) => !origins.includes(file));
    return (
      <Dialog
        key="review"
        isWide
        title={`Rename "${from}" to "${to}"`}
        action={`Change ${counted(shown.length, 'file')}`}
        onSubmit={() => apply(plan)}
        onClose={onClose}
      >
        {notes.map((note) => (
          <p key={note} className="callout warn">
            {note}
          </p>
        ))}
        {shown.slice(0, MOST_SHOWN).map(({ file, text, like }) => (
          <Difference
            key={file}
            file={like ? `${like} → ${file}` : file}
            before={texts[like ?? file] ?? null}
            after={text}
          />
        ))}
        {shown.length > MOST_SHOWN && (
          <p className="muted">
            And also{' '}
            {shown
              .slice(MOST_SHOWN)
              .map(({ file }) => file)
              .join(', ')}
            .
          </p>
        )}
      </Dialog>
    );
  }
  return (
    <Dialog
      title={kind === 'screen' ? 'Rename the screen' : 'Rename the answer'}
      action="Review the changes"
      progress="Finding every mention…"
      onSubmit={review}
      onClose={onClose}
    >
      {names && names.length > 1 && (
        <label className="field">
          Answer
          <select
            value={from}
            onChange={({ target }) => {
              setChosen(target.selectedIndex);
              setTyped(undefined);
            }}
          >
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <div className="field">
        <label htmlFor="new-name">New name</label>
        <div className="prefixed">
          {from.includes('.') && <code>{from.replace(/[^.]*$/, '')}</code>}
          <input
            id="new-name"
            className="mono"
            required
            spellCheck={false}
            aria-describedby="new-name-note"
            value={typed ?? to}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
        <small id="new-name-note">
          {names?.length === 0
            ? 'No answer is asked for here, or the journey has errors that hide it.'
            : 'It changes in every condition, text, call, scenario and translation.'}
        </small>
      </div>
      <div className="field">
        <label className="tick">
          <input
            type="checkbox"
            aria-describedby="migrate-note"
            checked={migrate}
            onChange={({ target }) => setMigrate(target.checked)}
          />
          Add a migration
        </label>
        <small id="migrate-note">
          Tick this if the journey is live. Its version goes up by one, and visits under way and stored submissions
          follow the new name.
        </small>
      </div>
    </Dialog>
  );
}
