import type { BlockView, RichView, View, VisitorEvent } from '../../runtime/index.ts';
import { WORDING } from '../../runtime/wording.ts';
import { blocksOf, isFolded } from './blocks.ts';
import { plainText } from '../../runtime/view/plain-text.ts';
import { squeezed } from './texts.ts';

export interface Control {
  label: string;
  /** For an option's button: its label and the option's, since every option's button may say the same. */
  fullLabel?: string;
  isDisabled?: boolean;
  event: Exclude<VisitorEvent, { type: 'reveal' | 'crash' }> | { type: 'follow'; url: string; newTab?: true };
}

function submitButton(of: { submitLabel: string | null; isSubmitDisabled?: true }, step?: string): Control[] {
  const event = { type: 'submit' as const, ...(step !== undefined && { step }) };
  return of.submitLabel === null ? [] : [{ label: of.submitLabel, isDisabled: of.isSubmitDisabled, event }];
}

function linksIn(rich: RichView): Control[] {
  return rich.flatMap((node): Control[] => {
    if (typeof node === 'string') return [];
    return node.href
      ? [{ label: plainText(node.children), event: { type: 'follow', url: node.href } }]
      : linksIn(node.children);
  });
}

function blockControls(block: BlockView): Control[] {
  const { key } = block;
  const { change, remove } = WORDING.controls;
  switch (block.type) {
    case 'button':
      return [{ label: block.label, isDisabled: block.isDisabled, event: { type: 'press', key } }];
    case 'link':
      return block.newTab && block.href !== null
        ? [{ label: block.label, event: { type: 'follow', url: block.href, newTab: true } }]
        : [{ label: block.label, event: { type: 'press', key } }];
    case 'section': {
      const submit = block.isExpanded ? submitButton(block, block.step) : [];
      return block.isLocked ? [] : [{ label: block.title, event: { type: 'toggle', key } }, ...submit];
    }
    case 'details':
    case 'panel': {
      const label = block.type === 'panel' ? block.toggleLabel : block.title;
      return [{ label, event: { type: 'disclose', key, open: isFolded(block) } }];
    }
    case 'stepper':
      return block.steps.map(({ label, canPress }, item) => ({
        label,
        isDisabled: !canPress,
        event: { type: 'press', key, item },
      }));
    case 'radio':
    case 'checkboxes':
    case 'cards':
    case 'quantities':
      return block.options.flatMap(({ button, label }, item): Control[] =>
        button === undefined
          ? []
          : [{ label: button, fullLabel: `${button} ${label}`, event: { type: 'press', key, item } }],
      );
    case 'repeat': {
      const rows = block.canRemove ? block.rows : [];
      const removals = rows.map(({ id, label }): Control => ({
        label: `${remove} ${label}`,
        event: { type: 'removeRow', key, row: id },
      }));
      return block.addLabel === null
        ? removals
        : [...removals, { label: block.addLabel, event: { type: 'addRow', key } }];
    }
    case 'summary':
      return block.groups
        .flatMap(({ rows }) => rows.filter(({ path }) => path !== null))
        .map((row) => ({ label: `${change} ${row.label}`, event: { type: 'change', key: row.key } }));
    case 'paragraph':
    case 'notice':
      return linksIn(block.text);
    case 'list':
      return block.items.flatMap(linksIn);
    default:
      return [];
  }
}

function noticeControls(view: View): Control[] {
  const notice = view.notice();
  const retry: Control[] = notice?.canRetry ? [{ label: WORDING.controls.retry, event: { type: 'retry' } }] : [];
  return notice ? [...retry, { label: WORDING.controls.dismiss, event: { type: 'dismiss' } }] : [];
}

/** The topmost dialog's controls, or else the screen's, the page's own and the shell's, in that order. */
export function allControlsOf(view: View): Control[] {
  const within = (keys: readonly string[]): Control[] => blocksOf(view, 'in sight', keys).flatMap(blockControls);
  const dialog = view.dialogs().at(-1);
  if (dialog) {
    const { close } = WORDING.controls;
    const closers = [...new Set([dialog.closeLabel ?? close, close])].map((label): Control => ({
      label,
      event: { type: 'close' },
    }));
    return [...within(dialog.blocks), ...submitButton(dialog), ...closers, ...noticeControls(view)];
  }
  const screen = view.screen();
  const { back } = screen;
  const { header, above, aside, footer } = view.shell();
  const backLink: Control[] = back
    ? [{ label: back.label ?? WORDING.controls.back, event: { type: 'go', screen: back.screen } }]
    : [];
  return [
    ...within(screen.blocks),
    ...submitButton(screen),
    ...backLink,
    ...noticeControls(view),
    ...within([...aside, ...above, ...header, ...footer]),
  ];
}

/** Everything that a visitor could press now. */
export function controlsOf(view: View): Control[] {
  return allControlsOf(view).filter(({ isDisabled }) => !isDisabled);
}

export function labelled<Item extends Pick<Control, 'label' | 'fullLabel'>>(
  controls: readonly Item[],
  wanted: string,
): Item[] {
  const plain = (label: string): string => squeezed(label).toLowerCase();
  return controls.filter(({ label, fullLabel = label }) => [label, fullLabel].map(plain).includes(plain(wanted)));
}
