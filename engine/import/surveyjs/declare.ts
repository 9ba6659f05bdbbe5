import { isObject } from '../../expression/json.ts';
import { Names } from '../names.ts';
import type { Source } from '../source.ts';
import { type Directory, filled, isOn, type Question, type Shape, type Survey } from './model.ts';
import { entryOf, shapeOf } from './shapes.ts';

/** Where elements stand, and who names them. */
export interface Site extends Pick<Question, 'page' | 'isHidden' | 'parent' | 'repeat' | 'peers'> {
  survey: Survey;
  names: Names;
  directory: Directory;
  /** What comes before their names. */
  prefix: string;
  /** An object of defaults, by name. */
  initials?: Source;
}

const ANSWERED: Shape[] = ['text', 'number', 'date', 'choice', 'choices', 'checkbox'];

/** The names of all the elements under one, at any depth. */
export function namesIn(source: Source): string[] {
  const names: string[] = [];
  JSON.stringify(source.peek(), (_, value: unknown) => {
    if (isObject(value) && value.type !== undefined)
      names.push(...[value.valueName ?? value.name].filter((name) => typeof name === 'string'));
    return value;
  });
  return names;
}

/** No name is handed to another question first. */
export const namesUnder = (source: Source): Names => new Names(namesIn(source));

export const elementsOf = (source: Source, ...keys: string[]): Source[] =>
  source.get(...keys, 'elements', 'questions')?.items() ?? [];

/** A condition overrules the setting that it stands for. */
export const isAlwaysHidden = (source: Source): boolean =>
  source.get('visible')?.flag() === false && !filled(source, 'visibleIf');

export function enter(
  site: Site,
  source: Source,
  given: string,
  { type, shape }: Pick<Question, 'type' | 'shape'>,
): Question {
  const { survey, names, directory, prefix, initials, page, isHidden, parent, repeat, peers } = site;
  const isNamed = shape !== 'panel' && shape !== 'content';
  const id = isNamed ? names.claim(given, parent && parent.shape !== 'panel' ? 'item' : 'question') : '';
  const question: Question = {
    source,
    type,
    shape,
    given,
    name: prefix + id,
    page,
    isHidden,
    parent,
    repeat,
    peers,
    children: [],
    members: new Map(),
    initial: initials?.get(given),
  };
  const namesakes = directory.get(given.toLowerCase()) ?? [];
  if (isNamed) directory.set(given.toLowerCase(), [...namesakes, question]);
  survey.questions.push(question);
  return question;
}

function declareMembers(question: Question, site: Site): Question[] {
  const { source, type, members } = question;
  const inner: Site = {
    ...site,
    parent: question,
    isHidden: question.isHidden,
    names: namesUnder(source),
    directory: members,
    prefix: `${question.name}.`,
    initials: undefined,
  };
  const cellsIn = (row: Site): Question[] =>
    (source.get('columns')?.items() ?? []).map((column) => {
      const own = column.get('cellType')?.text();
      return declare(column, row, own && own !== 'default' ? own : (source.get('cellType')?.text() ?? 'dropdown'));
    });
  if (type === 'panel')
    return elementsOf(source).map((element) =>
      declare(element, { ...site, parent: question, isHidden: question.isHidden }),
    );
  if (question.shape === 'repeat') {
    const row = {
      ...inner,
      prefix: '',
      repeat: question,
      peers: members,
      initials: source.get('defaultPanelValue', 'defaultRowValue'),
    };
    const elements =
      type === 'paneldynamic' ? elementsOf(source, 'templateElements') : (source.get('detailElements')?.items() ?? []);
    return [...(type === 'matrixdynamic' ? cellsIn(row) : []), ...elements.map((element) => declare(element, row))];
  }
  inner.initials = question.initial ?? source.get('defaultValue');
  if (type === 'multipletext') return (source.get('items')?.items() ?? []).map((item) => declare(item, inner, 'text'));
  const cellShape = type === 'matrix' && source.get('cellType')?.text() === 'checkbox' ? 'choices' : 'choice';
  return (source.get('rows')?.items() ?? []).flatMap((item) => {
    const entry = entryOf(item);
    if (!entry) return [];
    const row = enter(inner, item, String(entry.value), {
      type: 'row',
      shape: type === 'matrix' ? cellShape : 'group',
    });
    if (type === 'matrix') return row;
    row.children = cellsIn({
      ...inner,
      parent: row,
      names: new Names(),
      directory: row.members,
      peers: row.members,
      prefix: `${row.name}.`,
      initials: row.initial,
    });
    return row;
  });
}

/** Names an element and all that it holds, so that any expression can read any of them. */
export function declare(source: Source, site: Site, impliedType?: string): Question {
  const type = (impliedType ?? source.get('type')?.text() ?? '').toLowerCase();
  const ownName = source.get('name')?.text()?.trim() ?? '';
  const given = filled(source, 'valueName')?.text() ?? ownName;
  const isHidden = site.isHidden || isAlwaysHidden(source);
  let shape = shapeOf(source, type);
  if (shape === 'omitted') {
    const what = type === 'slider' ? 'a slider with two ends' : `a question of the type "${type}"`;
    source.omit(
      `${type === '' ? 'This element has no "type"' : `Journeys have no field for ${what}`}. Whatever reads it finds it unanswered.`,
    );
  }
  const isFixed = isHidden || (isOn(source, 'readOnly') && !filled(source, 'enableIf'));
  if (isFixed && ANSWERED.includes(shape)) shape = 'computed';
  else if (isFixed && !isHidden && shape !== 'content' && shape !== 'computed')
    source.get('readOnly')?.omit('What is inside can be changed by the visitor.');
  if (isHidden && shape !== 'computed' && shape !== 'panel') shape = 'omitted';
  if (isHidden && !site.isHidden)
    source.omit(
      'This is never shown, so it is not asked or stored. Expressions still read its default or its calculation.',
    );

  const question = enter({ ...site, isHidden }, source, given, { type, shape });
  if (ownName !== given && !site.directory.has(ownName.toLowerCase()))
    site.directory.set(ownName.toLowerCase(), [question]);
  if (['panel', 'grid', 'group', 'repeat'].includes(shape)) question.children = declareMembers(question, site);
  const hasOther = (shape === 'choice' || shape === 'choices') && isOn(source, 'showOtherItem', 'hasOther');
  if (
    hasOther ||
    (!isFixed && !['panel', 'omitted', 'content'].includes(shape) && isOn(source, 'showCommentArea', 'hasComment'))
  ) {
    question.comment = enter(site, source, `${given}-Comment`, { type: hasOther ? 'other' : 'remark', shape: 'text' });
  }
  return question;
}

/** Whoever reads the stored answers needs to know each name that has changed. */
export function noteRenamings({ questions }: Survey): void {
  for (const { source, given, name, block, type, shape } of questions) {
    const id = name.split('.').at(-1);
    if (id === given || !(block ?? shape === 'group')) continue;
    const place = type === 'row' ? source : (source.get('valueName', 'name') ?? source);
    place.note(`The answer ${JSON.stringify(given)} is stored as "${id ?? ''}".`);
  }
}
