import type { ReactNode } from 'react';
import { CodeEditor } from '../code/code-editor.tsx';
import { OwnerForm } from '../forms/owner-form.tsx';
import { useSession } from '../session/session.ts';
import { ownerOf } from '../session/source.ts';
import { useSignal } from '../signal.ts';

export function EditorPane(): ReactNode {
  const session = useSession();
  const { navigation, files } = session;
  const file = useSignal(navigation.file);
  const selection = useSignal(navigation.selection);
  const owner = selection && ownerOf(selection);
  const showsForm = useSignal(navigation.mode) === 'form' && owner !== null;
  const draft = useSignal(files.drafts).get(file);
  const onDisk = useSignal(files.folder).files[file]?.hash ?? null;

  return (
    <section className="editor-pane" aria-label="Editor">
      <div className="pane-head">
        <h2 className="file-name">{file}</h2>
        {draft?.isUnsaved && (
          <>
            <span className="badge warn">Not saved</span>
            <button type="button" className="button quiet small" onClick={() => files.discard(file)}>
              Discard
            </button>
          </>
        )}
        <span className="spacer" />
        <div className="segmented" role="group" aria-label="View">
          <button type="button" aria-pressed={showsForm} disabled={!owner} onClick={() => navigation.setMode('form')}>
            Form
          </button>
          <button type="button" aria-pressed={!showsForm} onClick={() => navigation.setMode('json')}>
            {file.endsWith('.json') ? 'JSON' : 'Text'}
          </button>
        </div>
      </div>
      {draft?.isUnsaved && draft.base !== onDisk && (
        <p className="callout warn banner">
          This file has changed on disk. When you save, you will be asked which to keep.
        </p>
      )}
      {showsForm && <OwnerForm key={owner.join('/')} owner={owner} />}
      <CodeEditor isHidden={showsForm} />
    </section>
  );
}
