import { optionalText, textOf } from '../model/reading.ts';
import { shellScope, surfacesOnShow } from '../model/surfaces.ts';
import { currentScreen, isOpen, isSideTrip, screenBefore } from '../model/way.ts';
import { languageOf } from '../model/wording.ts';
import { derived, type World } from '../model/world.ts';
import { required, type ScreenInfo } from '../program/outline.ts';
import type { Dialog } from '../program/program.ts';
import { NO_SHELL } from '../program/surfaces.ts';
import { isLoading } from '../state/task.ts';
import { blockView } from './block-view.ts';
import { keysOf } from './keys.ts';
import { present } from './present.ts';
import { problemsOn } from './problems.ts';
import { stepView } from './step-view.ts';
import type { DialogView, NoticeView, Problem, ScreenView, SectionView, ShellView, View } from './types.ts';

function sectionsOf(world: World, screen: ScreenInfo): SectionView[] {
  return screen.accordions
    .flatMap(({ block }) => ('blocks' in block ? block.blocks : []))
    .map(({ id }) => blockView(world, id))
    .filter((view) => view?.type === 'section');
}

function backFrom(world: World, info: ScreenInfo): ScreenView['back'] {
  const { backLabel, main } = info.screen;
  if (backLabel === false || world.store.fact('frozen')) return null;
  const isOffTheWay = !main || isSideTrip(world, info);
  const lastMain = backLabel && isOffTheWay ? world.outline.screens.get(world.store.fact('lastMain') ?? '') : undefined;
  const before = screenBefore(world, info) ?? (lastMain && isOpen(world, lastMain) ? lastMain : undefined);
  const label = optionalText(world, backLabel, world.places.screenScope(info));
  return before ? { screen: before.id, path: before.screen.path, ...present({ label }) } : null;
}

const screenView = derived((world): ScreenView => {
  const info = currentScreen(world);
  const { id, screen } = info;
  const scope = world.places.screenScope(info);
  const step = stepView(world, required(world.outline.steps, id));
  const unfinished = sectionsOf(world, info).filter(({ isComplete }) => !isComplete);
  const hasTwin = unfinished.some(({ isExpanded, submitLabel }) => isExpanded && submitLabel === step.submitLabel);
  const canSubmit = (screen.next.length > 0 || screen.submit.length > 0) && !hasTwin;
  return {
    ...step,
    id,
    path: screen.path,
    title: textOf(world, screen.title, scope),
    final: screen.final,
    blocks: keysOf(screen.blocks, scope),
    submitLabel: canSubmit ? step.submitLabel : null,
    awaitsSection: unfinished.length > 0,
    back: backFrom(world, info),
  };
});

function dialogView(world: World, info: ScreenInfo, dialog: Dialog): DialogView {
  const scope = world.places.screenScope(info);
  const step = stepView(world, required(world.outline.steps, info.id));
  return {
    ...step,
    id: info.id,
    title: textOf(world, dialog.title, scope),
    size: dialog.size ?? 'medium',
    blocks: keysOf(dialog.blocks, scope),
    submitLabel: dialog.submit.length > 0 || dialog.submitLabel ? step.submitLabel : null,
    closeLabel: optionalText(world, dialog.closeLabel, scope),
    problems: problemsOn(world, info),
  };
}

const dialogsView = derived((world): DialogView[] =>
  surfacesOnShow(world).flatMap((info) => (info.dialog ? [dialogView(world, info, info.dialog)] : [])),
);

const shellView = derived((world): ShellView => {
  const { shell = NO_SHELL, messages } = world.program;
  const scope = shellScope(world);
  return {
    header: keysOf(shell.header, scope),
    above: keysOf(shell.above, scope),
    aside: keysOf(shell.aside, scope),
    footer: keysOf(shell.footer, scope),
    crashMessage: optionalText(world, messages?.crashed, scope),
  };
});

const problemsView = derived((world): Problem[] => problemsOn(world, currentScreen(world)));

const noticeView = derived((world): NoticeView | null => {
  const notice = world.store.fact('notice');
  return notice && { message: notice.message, tone: notice.tone, canRetry: notice.retry !== undefined };
});

export function viewOf(world: () => World): View {
  return {
    language: () => languageOf(world()),
    screen: () => screenView(world(), null),
    shell: () => shellView(world(), null),
    dialogs: () => dialogsView(world(), null),
    block: (key) => blockView(world(), key),
    problems: () => problemsView(world(), null),
    notice: () => noticeView(world(), null),
    isLoading: () => Object.values(world().store.table('tasks')).some(isLoading),
  };
}
