import { createEngine } from '../../../engine/runtime/engine.ts';
import type { BlockView } from '../../../engine/runtime/index.ts';
import type { BrowserVisit } from '../../../renderer/browser/browser-visit.ts';
import { DrawnEffects } from '../../../renderer/browser/drawn-effects.ts';
import type { Moment } from './contract.ts';

const dots = (text: string): string => '•'.repeat(text.length);

function masked(block: BlockView): BlockView {
  if (!('sensitive' in block) || !block.sensitive) return block;
  if (block.type === 'date') {
    const { day, month, year } = block.parts;
    return { ...block, parts: { day: dots(day), month: dots(month), year: dots(year) } };
  }
  return 'text' in block ? { ...block, text: dots(block.text) } : block;
}

/** A visit that stands still at a moment, and shows no sensitive answer. */
export function frozenAt({ run, after }: Moment, live: BrowserVisit): BrowserVisit {
  const view = createEngine(run.journey, run.config).view(() => after);
  const blocks = new Map<string, BlockView | null>();
  function block(key: string): BlockView | null {
    const real = view.block(key);
    if (!blocks.has(key)) blocks.set(key, real && masked(real));
    return blocks.get(key) ?? null;
  }
  return {
    ...live,
    program: run.journey.program,
    view: { ...view, block },
    send: () => undefined,
    subscribe: () => () => undefined,
    effects: new DrawnEffects(),
  };
}
