import type { BlockView, FieldView, Problem, View } from '../../runtime/index.ts';

type Reach = 'shown' | 'in sight';

/** A scenario's window is a wide one, in which a panel is open until it is closed. */
export function isFolded(block: BlockView): boolean {
  if (block.type === 'section') return !block.isExpanded;
  if (block.type === 'details') return !block.isOpen;
  return block.type === 'panel' && block.state === 'closed';
}

export function childKeys(block: BlockView, reach: Reach): readonly string[] {
  if (block.type === 'repeat') return block.rows.flatMap((row) => row.blocks);
  const body = 'blocks' in block && !(reach === 'in sight' && isFolded(block)) ? block.blocks : [];
  return block.type === 'panel' ? [...body, ...block.footer] : body;
}

/** The screen's blocks, with the shell's around them. */
export function pageKeys(view: View): string[] {
  const { header, above, aside, footer } = view.shell();
  return [...header, ...above, ...view.screen().blocks, ...aside, ...footer];
}

/**
 * The shown blocks in page order: by default the topmost dialog's, or else the page's. Those in a collapsed section, a
 * closed `details` or a closed panel are shown, but not in sight.
 */
export function blocksOf(
  view: View,
  reach: Reach,
  keys = view.dialogs().at(-1)?.blocks ?? pageKeys(view),
): BlockView[] {
  return keys.flatMap((key) => {
    const block = view.block(key);
    return block ? [block, ...blocksOf(view, reach, childKeys(block, reach))] : [];
  });
}

export function fieldsOf(view: View): FieldView[] {
  return blocksOf(view, 'shown').filter((block) => 'name' in block);
}

/** The topmost dialog's errors, or else the screen's. */
export function problemsOf(view: View): readonly Problem[] {
  return view.dialogs().at(-1)?.problems ?? view.problems();
}

/** What the visitor is acting on, to begin a sentence with. */
export function placeName(screen: string, dialog: string | null | undefined): string {
  return dialog ? `The dialog "${dialog}"` : `The screen "${screen}"`;
}

/** What a scenario calls a block that can take the focus. */
export function nameOf(block: BlockView | null): string | null {
  if (block && 'name' in block) return block.name;
  return block?.type === 'details' || block?.type === 'section' ? block.title : null;
}
