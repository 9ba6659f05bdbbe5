import { MASK } from '../../../engine/explain/secrets.ts';
import { createEngine } from '../../../engine/runtime/engine.ts';
import type { BlockView, OptionView } from '../../../engine/runtime/index.ts';
import type { BrowserVisit } from '../../../renderer/browser/browser-visit.ts';
import { DrawnEffects } from '../../../renderer/browser/drawn-effects.ts';
import type { Moment } from './contract.ts';

const dots = (text: string): string => '•'.repeat(text.length);

const WITHHELD = { tag: 'p', children: [`${MASK} The answer is sensitive, so it is not shown.`] } as const;

/** A card's button says whether it is the chosen one. */
const unchosen = ({ selectLabel, ...option }: OptionView): OptionView => ({ ...option, selected: false });

function masked(block: BlockView): BlockView {
  if (!('sensitive' in block) || !block.sensitive) return block;
  if (block.type === 'date') {
    const { day, month, year } = block.parts;
    return { ...block, parts: { day: dots(day), month: dots(month), year: dots(year) } };
  }
  if (block.type === 'lookup') return { ...block, text: dots(block.text), options: [] };
  if ('text' in block) return { ...block, text: dots(block.text) };
  if (block.type === 'file') return { ...block, files: block.files.map((file) => ({ ...file, name: MASK })) };
  // A choice cannot be drawn as dots, and without a word it would pass for unanswered.
  const hint = [...(block.hint ?? []), WITHHELD];
  if (block.type === 'checkbox') return { ...block, hint, checked: false };
  if (block.type === 'quantities')
    return { ...block, hint, options: block.options.map((option) => ({ ...unchosen(option), quantity: 0 })) };
  return 'options' in block ? { ...block, hint, options: block.options.map(unchosen) } : block;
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
    watch: () => () => undefined,
    effects: new DrawnEffects(),
  };
}
