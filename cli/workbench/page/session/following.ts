import { isSamePath } from '../../edits/places.ts';
import type { Stage } from '../../preview/stage.ts';
import type { Session } from './session.ts';

/** Keeps the editor and the preview on the same thing. Gives the listener for clicks in the preview. */
export function followPreview(session: Session): Stage['onPick'] {
  const { preview, navigation, selection, build, follows } = session;
  let screen: string | undefined;

  preview.visit.subscribe(() => {
    const visit = preview.visit.get();
    const isNew = screen !== undefined && visit?.state.screen !== screen;
    screen = visit?.state.screen;
    // Only the visitor's own moves count: a save must not take the editor anywhere.
    const isOwnMove = visit?.moments.at(-1)?.cause === 'live' && document.activeElement instanceof HTMLIFrameElement;
    if (isNew && screen && isOwnMove && follows.get()) navigation.select(['screens', screen]);
  });

  function outline(): void {
    const chosen = selection.get();
    const paths = chosen && chosen.length > 2 ? Object.entries(build.get().blockPaths) : [];
    preview.player.get()?.highlight(paths.flatMap(([id, path]) => (chosen && isSamePath(path, chosen) ? [id] : [])));
  }
  selection.subscribe(outline);
  build.subscribe(outline);

  return ({ step, blockId }, how) => {
    if (how === 'act' || (how === 'touch' && !follows.get())) return;
    const isDialog = preview.visit.get()?.journey.program.dialogs?.some((dialog) => dialog.step === step);
    const path = build.get().blockPaths[blockId ?? ''] ?? [isDialog ? 'dialogs' : 'screens', step];
    if (how === 'inspect') {
      preview.isInspecting.set(false);
      navigation.mode.set('json');
      if (session.dock.get() === 'full') session.dock.set('open');
    }
    navigation.select(path, { takesFocus: how === 'inspect' });
  };
}
