import { isList, isObject, type Json } from '../expression/json.ts';

/** A template that prints this text. A last brace is covered too, since a hole may follow it. */
export function asTemplate(text: string): string {
  return text.replace(/\{{2,}|\{$/g, (braces) => `{{'${braces}'}}`);
}

/** Markdown, and a template, that shows this text. */
export function asMarkdown(text: string): string {
  const escaped = text
    .replace(/[\\*`[\]]|<(?=\S)|&(?=#?\w+;)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '\\$&')
    .replace(/^([ \t]*)([-+])(?=\s|$)/gm, '$1\\$2')
    .replace(/^([ \t]*\d+)([.)])(?=\s|$)/gm, '$1\\$2');
  return asTemplate(escaped);
}

/** Data for a place where every text is a template. */
export function asData(value: Json): Json {
  if (typeof value === 'string') return asTemplate(value);
  if (isList(value)) return value.map(asData);
  return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, asData(each)])) : value;
}
