import { isList } from '../../expression/json.ts';
import { atom, binary, constant, dot, kindOfAll, NOTHING, orElse, type Term, Unsayable } from '../terms.ts';
import { choicesOf } from './choices.ts';
import { computedTerm } from './computed.ts';
import { namesIn } from './declare.ts';
import { asRead } from './loose.ts';
import type { Directory, Question, Scope } from './model.ts';

/** What a name in braces reads. */
export interface Reference {
  term: Term;
  question?: Question;
}

const INDEX = atom('index', 'number', { nullable: false });

/** `base` is what the question's name hangs from: `answers`, or a row. */
export function termOf(question: Question, base: string, scope: Scope): Term {
  const { shape, name, page, children } = question;
  if (shape === 'omitted') return NOTHING;
  if (shape === 'computed') return computedTerm(question, base, scope);
  if (page > scope.page) {
    scope.at?.note(
      `${JSON.stringify(question.given)} is asked on a later page, so here it always counts as unanswered.`,
    );
    return NOTHING;
  }
  scope.reads?.add(question);
  const code = `${base}.${name}`;
  // A row that is named by its position may not be there.
  const nullable = base.endsWith(']');
  if (shape === 'group' || shape === 'grid')
    return atom(code, 'group', { parts: children.map((child) => termOf(child, base, scope)) });
  if (shape === 'repeat' || shape === 'file') return atom(code, 'list', { nullable });
  if (shape === 'checkbox') return atom(code, 'boolean', { nullable, options: [true, false] });
  if (shape === 'number' || shape === 'date') return atom(code, shape);
  const options = shape === 'text' ? [] : choicesOf(question, scope.survey).map(({ value }) => value);
  if (options.length === 0) return atom(code, 'text');
  return shape === 'choices' ? atom(code, 'list', { nullable, options }) : atom(code, kindOfAll(options), { options });
}

function shared(questions: Question[], base: string, scope: Scope): Reference {
  const [question] = questions;
  const terms = questions.map((each) => termOf(each, base, scope)).filter(({ kind }) => kind !== 'nothing');
  const term = terms.reduce((first, next) => {
    if (first.kind !== next.kind || first.kind === 'list' || first.kind === 'group') return first;
    const options = first.options && next.options && [...new Set([...first.options, ...next.options])];
    return { ...orElse(first, next), options };
  }, terms.shift() ?? NOTHING);
  return { term, question };
}

/** A name may itself hold dots, so the longest that fits is taken. */
function lookUp(path: string, directory: Directory, base: string, scope: Scope): Reference | undefined {
  const ends = [path.length, ...Array.from(path.matchAll(/[.[]/g), ({ index }) => index).reverse()];
  const end = ends.find((each) => directory.has(path.slice(0, each)));
  const questions = directory.get(path.slice(0, end)) ?? [];
  const [question] = questions;
  if (!question) return undefined;
  const rest = path.slice(end);
  if (rest === '') return shared(questions, base, scope);
  const { term } = shared([question], base, {
    ...scope,
    reads: question.children.length > 0 ? undefined : scope.reads,
  });
  if (term.kind === 'nothing') return { term: rest === '.length' ? constant(0) : term };
  if (rest === '.length' && (term.kind === 'list' || term.kind === 'text')) {
    scope.reads?.add(question);
    return { term: orElse(dot(term, 'length', 'number'), constant(0)) };
  }
  const [, position, inner = ''] = /^(?:\[(\d+)\])?\.?(.*)$/s.exec(rest) ?? [];
  if (position !== undefined && inner === '' && term.options)
    return { term: atom(`${term.code}[${position}]`, kindOfAll(term.options), { options: term.options }) };
  const isRow = question.shape === 'repeat';
  const found =
    isRow === (position !== undefined) &&
    lookUp(inner, question.members, isRow ? `${term.code}[${position ?? ''}]` : base, scope);
  if (!found)
    throw new Unsayable(
      `${JSON.stringify(question.given)} holds nothing called ${JSON.stringify(rest.replace(/^\./, ''))}.`,
    );
  return found;
}

function ofPlace(path: string, scope: Scope): Reference | undefined {
  const { owner, item, row = 'item' } = scope;
  if (item !== undefined && (path === 'item' || path === 'choice'))
    return { term: constant(isList(item) ? item : asRead(item)) };
  if (!owner?.peers) return undefined;
  if (owner.repeat && row === 'item') {
    if (path === 'panelindex' || path === 'visiblepanelindex') return { term: INDEX };
    if (path === 'rowindex' || path === 'visiblerowindex') return { term: binary(INDEX, '+', constant(1), 'number') };
  }
  if ((path === 'rowname' || path === 'rowvalue') && owner.parent?.type === 'row')
    return { term: constant(asRead(owner.parent.given)) };
  const [, inner] = /^(?:row|panel)\.(.+)$/s.exec(path) ?? [];
  return inner === undefined ? undefined : lookUp(inner, owner.peers, owner.repeat ? row : 'answers', scope);
}

/** `undefined` for a name that the survey does not have. */
export function resolve(name: string, scope: Scope): Reference | undefined {
  const path = name.toLowerCase().replace(/^#/, '');
  const found =
    (scope.columns && lookUp(path, scope.columns, scope.row ?? 'item', scope)) ??
    ofPlace(path, scope) ??
    lookUp(path, scope.survey.directory, 'answers', scope);
  if (
    !found &&
    /^(\$|(row|panel|parentpanel|prevrow|nextrow|prevpanel|nextpanel|totalrow|composite)\.|(visible)?(row|panel)index$)|-total\./.test(
      path,
    )
  ) {
    throw new Unsayable(`A journey has nothing like {${name}} here.`);
  }
  return found;
}

/** A variable that the page around the survey would set is a setting of the journey. */
export function settingFor(name: string, { survey, at }: Scope): Term {
  const key = `config ${name.toLowerCase()}`;
  let term = survey.written.get(key)?.term;
  if (!term) {
    // A question that had to be left out is unanswered, and no setting.
    const [head] = name.toLowerCase().split(/[.[]/);
    if (namesIn(survey.source).some((each) => each.toLowerCase() === head)) {
      at?.note(`${JSON.stringify(name)} cannot be read from here, so it counts as unanswered.`);
      return NOTHING;
    }
    const id = survey.valueNames.claim(name, 'setting');
    survey.draft.config[id] = null;
    term = atom(`config.${id}`, 'mixed');
    survey.written.set(key, { term, reads: new Set() });
  }
  at?.note(
    `Nothing in the survey is called ${JSON.stringify(name)}. It is now ${term.code}, which is empty until you set it.`,
  );
  return term;
}
