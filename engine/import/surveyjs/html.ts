import { type DefaultTreeAdapterTypes as Html, parseFragment } from 'parse5';
import type { Block } from '../draft.ts';
import { asMarkdown, asTemplate } from '../escape.ts';
import type { Source } from '../source.ts';
import type { Scope } from './model.ts';
import { piped, recorded } from './texts.ts';

const MAX_DEPTH = 100;
const MARKS = new Map([
  ['b', '**'],
  ['strong', '**'],
  ['i', '*'],
  ['em', '*'],
]);
const PARAGRAPHS =
  /^(p|div|section|article|header|footer|main|aside|blockquote|center|pre|figure|figcaption|dl|dt|dd|ul|ol|table|tr|hr)$/;
const WRAPPERS = /^(span|tbody|thead|tfoot|td|th|li|a|br|img|h[1-6])$/;
const NOT_TEXT =
  /^(script|style|iframe|object|embed|video|audio|canvas|svg|template|noscript|input|select|textarea|button|link|meta|title)$/;

const attributeOf = ({ attrs }: Html.Element, name: string): string | undefined =>
  attrs.find((each) => each.name === name)?.value.trim();
const tidy = (text: string): string =>
  text
    .replace(/ {2,}/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** Turns HTML into headings, pictures and paragraphs of Markdown. Nothing in it is ever run or shown as markup. */
class HtmlReader {
  private readonly blocks: Block[] = [];
  private readonly scope: Scope;
  private readonly source: Source;
  private pending = '';

  constructor(source: Source, scope: Scope) {
    this.source = source;
    this.scope = scope;
  }

  read(html: string): Block[] {
    for (const node of parseFragment(html).childNodes) this.place(node, 0);
    this.flush();
    return this.blocks;
  }

  private flush(...after: Block[]): void {
    const text = tidy(this.pending);
    this.pending = '';
    this.blocks.push(...(text === '' ? [] : [{ type: 'paragraph', text }]), ...after);
  }

  private place(node: Html.ChildNode, depth: number): void {
    const name = node.nodeName;
    if (
      !('attrs' in node) ||
      depth > MAX_DEPTH ||
      !/^(h[1-6]|div|section|article|header|footer|main|center|figure|p|img)$/.test(name)
    ) {
      this.pending += this.markdown(node, depth);
      return;
    }
    const url = attributeOf(node, 'src') ?? '';
    if (name === 'img' && /^https?:\/\//i.test(url))
      return this.flush({ type: 'image', url: asTemplate(url), alt: asTemplate(attributeOf(node, 'alt') ?? '') });
    if (name === 'img' || /^h\d$/.test(name)) {
      const text = tidy(this.markdown(node, depth).replaceAll('\n', ' '));
      return text === ''
        ? undefined
        : this.flush({ type: 'heading', text, level: Number(name[1]) > 3 ? 3 : undefined });
    }
    this.noteStyle(node);
    this.pending += '\n\n';
    for (const child of node.childNodes) this.place(child, depth + 1);
    this.pending += '\n\n';
  }

  private noteStyle({ attrs, nodeName }: Html.Element): void {
    const isKnown = MARKS.has(nodeName) || PARAGRAPHS.test(nodeName) || WRAPPERS.test(nodeName);
    if (!isKnown || attrs.some(({ name }) => !['href', 'src', 'alt'].includes(name))) {
      this.source.note('Of HTML, only the text, headings, lists, bold, italic, links and pictures are kept.', 'look');
    }
  }

  private markdown(node: Html.ChildNode, depth: number): string {
    if ('value' in node) return piped(node.value.replace(/[ \t\r\n]+/g, ' '), this.scope, asMarkdown);
    if (!('attrs' in node)) return '';
    const name = node.nodeName;
    if (NOT_TEXT.test(name) || name === 'img' || depth > MAX_DEPTH) {
      this.source.note(`The <${name}> in this HTML is left out.`, 'omitted');
      return '';
    }
    this.noteStyle(node);
    if (name === 'br') return '\n';
    if (name === 'table') this.source.note('Each row of the table in this HTML is a line of text.');
    const inner = node.childNodes.map((child) => this.markdown(child, depth + 1)).join('');
    const around = (before: string, after: string): string =>
      inner.replace(/\S(?:.*\S)?/g, (line) => before + line + after);
    const mark = MARKS.get(name);
    if (mark) return around(mark, mark);
    if (name === 'li')
      return `\n${node.parentNode?.nodeName === 'ol' ? '1.' : '-'} ${tidy(inner).replace(/\n+/g, '\n')}`;
    if (name === 'td' || name === 'th') return `${inner} `;
    const url = name === 'a' ? attributeOf(node, 'href') : undefined;
    if (url === undefined) return PARAGRAPHS.test(name) || /^h\d$/.test(name) ? `\n\n${inner}\n\n` : inner;
    if (/^(https?:\/\/|mailto:|tel:)/i.test(url))
      return around(
        '[',
        `](${url.replace(/[\s()<>\\{}]/g, (each) => (/[()]/.test(each) ? `\\${each}` : encodeURIComponent(each)))})`,
      );
    this.source.note(
      `The link to ${JSON.stringify(url.slice(0, 80))} is plain text, since it is no web, mail or phone address.`,
    );
    return inner;
  }
}

/** A translation is paired with the original block by block. */
export function blocksOfHtml(source: Source | undefined, scope: Scope): Block[] {
  const { languages, draft } = scope.survey;
  const versions = languages.versionsOf(source);
  if (!source || !versions) return [];
  const read = new Map(
    [...versions].map(([locale, html]) => [locale, new HtmlReader(source, { ...scope, at: source }).read(html)]),
  );
  const own = read.get(languages.own) ?? [];
  const outlineOf = (blocks: Block[]): string => blocks.map(({ type }) => type).join();
  for (const [locale, blocks] of read) {
    if (outlineOf(blocks) === outlineOf(own)) continue;
    source.note(
      `The "${locale}" version has other headings or pictures than the original, so it is left to be translated.`,
      'omitted',
    );
    read.delete(locale);
  }
  return own.map((block, index) => {
    const key = block.type === 'image' ? 'alt' : 'text';
    const texts = new Map([...read].map(([locale, blocks]) => [locale, String(blocks[index]?.[key])]));
    if (block[key] !== '') recorded(texts, scope, (text) => text, source);
    return draft.from(source, block);
  });
}
