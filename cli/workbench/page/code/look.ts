import { javascriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, lineNumbers, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** JSON with comments and trailing commas is one JavaScript expression. */
const json = javascriptLanguage.configure({ top: 'SingleExpression' });

const colours = HighlightStyle.define([
  { tag: tags.string, class: 'code-text' },
  { tag: [tags.number, tags.bool, tags.null], class: 'code-literal' },
  { tag: tags.comment, class: 'code-comment' },
]);

/** The grammar takes a key, a hole and a condition for texts like any other. */
const matcher = new MatchDecorator({
  regexp: /("(?:[^"\\]|\\.)*")(\s*:)?/g,
  decorate(add, from, _to, { 1: text = '', 2: colon, index, input }) {
    const mark = (start: number, length: number, kind: string): void =>
      add(from + start, from + start + length, Decoration.mark({ class: `code-${kind}` }));
    if (colon) mark(0, text.length, 'key');
    else if (/"(\w*[wW]hen|test|ok|while|from|each)"\s*:\s*$/.test(input.slice(0, index)))
      mark(0, text.length, 'expression');
    else for (const hole of text.matchAll(/\{\{.*?\}\}/g)) mark(hole.index, hole[0].length, 'expression');
  },
});

const marks = ViewPlugin.define(
  (view) => ({
    decorations: matcher.createDeco(view),
    update(update: ViewUpdate) {
      this.decorations = matcher.updateDeco(update, this.decorations);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

/** What every view of a file has, whether or not it can be edited. */
export function lookOf(file: string, label: string): Extension {
  return [
    EditorView.cspNonce.of(document.querySelector<HTMLElement>('meta[name="style-nonce"]')?.nonce ?? ''),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorView.lineWrapping,
    lineNumbers(),
    file.endsWith('.json') ? [json, syntaxHighlighting(colours), marks] : [],
  ];
}
