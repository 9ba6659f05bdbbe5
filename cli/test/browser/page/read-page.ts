import type { View } from '../../../../engine/runtime/index.ts';
import { fieldsOf, squeezed } from '../../../../engine/scenario/page.ts';
import type { Reading } from './protocol.ts';

/** The renderer's own words, which `shows` and `hides` pass over in every runner. An error is read from the summary. */
const FURNITURE = [
  '.journey-hidden',
  '.journey-optional',
  '.journey-sent',
  '.journey-error',
  '.journey-tag',
  '.journey-change',
  '.journey-remove',
  '.journey-date',
  '.journey-popup > p',
].join();
const INLINE = 'strong, em, code, a:not(.journey-button)';

const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];

export function idPrefix(): string {
  return document.querySelector('h1')?.id.replace(/%3Aheading$/, '') ?? '';
}

function isInSight(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).display === 'contents';
}

/** The text of a node, with `null` wherever one piece ends and another begins. */
function runsOf(node: Node, secrets: ReadonlySet<string>): (string | null)[] {
  if (node instanceof Text) return [node.data];
  if (!(node instanceof Element) || node.matches(FURNITURE) || !isInSight(node)) return [];
  if (node instanceof HTMLSelectElement) return [...node.options].slice(1).flatMap(({ text }) => [null, text, null]);
  if (node instanceof HTMLImageElement) return [null, node.alt, null];
  if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
    return ['radio', 'checkbox'].includes(node.type) || secrets.has(node.name) ? [] : [null, node.value, null];
  }
  const inner = [...node.childNodes].flatMap((child) => runsOf(child, secrets));
  return node.matches(INLINE) ? inner : [null, ...inner, null];
}

function textsOf(nodes: Iterable<Node>, secrets: ReadonlySet<string> = new Set()): string[] {
  const runs = [...nodes].flatMap((node) => runsOf(node, secrets));
  return runs
    .map((run) => run ?? '\0')
    .join('')
    .split('\0')
    .map(squeezed)
    .filter((text) => text !== '');
}

/** A field's error is the one beside it. Only in a collapsed section is it enough that the summary has one. */
function problemsOf(view: View): Reading['problems'] {
  const summary = all('.journey-problems li').map((item) => ({
    id: item.querySelector('a')?.hash.slice(1),
    message: textsOf([item]).join(' '),
  }));
  const fields = new Map(fieldsOf(view).map(({ key, name }) => [idPrefix() + encodeURIComponent(key), name]));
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

/** The view only says which field an element is, and which are sensitive. */
export function readPage(view: View): Reading {
  const secrets = new Set(fieldsOf(view).flatMap(({ name, sensitive }) => (sensitive ? [name] : [])));
  const notices = textsOf(all('.journey-bar > p'));
  return {
    path: location.pathname,
    problems: problemsOf(view),
    notice: notices[0] ?? null,
    isLoading: all('.journey-loading > *').length > 0,
    texts: [...notices, ...textsOf(all('.journey-problems li, .journey-title, .journey-screen'), secrets)],
  };
}
