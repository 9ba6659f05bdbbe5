import type { View } from '../../../../engine/runtime/index.ts';
import { allControlsOf, blocksOf, fieldsOf, nameOf, pageKeys, squeezed } from '../../../../engine/scenario/page.ts';
import type { Reading } from './protocol.ts';

/** The renderer's own words, which `shows` and `hides` pass over in every runner. An error is read from the summary. */
const FURNITURE = [
  '.journey-hidden',
  '.journey-optional',
  '.journey-sent',
  '.journey-error',
  '.journey-problem-context',
  '.journey-tag',
  '.journey-change',
  '.journey-remove',
  '.journey-date',
  '.journey-check-status',
  '.journey-time-left',
  '.journey-amount',
  '.journey-currency',
  '.journey-clear',
  '.journey-matrix-head',
  '.journey-drop',
  '.journey-file-status',
  '.journey-file-actions',
].join();
/** The renderer's own words too, unless the journey has reworded them. */
const REWORDABLE = '.journey-problems-title, .journey-back a, .journey-popup > p';
const READABLE = `.journey-region, .journey-back a, .journey-problems-title, .journey-problems li, .journey-title, .journey-dialog-title, .journey-screen`;
const INLINE = 'strong, em, code, a:not(.journey-button)';

interface Known {
  /** The names of sensitive fields. */
  secrets?: ReadonlySet<string>;
  reworded?: ReadonlySet<string>;
}

const all = (selector: string, within: ParentNode = document): Element[] => [...within.querySelectorAll(selector)];

const topmostDialog = (): HTMLElement | null => document.querySelector('.journey-dialog[data-topmost]');

const idOf = (key: string): string => idPrefix() + encodeURIComponent(key);

export function idPrefix(): string {
  return document.querySelector('h1')?.id.replace(/%3Aheading$/, '') ?? '';
}

function isInSight(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).display === 'contents';
}

/** The text of a node, with `null` wherever one piece ends and another begins. */
function runsOf(node: Node, known: Known): (string | null)[] {
  if (node instanceof Text) return [node.data];
  if (!(node instanceof Element) || node.matches(FURNITURE) || !isInSight(node)) return [];
  if (node.matches(REWORDABLE) && !known.reworded?.has(squeezed(node.textContent))) return [];
  if (node instanceof HTMLSelectElement) return [...node.options].slice(1).flatMap(({ text }) => [null, text, null]);
  if (node instanceof HTMLImageElement) return [null, node.alt, null];
  if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    return ['radio', 'checkbox'].includes(node.type) || known.secrets?.has(node.name) ? [] : [null, node.value, null];
  }
  const inner = [...node.childNodes].flatMap((child) => runsOf(child, known));
  return node.matches(INLINE) ? inner : [null, ...inner, null];
}

function textsOf(nodes: Iterable<Node>, known: Known = {}): string[] {
  const runs = [...nodes].flatMap((node) => runsOf(node, known));
  return runs
    .map((run) => run ?? '\0')
    .join('')
    .split('\0')
    .map(squeezed)
    .filter((text) => text !== '');
}

/** A field's error is the one beside it. Only in a collapsed section or a closed `details` is it enough that the summary has one. */
function problemsOf(view: View): Reading['problems'] {
  const summary = all('.journey-problems li', topmostDialog() ?? document).map((item) => ({
    id: item.querySelector('a')?.hash.slice(1),
    message: textsOf([item]).join(' '),
  }));
  const fields = new Map(fieldsOf(view).map(({ key, name }) => [idOf(key), name]));
  const onFields = [...fields].flatMap(([id, name]) => {
    const beside = document.getElementById(`${id}/error`);
    const message = document.getElementById(id)
      ? beside && isInSight(beside) && textsOf(beside.childNodes).join(' ')
      : summary.find((item) => item.id === id)?.message;
    return message ? [{ name, message }] : [];
  });
  const onSteps = summary.filter(({ id }) => !fields.has(id ?? '')).map(({ message }) => ({ name: null, message }));
  return [...onSteps, ...onFields];
}

/** The innermost field or `details` that holds the focus. */
function focusOf(view: View): string | null {
  const holders = blocksOf(view, 'in sight').filter(
    (block) => nameOf(block) !== null && document.getElementById(idOf(block.key))?.contains(document.activeElement),
  );
  return nameOf(holders.at(-1) ?? null);
}

function controlsOf(view: View): Reading['controls'] {
  const disabled = all('.journey-button[aria-disabled=true], .journey-stepper li > span', topmostDialog() ?? document);
  const labels = disabled.map(({ textContent }) => squeezed(textContent));
  return allControlsOf(view).map(({ label, fullLabel }) => {
    const index = labels.indexOf(squeezed(label));
    if (index >= 0) labels.splice(index, 1);
    return { label, fullLabel, isDisabled: index >= 0 };
  });
}

function knownOf(view: View): Known {
  const blocks = blocksOf(view, 'shown', [...pageKeys(view), ...view.dialogs().flatMap((dialog) => dialog.blocks)]);
  const reworded = [
    view.screen().back?.label,
    ...[view.screen(), ...view.dialogs()].map(({ errorTitle }) => errorTitle),
    ...blocks.map((block) => (block.type === 'lookup' ? block.noMatches : undefined)),
  ];
  return {
    secrets: new Set(blocks.flatMap((block) => ('name' in block && block.sensitive ? [block.name] : []))),
    reworded: new Set(reworded.map((text) => squeezed(text ?? ''))),
  };
}

/** The view only says what an element is: which field or control, whether it is sensitive, whose words it holds. */
export function readPage(view: View): Reading {
  const notices = textsOf(all('.journey-bar > p'));
  return {
    path: location.pathname,
    dialog: topmostDialog()?.dataset.dialog ?? null,
    focus: focusOf(view),
    controls: controlsOf(view),
    problems: problemsOf(view),
    notice: notices[0] ?? null,
    isLoading: all('.journey-loading > *').length > 0,
    texts: [...notices, ...textsOf(all(READABLE), knownOf(view))],
  };
}
