import type { Block, Drafted } from '../draft.ts';
import { asTemplate } from '../escape.ts';
import { all, ALWAYS, not, whenOf } from '../logic.ts';
import type { Source } from '../source.ts';
import type { Term } from '../terms.ts';
import { blocksOfHtml } from './html.ts';
import { filled, type Scope } from './model.ts';
import { ownWords, wordOf } from './texts.ts';
import { conditionFrom } from './translate.ts';

/** Of the entries whose condition holds, the first counts; if none does, the usual one. */
function firstOf(
  usual: Source | undefined,
  list: Source | undefined,
  key: string,
  scope: Scope,
  build: (source: Source | undefined) => Block[],
): Block[] {
  const passed: Term[] = [];
  const entries = [...(list?.items() ?? []), undefined];
  return entries.flatMap((entry) => {
    const own = entry ? conditionFrom(filled(entry, 'expression'), scope) : ALWAYS;
    if (!own) return [];
    const when = all(...passed, own);
    passed.push(not(own));
    const blocks = build(entry ? entry.get(key) : usual);
    if (when.value === true || blocks.length === 0) return blocks;
    const group = { type: 'group', when: whenOf(when), blocks };
    return entry ? scope.survey.draft.from(entry, group) : group;
  });
}

function linkTo(source: Source | undefined, scope: Scope): Block[] {
  const url = source?.text();
  if (!source || !url) return [];
  if (!/^https?:\/\/[^{}]+$/i.test(url)) {
    source.omit('Only a full web address with no answers in it is carried over.');
    return [];
  }
  source.note('The last screen links to this address, instead of going there by itself.');
  return [
    scope.survey.draft.from(source, {
      type: 'link',
      label: wordOf('Continue', scope),
      url: asTemplate(url),
      look: 'primary',
    }),
  ];
}

/** The completed page. A heading at its top is its title. */
export function finalScreen(scope: Scope): Drafted {
  const { source } = scope.survey;
  const blocks = firstOf(source.get('completedHtml'), source.get('completedHtmlOnCondition'), 'html', scope, (html) =>
    blocksOfHtml(html, scope),
  );
  const [first] = blocks;
  const heading =
    first?.type === 'heading' && typeof first.text === 'string' && !/[\\*[]/.test(first.text) ? first.text : undefined;
  const reference = {
    type: 'paragraph',
    text: ownWords(scope, (say) => `${say('Your reference is')} **{{results.store.reference}}**.`),
  };
  const links = firstOf(source.get('navigateToUrl'), source.get('navigateToUrlOnCondition'), 'url', scope, (url) =>
    linkTo(url, scope),
  );
  return {
    title: heading ?? wordOf('Thank you', scope),
    final: true,
    blocks: [...blocks.slice(heading ? 1 : 0), reference, ...links],
  };
}
