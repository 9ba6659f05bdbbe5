import type { Expr, Read } from '../../expression/ast.ts';
import { splitTemplate } from '../../expression/index.ts';
import { isList, isObject, type Json } from '../../expression/json.ts';
import type { Rich } from '../../runtime/program/blocks.ts';
import type { Model } from '../model/model.ts';
import { differences } from './holes.ts';
import type { Lexicon, Place } from './lexicon.ts';
import { membersOf, type Origin, Origins, type Setting } from './origins.ts';
import { buildsSentence, isWording, printedIn } from './printed.ts';
import { compileTranslation, holesOf, recompile } from './recompile.ts';
import type { Writings, Written } from './written.ts';

/** With `isSentence`, the words in quotes are translated with the text around them. */
type Within = Setting & { isSentence: boolean };

const ITEM: Expr = { op: 'local', name: 'item' };

const keyOf = (of: Expr, key: string): Expr => ({ op: 'get', of, key: { op: 'literal', value: key } });

function holdsText(value: Json, text: string): boolean {
  return isList(value) || isObject(value)
    ? Object.values<Json>(value).some((item) => holdsText(item, text))
    : value === text;
}

/** Makes the texts that one language shows. Whatever needs no change is given back as the same object. */
export class Translator {
  /** The values as this language shows them. Their logic goes on reading the originals. */
  readonly values: Record<string, Expr> = {};
  private readonly valuesSeen = new Set<string>();
  private readonly origins: Origins;
  private readonly model: Model;
  private readonly writings: Writings;
  private readonly lexicon: Lexicon;

  constructor(model: Model, writings: Writings, lexicon: Lexicon) {
    this.origins = new Origins(model, writings);
    this.model = model;
    this.writings = writings;
    this.lexicon = lexicon;
  }

  /** A text that is no template, such as the journey's title or a name in a table. */
  plain(text: string, place: Place): string | undefined {
    const found = this.lexicon.find(text, place, !isWording(text));
    const holes = (each: string): string[] => each.match(/\{\{.*?\}\}/g) ?? [];
    if (found) this.lexicon.reportMismatches(found, differences(holes(text), holes(found.text)));
    return found?.text;
  }

  template(compiled: Expr | Rich, written: Written): Expr | Rich {
    const { source, path, scope } = written;
    const original = scope.use && source.includes('params') ? recompile(written, source, path).text : compiled;
    const words = splitTemplate(source).pieces.map((piece) => ('text' in piece ? piece.text : ' '));
    const hasWords = isWording(words.join('')) || holesOf(original).some((hole) => buildsSentence(hole));
    const found = this.lexicon.find(source, written, !hasWords);
    const chosen = (found && compileTranslation(written, original, found, this.lexicon)) ?? original;
    const isSentence = hasWords || found !== undefined || !source.includes('{{');
    const within = { path, scope, items: new Map(), isSentence };
    const shown = 'op' in chosen ? this.inside(chosen, within) : this.rich(chosen, within);
    return shown === original ? compiled : shown;
  }

  expression(expr: Expr, within: Within): Expr {
    const written = this.writings.templates.get(expr);
    return written ? (this.template(expr, written) as Expr) : this.inside(expr, within);
  }

  private rich(rich: Rich, within: Within): Rich {
    const nodes = rich.map((node) => {
      if (typeof node === 'string') return node;
      if ('op' in node) return this.inside(node, within);
      const children = this.rich(node.children, within);
      return children === node.children ? node : { ...node, children };
    });
    return nodes.every((node, at) => node === rich[at]) ? rich : nodes;
  }

  private inside(expr: Expr, within: Within): Expr {
    if (expr.op === 'literal' && typeof expr.value === 'string') {
      const place = this.placeOfParam(expr.value, within);
      const text = within.isSentence && !place ? undefined : this.plain(expr.value, place ?? within);
      return text === undefined ? expr : { op: 'literal', value: text };
    }
    if (expr.op === 'read' && expr.from === 'values' && expr.path.length === 1) return this.value(expr);
    const printed = printedIn(expr);
    if (!printed) return this.lookedUp(expr, this.origins.of(expr, within), within);
    const { item, decidedBy } = printed;
    const items = new Map(within.items);
    if (item && decidedBy) items.set(item, () => membersOf(this.origins.of(decidedBy, within)));
    const parts = printed.parts.map((part) => this.expression(part, { ...within, items }));
    return parts.every((part, at) => part === printed.parts[at]) ? expr : printed.with(parts);
  }

  private placeOfParam(text: string, { scope }: Within): Place | undefined {
    const use = scope?.use;
    const [name] = [...(use?.params ?? [])].find(([, value]) => holdsText(value, text)) ?? [];
    return use && name !== undefined ? { path: [...use.path, 'params', name], scope } : undefined;
  }

  private value(read: Read): Expr {
    const [id = ''] = read.path;
    const shownId = `${id}:shown`;
    const { expr, path = [] } = this.model.values.get(id) ?? {};
    if (expr && !this.valuesSeen.has(id)) {
      this.valuesSeen.add(id);
      const shown = this.expression(expr, { path, scope: undefined, items: new Map(), isSentence: false });
      if (shown !== expr) this.values[shownId] = shown;
    }
    return Object.hasOwn(this.values, shownId) ? { ...read, path: [shownId] } : read;
  }

  /** Which of the texts that it may give it does give is known only in the visit, so it is looked up then. */
  private lookedUp(expr: Expr, origins: Origin[], within: Within): Expr {
    const ofKind = (kind: Origin['kind']): Origin[] => origins.filter((origin) => origin.kind === kind);
    if (ofKind('list').length > 0) {
      const body = this.lookedUp(ITEM, membersOf(ofKind('list')), within);
      const mapped: Expr = { op: 'method', name: 'map', of: expr, args: [{ op: 'arrow', params: ['item'], body }] };
      return body === ITEM ? expr : { op: '??', left: mapped, right: expr };
    }
    // The only objects that are shown are an option's features.
    if (ofKind('object').length > 0) {
      const keys = ['label', 'hint'].map((key): [string, Expr] => [key, keyOf(expr, key)]);
      const entries = keys.map(([key, read]): [string, Expr] => [
        key,
        this.lookedUp(read, membersOf(origins, key), within),
      ]);
      const others = this.lookedUp(expr, ofKind('text'), within);
      if (entries.every(([, shown], at) => shown === keys[at]?.[1])) return others;
      const test: Expr = { op: '==', left: keyOf(expr, 'label'), right: { op: 'literal', value: null } };
      return { op: 'if', test, then: others, else: { op: 'object', entries } };
    }
    const pairs = origins.flatMap((origin): [string, string][] => {
      if (origin.kind !== 'text') return [];
      const text = this.plain(origin.text, this.placeOfParam(origin.text, within) ?? { ...within, path: origin.path });
      return text === undefined ? [] : [[origin.text, text]];
    });
    const table: Expr = { op: 'literal', value: Object.fromEntries(pairs) };
    let shown: Expr = pairs.length > 0 ? { op: '??', left: { op: 'get', of: table, key: expr }, right: expr } : expr;
    for (const { expr: original } of origins.filter((origin) => origin.kind === 'template')) {
      const then = this.expression(original, within);
      if (then !== original) shown = { op: 'if', test: { op: '==', left: expr, right: original }, then, else: shown };
    }
    return shown;
  }
}
