import type { Json } from '../../expression/json.ts';
import type { Draft, Drafted } from '../draft.ts';
import type { Names } from '../names.ts';
import type { Source } from '../source.ts';
import type { Term } from '../terms.ts';
import type { Languages } from './languages.ts';

/** What an element becomes. A `computed` one is a value, a `group` has its members' answers under its name. */
export type Shape =
  | 'text'
  | 'number'
  | 'date'
  | 'choice'
  | 'choices'
  | 'checkbox'
  | 'file'
  | 'grid'
  | 'group'
  | 'repeat'
  | 'panel'
  | 'content'
  | 'computed'
  | 'omitted';

/** By their names in small letters. Several questions may share a `valueName`. */
export type Directory = Map<string, Question[]>;

export interface Choice {
  value: Json;
  /** The entry of `choices`, unless it is one that a setting adds. */
  source?: Source;
  text?: Source;
  /** The label where the survey gives none. */
  word?: string;
  /** It cannot be ticked with others. */
  isExclusive?: boolean;
  /** Whose list it is taken from, and whether it must be chosen there. */
  copied?: { from: Question; mode: string };
}

/** Any element of a survey, a cell of a matrix, a calculated value, or a variable that a trigger sets. */
export interface Question {
  source: Source;
  /** SurveyJS's, in small letters. */
  type: string;
  shape: Shape;
  /** As the survey writes it. */
  given: string;
  /** Under `answers`, or under the row if it is in a repeat. */
  name: string;
  page: number;
  isHidden: boolean;
  parent?: Question;
  repeat?: Question;
  /** What `{panel.x}` and `{row.x}` read. */
  peers?: Directory;
  children: Question[];
  members: Directory;
  /** The box for "Other", or for a comment. */
  comment?: Question;
  /** A default that the matrix or panel around it gives. */
  initial?: Source;
  choices?: Choice[];
  /** The field that it became, once it has. */
  block?: Drafted;
}

export interface Page {
  source: Source;
  id: string;
  elements: Question[];
}

export interface Survey {
  source: Source;
  draft: Draft;
  languages: Languages;
  pages: Page[];
  questions: Question[];
  directory: Directory;
  triggers: Source[];
  /** Of `values`, and of `config`. */
  valueNames: Names;
  /** The values that are written, by what they were made for, with the questions that each reads. */
  written: Map<unknown, { term: Term; reads: Set<Question> }>;
}

/** Where an expression or a text stands. */
export interface Scope {
  survey: Survey;
  /** The last page whose answers can be known here. */
  page: number;
  owner?: Question;
  /** How the owner's row is read: `item`, unless it is reached from outside. */
  row?: string;
  /** In the condition of `sumInArray` and its kin, a bare name is a column. */
  columns?: Directory;
  /** What `{item}` is. */
  item?: Json;
  /** What remarks are made about. Without it there are none. */
  at?: Source;
  /** Is told each question that is read. */
  reads?: Set<Question>;
  /** The values that are being worked out. */
  open?: readonly Question[];
}

export const scopeOf = (survey: Survey, owner: Question): Scope => ({
  survey,
  page: owner.page,
  owner,
  at: owner.source,
});

export const fullNameOf = ({ repeat, name }: Question): string => (repeat ? `${fullNameOf(repeat)}.${name}` : name);

export const isOn = (source: Source, ...keys: string[]): boolean => source.get(...keys)?.flag() === true;

/** A key that holds an expression or a text, unless it is blank. */
export function filled(source: Source, ...keys: string[]): Source | undefined {
  const found = source.get(...keys);
  const value = found?.peek();
  if (typeof value !== 'string' || value.trim() !== '') return found;
  found?.value();
  return undefined;
}
