import { type ReactNode, useMemo, useState } from 'react';
import { PREVIEW } from '../../addresses.ts';
import { Icon } from '../icon.tsx';
import { followPreview } from '../session/following.ts';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { useSize } from '../ui/use-size.ts';
import { LocalePicker } from './locale-picker.tsx';
import { PreviewCover, PreviewNotices } from './preview-notices.tsx';
import { onShortcut } from './shortcuts.ts';

/** In the journey's own pixels. A desktop is drawn smaller where the pane is narrower than this. */
const WIDTHS = { desktop: 1024, phone: 375 };

function AddressBar(): ReactNode {
  const { preview } = useSession();
  const { url, canGoBack, canGoForward } = useSignal(preview.address);
  const [typed, setTyped] = useState<string | null>(null);

  function restart(): void {
    preview.restart({ locale: preview.visit.get()?.state.visit.locale });
  }
  function travel(delta: 1 | -1): void {
    preview.interruption.set(null);
    preview.player.get()?.travel(delta);
  }
  return (
    <>
      <IconButton icon="back" label="Back in the preview" disabled={!canGoBack} onClick={() => travel(-1)} />
      <IconButton icon="forward" label="Forward in the preview" disabled={!canGoForward} onClick={() => travel(1)} />
      <IconButton icon="restart" label="Start a new visit" onClick={restart} />
      <input
        className="address"
        aria-label="Address. Enter opens it as a link."
        spellCheck={false}
        value={typed ?? url}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => setTyped(null)}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== 'Enter') return;
          preview.interruption.set(null);
          preview.player.get()?.visit(currentTarget.value.replace(/^\/*/, '/'));
          setTyped(null);
        }}
      />
    </>
  );
}

export function PreviewPane({ width }: { width: number }): ReactNode {
  const session = useSession();
  const { preview } = session;
  const isInspecting = useSignal(preview.isInspecting);
  const follows = useSignal(session.follows);
  const [device, setDevice] = useState<keyof typeof WIDTHS>('desktop');
  const [stage, room] = useSize();
  const onPick = useMemo(() => followPreview(session), [session]);
  const own = device === 'phone' ? WIDTHS.phone : Math.max(WIDTHS.desktop, room.width);
  const scale = Math.min(1, room.width / own) || 1;

  return (
    <section className="preview-pane" aria-label="Preview" style={{ width }}>
      <div className="pane-head">
        <AddressBar />
        <div className="segmented" role="group" aria-label="Width">
          <IconButton
            icon="desktop"
            label="Desktop"
            aria-pressed={device === 'desktop'}
            onClick={() => setDevice('desktop')}
          />
          <IconButton icon="phone" label="Phone" aria-pressed={device === 'phone'} onClick={() => setDevice('phone')} />
        </div>
        <LocalePicker />
      </div>
      <PreviewNotices />
      <div className="stage" data-device={device}>
        <div className="stage-room" ref={stage}>
          <div className="device" style={{ width: own * scale }}>
            <iframe
              title="The journey"
              src={`${PREVIEW}/`}
              style={{ width: own, height: room.height / scale, transform: `scale(${scale})` }}
              onLoad={({ currentTarget: { contentWindow } }) => {
                if (contentWindow)
                  preview.attach(contentWindow, { onPick, onKey: (event) => onShortcut(session, event) });
              }}
            />
            <PreviewCover />
          </div>
        </div>
      </div>
      <div className="pane-foot">
        <button
          type="button"
          className="button quiet small"
          aria-pressed={isInspecting}
          title="The next click in the preview opens its JSON, and does nothing else. So does Alt+click."
          onClick={() => preview.isInspecting.set(!isInspecting)}
        >
          <Icon name="inspect" /> Inspect
        </button>
        <label className="tick">
          <input type="checkbox" checked={follows} onChange={({ target }) => session.follows.set(target.checked)} />
          Editor follows my clicks
        </label>
        <span className="spacer" />
        <span className="muted">
          {Math.round(own)} px{scale < 1 && ` at ${Math.round(scale * 100)}%`}
        </span>
      </div>
    </section>
  );
}
