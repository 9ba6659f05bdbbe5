import { type Block, type Checks, within } from '../draft.ts';
import { asMarkdown } from '../escape.ts';
import { all, ALWAYS, whenOf } from '../logic.ts';
import type { Source } from '../source.ts';
import { atom, binary, call, constant, type Term } from '../terms.ts';
import { commentOf, demandAnswer, fieldOf, needOf } from './fields.ts';
import { blocksOfHtml } from './html.ts';
import { filled, type Question, type Scope, scopeOf, type Survey } from './model.ts';
import { pictureOf } from './options.ts';
import { gridOf, repeatOf, rowShown } from './tables.ts';
import { hintOf, textOf, titleOf } from './texts.ts';
import { conditionFrom } from './translate.ts';
import { answerOf, Limits } from './validators.ts';

/** Journeys have no greyed-out fields. Like those, a hidden one is neither filled in nor checked. */
export function enabledWhen(source: Source, scope: Scope): Term {
  const setting = filled(source, 'enableIf');
  const term = conditionFrom(setting, scope);
  if (term) setting?.note('What SurveyJS would grey out is hidden instead, and its answer is not stored meanwhile.');
  return term ?? ALWAYS;
}

export const visibleWhen = (source: Source, scope: Scope): Term =>
  conditionFrom(filled(source, 'visibleIf'), scope) ?? ALWAYS;

export const paragraphOf = (text: string | undefined): Block[] =>
  text === undefined ? [] : [{ type: 'paragraph', text }];

function formatted(term: Term, { source }: Question): string {
  const style = source.get('displayStyle')?.text();
  if (term.kind === 'date') return `{{${call('formatDate', [term], 'text').code}}}`;
  if (term.kind !== 'number' || (style !== 'currency' && style !== 'percent' && style !== 'decimal'))
    return `{{${term.code}}}`;
  if (style === 'currency') return `{{money(${term.code})}}`;
  const places = source.get('maximumFractionDigits')?.number() ?? (style === 'percent' ? 0 : -1);
  const number = style === 'percent' ? binary(term, '*', constant(100), 'number') : term;
  return `{{${call('formatNumber', places < 0 ? [number] : [number, constant(places)], 'text').code}}}${style === 'percent' ? '%' : ''}`;
}

function resultOf(question: Question, scope: Scope): Block[] {
  const { source, type } = question;
  const term = answerOf(question, scope);
  if (type !== 'expression') {
    source.omit(
      term.kind === 'nothing'
        ? 'This is read-only, and nothing in the survey fills it in.'
        : 'This is read-only, so it is shown as text and not stored.',
      term.kind === 'nothing' ? 'omitted' : 'changed',
    );
  } else source.note('The result is shown, but only answers are stored.');
  if (term.kind === 'nothing' || term.kind === 'group') return [];
  const currency = source.get('displayStyle')?.text() === 'currency' ? source.get('currency') : undefined;
  const { journey } = scope.survey.draft;
  if (currency && (journey.currency ??= currency.text()) !== currency.text())
    currency.omit('A journey has one currency.');
  const result = formatted(term, question);
  const format = source.get('format')?.text();
  const printed = format ? format.split('{0}').map(asMarkdown).join(result) : result;
  const text = titleOf(
    question,
    scope,
    asMarkdown,
    (title) => `${title.trim()}${/[:?]$/.test(title.trim()) ? '' : ':'} **${printed}**`,
  );
  return [{ type: 'paragraph', text }, ...paragraphOf(hintOf(source.get('description'), scope))];
}

function contentOf({ source, type }: Question, scope: Scope): Block[] {
  if (type === 'html') return blocksOfHtml(source.get('html'), scope);
  const url = pictureOf(source.get('imageLink'));
  return url ? [{ type: 'image', url, alt: textOf(source.get('altText', 'text'), scope) ?? '' }] : [];
}

/** The answers of all the questions in a panel or on a page. */
export function answersIn(elements: readonly Question[], scope: Scope): Term {
  const parts = elements
    .filter(({ shape }) => shape !== 'content' && shape !== 'computed')
    .map((each) => (each.shape === 'panel' ? answersIn(each.children, scope) : answerOf(each, scope)));
  return atom('answers', 'group', { parts });
}

function groupOf(question: Question, scope: Scope, checks: Checks): Block | undefined {
  const { source, type, shape, children } = question;
  const inner = blocksOf(children, scope.survey, checks);
  if (type === 'row')
    return { type: 'group', title: titleOf(question, scope), when: undefined, layout: 'grid', blocks: inner };
  demandAnswer(question, scope, checks, needOf(question, scope), answersIn(children, scope));
  if (shape !== 'panel') new Limits(question, scope).addValidators(checks, false);
  const title = shape === 'panel' ? textOf(source.get('title'), scope) : titleOf(question, scope);
  const blocks = [...paragraphOf(hintOf(source.get('description'), scope)), ...inner];
  const state = shape === 'panel' && title ? source.get('state')?.text() : undefined;
  const folds = state === 'collapsed' || state === 'expanded';
  return inner.length === 0
    ? undefined
    : { type: folds ? 'details' : 'group', title, when: undefined, open: state === 'expanded' || undefined, blocks };
}

function elementOf(question: Question, survey: Survey, checks: Checks): Block[] {
  const { source, shape, parent } = question;
  const scope = scopeOf(survey, question);
  if (question.isHidden || shape === 'omitted') return [];
  const isInput = shape !== 'content' && shape !== 'computed';
  const when =
    question.type === 'row' && parent
      ? rowShown(question, parent, scope)
      : all(visibleWhen(source, scope), isInput ? enabledWhen(source, scope) : ALWAYS);
  const shown = (block: Block | undefined): Block[] =>
    block ? [survey.draft.from(source, Object.assign(block, { when: whenOf(when) }))] : [];
  if (!isInput) {
    const blocks = shape === 'content' ? contentOf(question, scope) : resultOf(question, scope);
    if (blocks.length < 2) return shown(blocks[0]);
    return when.value === true
      ? blocks.map((block) => survey.draft.from(source, block))
      : shown({ type: 'group', when: undefined, blocks });
  }
  const build =
    shape === 'grid'
      ? gridOf
      : shape === 'repeat'
        ? repeatOf
        : shape === 'panel' || shape === 'group'
          ? groupOf
          : undefined;
  const blocks = build ? shown(build(question, scope, within(checks, when))) : [fieldOf(question, scope, checks, when)];
  if (shape === 'grid') question.block = blocks[0];
  return blocks.length === 0 ? [] : [...blocks, ...commentOf(question, scope, when)];
}

export function blocksOf(elements: readonly Question[], survey: Survey, checks: Checks): Block[] {
  return elements.flatMap((element) => elementOf(element, survey, checks));
}
