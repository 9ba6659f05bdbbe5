import { use, useLayoutEffect, useState, type ReactNode } from 'react';
import { PanelLayer } from '../../dialog/layers.tsx';
import { Modal } from '../../dialog/modal.tsx';
import { partId } from '../../form/ids.ts';
import { useView, useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { Blocks } from '../block.tsx';
import { classes } from '../classes.ts';
import { Scroller } from '../scroller.tsx';
import { Title, UnderTitle } from '../titles.tsx';
import { reserveRoom } from './reserve-room.ts';
import { useIsNarrow } from './use-is-narrow.ts';

export function Panel({ block }: BlockProps<'panel'>): ReactNode {
  const { send, idOf } = useVisit();
  const { key, title, lead, toggleLabel, state } = block;
  const id = idOf(key);
  const isBar = useIsNarrow() && state !== 'startsOpen';
  const isModal = useIsModal(key, isBar && state === 'open');
  const showsBody = !isBar && state !== 'closed';
  const disclose = (open: boolean): void => send({ type: 'disclose', key, open });

  const toggle = (
    <button
      id={partId(id, 'toggle')}
      type="button"
      className="journey-panel-toggle"
      aria-expanded={showsBody || isModal}
      aria-haspopup={isBar ? 'dialog' : undefined}
      onClick={() => disclose(!showsBody)}
    >
      {toggleLabel}
    </button>
  );
  const leadText = lead !== null && <p className="journey-panel-lead">{lead}</p>;
  const body = (
    <div className="journey-stack">
      <Blocks keys={block.blocks} />
    </div>
  );
  const footer = (
    <div className="journey-panel-footer journey-stack">
      <Blocks keys={block.footer} />
    </div>
  );

  return (
    <section
      ref={isBar ? reserveRoom : undefined}
      id={id}
      className={classes('journey-panel', block.style)}
      data-place={isBar ? 'bar' : 'page'}
      aria-label={title}
    >
      <div className="journey-panel-header">
        <Title className="journey-panel-title">{toggleLabel === title ? toggle : title}</Title>
        {leadText}
        {toggleLabel !== title && toggle}
      </div>
      <UnderTitle title={title}>
        {showsBody && (
          <Scroller className="journey-panel-body" label={title}>
            {body}
          </Scroller>
        )}
        {!isModal && footer}
      </UnderTitle>
      {isModal && (
        <Modal layer={key} title={title} size="sheet" onDismiss={() => disclose(false)} footer={footer}>
          {leadText}
          {body}
        </Modal>
      )}
    </section>
  );
}

/** A panel may lie under the journey's dialogs, but it waits for them to close rather than open over them. */
function useIsModal(key: string, isWanted: boolean): boolean {
  const hasDialogs = useView((view) => view.dialogs().length > 0);
  const [wasModal, setWasModal] = useState(false);
  const isModal = isWanted && (wasModal || !hasDialogs);
  if (isModal !== wasModal) setWasModal(isModal);

  const { setPanel } = use(PanelLayer);
  useLayoutEffect(() => {
    if (!isModal) return;
    setPanel(key);
    return () => setPanel(null);
  }, [isModal, key, setPanel]);
  return isModal;
}
