import type { ReactNode } from 'react';
import { Boundary } from '../../../../renderer/page/failure.tsx';
import type { Panel } from '../contract.ts';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { panelProps, Tabs } from '../ui/tabs.tsx';

const failure = (): ReactNode => (
  <p className="empty">This panel went wrong. Choose another and come back to try again.</p>
);

export function Dock({ panels, height }: { panels: Panel[]; height: number | undefined }): ReactNode {
  const session = useSession();
  const chosen = useSignal(session.panel);
  const size = useSignal(session.dock);
  const View = panels.find(({ id }) => id === chosen)?.View;
  const tabs = panels.map(({ id, title, Badge }) => ({
    id,
    title: (
      <>
        {title} {Badge && <Badge />}
      </>
    ),
  }));
  return (
    <section className="dock" aria-labelledby="dock-title" style={{ height }}>
      <h2 id="dock-title" className="visually-hidden">
        Panels
      </h2>
      <div className="pane-head">
        <Tabs name="Panels" tabs={tabs} chosen={chosen} onChoose={session.showPanel} />
        <span className="spacer" />
        <IconButton
          icon="full"
          label="Give the panels the full height"
          aria-pressed={size === 'full'}
          onClick={() => session.dock.set(size === 'full' ? 'open' : 'full')}
        />
        <IconButton
          icon={size === 'closed' ? 'raise' : 'collapse'}
          label={size === 'closed' ? 'Show the panels' : 'Hide the panels'}
          onClick={() => session.dock.set(size === 'closed' ? 'open' : 'closed')}
        />
      </div>
      <div className="dock-body" tabIndex={0} hidden={size === 'closed'} {...panelProps('Panels', chosen)}>
        <Boundary key={chosen} fallback={failure} onError={session.complain}>
          {View && size !== 'closed' && <View />}
        </Boundary>
      </div>
    </section>
  );
}
