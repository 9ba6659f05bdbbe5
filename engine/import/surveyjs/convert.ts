import { type Draft, type Drafted, newChecks, within } from '../draft.ts';
import { asTemplate } from '../escape.ts';
import { inWords, Names } from '../names.ts';
import type { Source } from '../source.ts';
import { computedTerm } from './computed.ts';
import { declare, elementsOf, enter, isAlwaysHidden, namesUnder, noteRenamings, type Site } from './declare.ts';
import { answersIn, blocksOf, enabledWhen, paragraphOf, visibleWhen } from './elements.ts';
import { finalScreen } from './ending.ts';
import { demandAnswer, needOf } from './fields.ts';
import { Languages } from './languages.ts';
import { isOn, type Page, type Question, type Scope, type Survey } from './model.ts';
import { routeOf, waysFrom } from './routes.ts';
import { hintOf, textOf, wordOf } from './texts.ts';
import { attempt } from './translate.ts';
import { addAssignments, declareVariables } from './triggers.ts';

function declareAll(survey: Survey, screenNames: Names): void {
  const { source } = survey;
  const site: Site = {
    survey,
    names: namesUnder(source),
    directory: survey.directory,
    prefix: '',
    page: -1,
    isHidden: false,
  };
  const listed = source.get('pages')?.items() ?? [];
  survey.pages = (listed.length > 0 ? listed : [source]).map((each, page): Page => {
    const isHidden = each !== source && isAlwaysHidden(each);
    if (isHidden)
      each.omit(
        'This page is never shown, so it is not asked or stored. Expressions still read its defaults and calculations.',
      );
    const id = screenNames.claim(
      (each === source ? 'questions' : each.get('name')?.text()) ?? `page${page + 1}`,
      'page',
    );
    return {
      source: each,
      id,
      elements: elementsOf(each).map((element) => declare(element, { ...site, page, isHidden })),
    };
  });
  for (const value of source.get('calculatedValues')?.items() ?? []) {
    enter(site, value, value.get('name')?.text() ?? '', { type: 'value', shape: 'computed' });
    if (isOn(value, 'includeIntoResult'))
      value.get('includeIntoResult')?.omit('Only answers are stored. The value can be worked out from them.');
  }
  declareVariables(site);
}

function screenOf({ source, id, elements }: Page, scope: Scope): Drafted | undefined {
  const { survey, page } = scope;
  const isWhole = source === survey.source;
  const checks = newChecks(false);
  const enabled = isWhole ? checks.shown : enabledWhen(source, scope);
  const inner = blocksOf(elements, survey, within(checks, enabled));
  if (inner.length === 0) {
    if (!isWhole && !isAlwaysHidden(source)) source.omit('This page has nothing to show.');
    return undefined;
  }
  // Routes ask this once for each page before, so its remarks are made here.
  visibleWhen(source, { ...scope, page: page - 1 });
  const whole: Question = {
    source,
    type: 'page',
    shape: 'panel',
    given: id,
    name: id,
    page,
    isHidden: false,
    children: elements,
    members: new Map(),
  };
  demandAnswer(whole, scope, checks, needOf(whole, scope), answersIn(elements, scope));
  const descriptions = [...(survey.draft.screens.size === 0 && !isWhole ? [survey.source] : []), source];
  const isStart = page === 0 && isOn(survey.source, 'firstPageIsStartPage', 'firstPageIsStarted');
  return survey.draft.from(source, {
    title:
      textOf(source.get('title'), scope) ??
      textOf(source.get('navigationTitle'), scope) ??
      textOf(survey.source.get('title'), scope) ??
      asTemplate(inWords(id)),
    blocks: [
      ...descriptions.flatMap((each) => paragraphOf(hintOf(each.get('description'), scope))),
      ...(enabled.value === true ? inner : [{ type: 'group', when: enabled.code, blocks: inner }]),
    ],
    rules: checks.rules,
    backLabel:
      survey.source.get('showPrevButton')?.flag() === false ? false : textOf(survey.source.get('pagePrevText'), scope),
    submitLabel: isStart
      ? (textOf(survey.source.get('startSurveyText'), scope) ?? wordOf('Start', scope))
      : textOf(survey.source.get('pageNextText'), scope),
  });
}

/** Joins the screens. Answers are stored from one screen, so where several pages can be the last, one is added. */
function addRoutes(survey: Survey, screenNames: Names): void {
  const { source, draft, pages } = survey;
  const scope = { survey, page: pages.length, at: source };
  const routes = [undefined, ...pages].flatMap((page, index) => {
    const screen = page && draft.screens.get(page.id);
    return page && !screen ? [] : { screen, ways: waysFrom(survey, index - 1) };
  });
  const [last, other] = routes.filter(({ ways }) => ways.some(({ to }) => !to));
  const preview = source.get('showPreviewBeforeComplete')?.value() ?? false;
  const wantsCheck = preview !== false && preview !== 'noPreview';
  const direct = wantsCheck || other || last?.ways.length !== 1 ? undefined : last.screen;
  const [check, done] = [direct ? '' : screenNames.claim('check', 'page'), screenNames.claim('done', 'page')];
  if (!direct && !wantsCheck)
    source
      .get('pages')
      ?.note(
        'More than one page can be the last, so a "Check your answers" screen is added, from which the answers are stored.',
      );

  const ending = {
    submitLabel: textOf(source.get('completeText'), scope) ?? wordOf('Complete', scope),
    submit: draft.store(),
  };
  if (direct) Object.assign(direct, ending);
  else
    draft.screens.set(check, {
      title: wordOf('Check your answers', scope),
      blocks: [{ type: 'summary' }],
      ...ending,
      next: done,
    });
  for (const { screen, ways } of routes)
    Object.assign(screen ?? draft.journey, { [screen ? 'next' : 'start']: routeOf(ways, check || done, survey) });
  draft.screens.set(done, finalScreen(scope));
}

/** Fills the draft from a SurveyJS definition, and gives the number of questions that it asks. */
export function convertSurvey(source: Source, draft: Draft): number {
  const triggers = source.get('triggers')?.items() ?? [];
  const survey: Survey = {
    source,
    draft,
    languages: new Languages(source),
    pages: [],
    questions: [],
    directory: new Map(),
    triggers,
    valueNames: new Names(),
    written: new Map(),
  };
  const screenNames = new Names();
  declareAll(survey, screenNames);
  const outside = { survey, page: -1, at: source };
  draft.journey.title = textOf(source.get('title'), outside) ?? draft.journey.title;
  for (const question of survey.questions.filter(({ shape, repeat }) => shape === 'computed' && !repeat)) {
    attempt(question.source, () => computedTerm(question, 'answers', { survey, page: Infinity }));
  }
  for (const [index, page] of survey.pages.entries()) {
    const screen = screenOf(page, { survey, page: index, at: page.source });
    if (screen) draft.screens.set(page.id, screen);
  }
  addAssignments(survey);
  addRoutes(survey, screenNames);
  noteRenamings(survey);
  survey.languages.writeTo(draft);

  for (const key of ['$schema', 'sjsVersion']) source.get(key)?.text();
  const clearing = source.get('clearInvisibleValues');
  if (['none', false].includes(clearing?.value() as string))
    clearing?.omit('A journey never reads or stores the answer to a hidden question.');
  return survey.questions.filter(({ block }) => block).length;
}
