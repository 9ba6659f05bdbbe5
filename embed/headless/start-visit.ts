import { isObject, member } from '../../engine/expression/json.ts';
import * as runtime from '../../engine/runtime/index.ts';
import { Conduct } from '../../engine/scenario/conduct.ts';
import { hasLeft } from '../../engine/scenario/failure.ts';
import type { Gesture, Gestures } from '../../engine/scenario/gestures.ts';
import { parseJson } from '../../engine/runtime/service/read-reply.ts';
import { contentsOf, progressOf } from '../contents.ts';
import type { CompiledJourney, JourneyTypes } from '../journey.ts';
import { serverAddress } from '../server-address.ts';
import { NodePorts } from './node-ports.ts';
import { errorsOf, screenOf } from './read-view.ts';
import type { Visit, VisitOptions } from './types.ts';

/** Runs a journey with no page. Settles once its first screen is ready. */
export async function startVisit<Types extends JourneyTypes>(
  journey: CompiledJourney<Types>,
  options: VisitOptions<Types> = {},
): Promise<Visit<Types>> {
  const contents = contentsOf(journey);
  const site = options.server === undefined ? undefined : serverAddress(options.server);
  const ports = new NodePorts(site);
  let saved = options.saved ?? '';
  let left: string | null = null;
  let isClosed = false;
  let lastAct: Promise<unknown> = Promise.resolve();

  function perform(effect: runtime.PageEffect): void {
    if (effect.type === 'leave') left = effect.url;
    else if (effect.type === 'log') queueMicrotask(() => options.onLog?.({ event: effect.event, data: effect.data }));
  }

  const savedPath = options.saved === undefined ? undefined : pathIn(options.saved, contents.program);
  const storage = { read: () => options.saved ?? null, write: (text: string) => (saved = text) };
  const visit = runtime.startVisit(
    contents,
    { transport: ports.transport, clock: ports.clock, newId: ports.newId, storage, perform },
    {
      url: options.path ?? savedPath ?? '/',
      how: savedPath === undefined ? 'load' : 'reload',
      config: options.config as runtime.JsonObject | undefined,
      locale: options.locale,
      site,
    },
  );
  const { view } = visit;
  const conduct = new Conduct({
    view,
    get left() {
      return left;
    },
  });

  function close(): void {
    isClosed = true;
    visit.close();
  }

  async function settle(): Promise<void> {
    const isBusy = (): boolean => view.isLoading() || (view.dialogs().at(-1) ?? view.screen()).isSubmitting;
    await ports.settle(() => !isClosed && left === null && isBusy());
    if (left !== null) close();
  }

  function make(gesture: Gesture): void {
    switch (gesture.type) {
      case 'follow':
        if (!gesture.newTab) left = gesture.url;
        return;
      case 'chat':
      case 'open':
      case 'reload':
      case 'move':
      case 'wait':
        throw new Error(`A visit without a page cannot "${gesture.type}".`);
      default:
        visit.send(gesture);
    }
  }

  /** Each of `steps` is followed by leaving the field, so that a lookup's search runs and its match is taken. */
  function act(...steps: Gestures[]): Promise<void> {
    const done = lastAct.then(async () => {
      if (left !== null) throw hasLeft(left);
      if (isClosed) throw new Error('This visit has been closed.');
      for (const gestures of steps.flatMap((step) => [step, conduct.leaveField()])) {
        for (const gesture of gestures) {
          make(gesture);
          await settle();
        }
      }
    });
    lastAct = done.catch(() => undefined);
    return done;
  }

  await settle().catch((error: unknown) => {
    close();
    throw error;
  });
  return {
    get screen() {
      return screenOf<Types>(view);
    },
    get errors() {
      return errorsOf(view);
    },
    get answers() {
      return progressOf<Types>(contents, visit).answers;
    },
    get results() {
      return progressOf<Types>(contents, visit).results;
    },
    get leftFor() {
      return left;
    },
    answer: (answers) =>
      act(
        ...Object.entries(answers)
          .filter(([, answer]) => answer !== undefined)
          .map(([name, answer]) => conduct.answer(name, (answer ?? '') as runtime.Json)),
      ),
    submit: () => act(conduct.submit()),
    press: (label) => act(conduct.press(label)),
    save() {
      visit.save();
      return saved;
    },
    close,
  };
}

/** The path of a screen that has gone leads to the first incomplete one. */
function pathIn(saved: string, program: runtime.Program): string {
  const visit = parseJson(saved) ?? null;
  const screen = isObject(visit) ? member(visit, 'screen') : null;
  if (typeof screen !== 'string') throw new TypeError('"saved" is not a saved visit. Give it the text from save().');
  if (isObject(visit) && member(visit, 'journey') !== program.id) {
    throw new TypeError(`"saved" is a visit to another journey than "${program.id}".`);
  }
  return program.screens.find(({ step }) => step === screen)?.path ?? `/${screen}`;
}
