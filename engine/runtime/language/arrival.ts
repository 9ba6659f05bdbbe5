import type { VisitOptions } from '../ports.ts';
import type { Program } from '../program/program.ts';
import { closestLocale, localesOf } from './language.ts';

type Arriving = Pick<VisitOptions, 'url' | 'how' | 'locale' | 'languages'>;

const PARAMETER = 'lang=';

/**
 * The locale to go on in, and the address without its `lang`, which is no part of a link's query and so never begins a
 * new visit. After a reload, Back or Forward, a `lang` that is still in the address may be older than the last choice.
 */
export function arrivalLanguage(
  program: Program,
  { url, how = 'load', locale, languages = [] }: Arriving,
  underWayIn: string | undefined,
): { url: string; locale: string } {
  const offered = localesOf(program);
  if (offered.length === 1) return { url, locale: locale ?? program.locale };
  const [, path = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(url) ?? [];
  const pairs = query.split('&');
  const others = pairs.filter((pair) => !pair.startsWith(PARAMETER)).join('&');
  const closest = (tag: string): string | undefined => closestLocale(tag.replaceAll('_', '-'), offered);
  const asked = closest(pairs.findLast((pair) => pair.startsWith(PARAMETER))?.slice(PARAMETER.length) ?? '');
  const chosen = how === 'load' ? (asked ?? underWayIn) : (underWayIn ?? asked);
  return {
    url: others === '' ? path : `${path}?${others}`,
    locale: chosen ?? locale ?? languages.map(closest).find((tag) => tag !== undefined) ?? program.locale,
  };
}
