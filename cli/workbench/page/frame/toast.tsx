import { type ReactNode, useEffect } from 'react';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { IconButton } from '../ui/icon-button.tsx';

const LEAST_MS = 5000;
const MS_PER_CHARACTER = 60;

export function Toast(): ReactNode {
  const session = useSession();
  const message = useSignal(session.message);

  useEffect(() => {
    if (message?.tone !== 'info') return;
    const timer = setTimeout(() => session.message.set(null), LEAST_MS + message.text.length * MS_PER_CHARACTER);
    return () => clearTimeout(timer);
  }, [session, message]);

  return (
    <div className="toasts" role="status">
      {message && (
        <div className="toast" data-tone={message.tone}>
          <span>{message.text}</span>
          {message.offersUndo && (
            <button type="button" className="toast-undo" onClick={() => session.travel('undo')}>
              Undo this
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => session.message.set(null)} />
        </div>
      )}
    </div>
  );
}
