import { renderToStaticMarkup } from 'react-dom/server';
import { type CompiledJourney, startVisit } from '../../engine/runtime/index.ts';
import { Uploads } from '../blocks/file/uploads.ts';
import type { BrowserVisit } from '../browser/browser-visit.ts';
import { clock } from '../browser/clock.ts';
import { DrawnEffects } from '../browser/drawn-effects.ts';
import { Journey } from '../page/journey.tsx';
import { SITE_IDS } from './take-over.ts';

const never = () => (): void => undefined;

/**
 * The first screen as a new visitor meets it today, before any call is answered. Nothing if the visit moves on at once.
 * Its fields can be typed in, but nothing can be pressed or sent until the script takes over.
 */
export function prerender(journey: CompiledJourney): string | undefined {
  const moves: string[] = [];
  const visit = startVisit(
    journey,
    {
      transport: never,
      clock: { ...clock, after: never },
      newId: () => '0',
      perform(effect) {
        if (effect.type === 'navigate' ? effect.path !== '/' : effect.type === 'leave') moves.push(effect.type);
      },
    },
    { url: '/' },
  );
  if (moves.length > 0 || visit.view.dialogs().length > 0 || visit.view.screen().isSubmitting) return undefined;
  const still: BrowserVisit = {
    ...visit,
    program: journey.program,
    navigation: { url: () => '/', href: (path) => `.${path}`, goBackTo: () => false },
    effects: new DrawnEffects(),
    uploads: new Uploads(visit, never, AbortSignal.abort()),
  };
  // Text is escaped, so each of these is a tag. Outside a dialog, a form of that method goes nowhere.
  return renderToStaticMarkup(<Journey visit={still} idPrefix={SITE_IDS} />)
    .replaceAll(/<button\b/g, '<button disabled')
    .replaceAll(/(<form\b[^>]*) method="post"/g, '$1 method="dialog"');
}
