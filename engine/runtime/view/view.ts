import { errorOf } from '../fields/validity.ts';
import { fullName } from '../model/answers.ts';
import { optionalText, textOf } from '../model/reading.ts';
import { isShown, shownFields } from '../model/shown.ts';
import { currentScreen, screenBefore } from '../model/way.ts';
import { derived, type World } from '../model/world.ts';
import type { ScreenInfo } from '../program/outline.ts';
import { callingOf } from '../state/task.ts';
import { WORDING } from '../wording.ts';
import { blockView, isRunning, keysOf } from './block-view.ts';
import type { NoticeView, Problem, ScreenView, SectionView, View } from './types.ts';

function sectionsOf(world: World, screen: ScreenInfo): SectionView[] {
  return screen.accordions
    .flatMap(({ block }) => ('blocks' in block ? block.blocks : []))
    .map(({ id }) => blockView(world, id))
    .filter((view) => view?.type === 'section');
}

const screenView = derived((world): ScreenView => {
  const info = currentScreen(world);
  const { id, screen } = info;
  const scope = world.places.screenScope(info);
  const before = world.store.fact('frozen') ? undefined : screenBefore(world, info);
  const label = optionalText(world, screen.submitLabel, scope) ?? WORDING.continue;
  const unfinished = sectionsOf(world, info).filter(({ isComplete }) => !isComplete);
  const hasTwin = unfinished.some(({ isExpanded, submitLabel }) => isExpanded && submitLabel === label);
  const canSubmit = (screen.next.length > 0 || screen.submit.length > 0) && !hasTwin;
  return {
    id,
    path: screen.path,
    title: textOf(world, screen.title, scope),
    final: screen.final,
    blocks: keysOf(screen.blocks, scope),
    submitLabel: canSubmit ? label : null,
    awaitsSection: unfinished.length > 0,
    isSubmitting: isRunning(world, ({ kind, step }) => kind === 'submit' && step === id),
    back: before ? { screen: before.id, path: before.screen.path } : null,
  };
});

function stepProblems(world: World): Problem[] {
  return Object.entries(world.store.table('stays')).flatMap(([id, message]) => {
    const step = world.outline.steps.get(id);
    const section = step && world.places.ofStep(step);
    if (step?.screen !== currentScreen(world) || (section && !isShown(world, section))) return [];
    return [{ key: section?.key ?? null, name: null, message }];
  });
}

function fieldProblems(world: World): Problem[] {
  const suspects = new Set(Object.keys({ ...world.store.table('flagged'), ...world.store.table('rejections') }));
  if (suspects.size === 0) return [];
  return shownFields(world, currentScreen(world)).flatMap((place) => {
    const error = suspects.has(place.key) && errorOf(world, place);
    if (!error) return [];
    const [part] = error.parts;
    return [{ key: place.key, name: fullName(world, place), message: error.message, ...(part && { part }) }];
  });
}

const problemsView = derived((world): Problem[] => [...stepProblems(world), ...fieldProblems(world)]);

const noticeView = derived((world): NoticeView | null => {
  const notice = world.store.fact('notice');
  return notice && { message: notice.message, tone: notice.tone, canRetry: notice.retry !== undefined };
});

export function viewOf(world: () => World): View {
  return {
    screen: () => screenView(world(), null),
    block: (key) => blockView(world(), key),
    problems: () => problemsView(world(), null),
    notice: () => noticeView(world(), null),
    isLoading: () => isRunning(world(), (task) => task.kind !== 'search' && callingOf(task) !== undefined),
  };
}
