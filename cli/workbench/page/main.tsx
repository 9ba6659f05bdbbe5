import './styles/base.css';
import './styles/controls.css';
import './styles/frame.css';
import './styles/outline.css';
import './styles/forms.css';
import './styles/code.css';
import './styles/preview.css';
import { createRoot } from 'react-dom/client';
import { createPanels } from '../panels/index.ts';
import { App } from './frame/app.tsx';
import { FINDINGS_PANEL } from './frame/findings-panel.tsx';
import { messageOf, Session, SessionContext } from './session/session.ts';

const root = createRoot(document.getElementById('workbench') ?? document.body);
const session = new Session();

try {
  await session.start();
  root.render(
    <SessionContext value={session}>
      <App panels={[FINDINGS_PANEL, ...createPanels(session)]} />
    </SessionContext>,
  );
} catch (error) {
  root.render(<main className="empty">{messageOf(error)}</main>);
}
