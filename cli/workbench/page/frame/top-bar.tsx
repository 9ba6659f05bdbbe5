import { type ReactNode, useEffect } from 'react';
import { OWN } from '../../addresses.ts';
import { Icon } from '../icon.tsx';
import { useSession, useSource } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { COMMAND_KEY, counted } from '../ui/words.ts';

export function TopBar(): ReactNode {
  const session = useSession();
  const { name, history } = useSignal(session.folder);
  const drafts = useSignal(session.files.drafts);
  const isConnected = useSignal(session.isConnected);
  const written = useSource().at(['title']);
  const title = typeof written === 'string' ? written : name;
  const unsaved = session.files.unsaved().length;
  const isTyping = drafts.get(useSignal(session.navigation.file))?.isUnsaved;
  const undo = isTyping ? 'Typing' : history.undo;
  const state =
    unsaved > 0 ? `${counted(unsaved, 'file')} not saved` : drafts.size > 0 ? 'Saving…' : 'All changes saved';

  useEffect(() => {
    document.title = `${unsaved > 0 ? '• ' : ''}${title} – Workbench`;
  }, [title, unsaved]);

  return (
    <header className="top-bar" aria-label="Workbench">
      <img src={`${OWN}/icon.svg`} alt="" width={22} height={22} />
      <h1>{title}</h1>
      <span className="top-folder">{name}</span>
      <span className="top-state" role="status" data-tone={!isConnected ? 'bad' : unsaved > 0 ? 'warn' : 'good'}>
        {isConnected ? state : 'The workbench has stopped. Run "journey dev" again to carry on.'}
      </span>
      <button
        type="button"
        aria-disabled={undo === null}
        title={`Undo${undo ? `: ${undo}` : ''} (${COMMAND_KEY}Z)`}
        onClick={() => session.travel('undo')}
      >
        <Icon name="undo" /> Undo
      </button>
      <button
        type="button"
        data-idle={history.redo === null}
        title={`Redo${history.redo ? `: ${history.redo}` : ''} (${COMMAND_KEY}Shift+Z)`}
        onClick={() => session.travel('redo')}
      >
        <Icon name="redo" /> Redo
      </button>
      <button
        type="button"
        className="top-save"
        aria-disabled={unsaved === 0}
        title={`Save (${COMMAND_KEY}S)`}
        onClick={() => session.save()}
      >
        Save
      </button>
    </header>
  );
}
