import { writeUrl } from '../../describe/text.ts';
import type { Action, FieldName } from '../../runtime/program/actions.ts';
import { code } from '../markdown.ts';
import { createRow, formula, type Item, type Note, words } from './item.ts';
import { asList } from './notes.ts';

const questionOf = ({ name, row }: FieldName): string => code(row === undefined ? name : `item.${name}`);

function phraseOf(action: Action): string {
  switch (action.do) {
    case 'call':
      return `make request ${code(action.call.id)}`;
    case 'run':
    case 'first': {
      const inside = action.actions.map((each) => rowOf(each).name).join('; ');
      return `do ${action.do === 'run' ? 'each of these' : 'the first of these that applies'} (${inside})`;
    }
    case 'set':
      return `set ${formula(action.target)} to ${formula(action.to)}`;
    case 'clear':
      return `clear ${formula(action.target)}`;
    case 'stay':
      return `stop with the message ${words(action.message)}${action.field ? ` on ${questionOf(action.field)}` : ''}`;
    case 'go':
      return `go to ${code(action.screen)}`;
    case 'leave':
      return `leave for ${code(writeUrl(action.url))}`;
    case 'notify':
      return `show the ${action.tone} message ${words(action.message)}`;
    case 'log':
      return `log ${words(action.event)}${action.data ? ` with ${formula(action.data)}` : ''}`;
    case 'wait':
      return `wait ${formula(action.ms)} ms`;
    case 'focus':
      return `move the cursor to ${questionOf(action.field)}`;
    case 'submit':
      return 'submit the step';
    case 'restart':
      return 'begin a new visit';
    case 'print':
      return 'print the page';
  }
}

const makesRequest = (action: Action): boolean =>
  action.do === 'call' || ('actions' in action && action.actions.some(makesRequest));

function rowOf(action: Action): Item {
  const row = createRow(makesRequest(action) ? 'requests' : 'actions', phraseOf(action), action.when);
  return { ...row, kind: action.do };
}

/** A named list that always runs is as good as its actions written in its place. */
const rowsOf = (action: Action): Item[] =>
  action.do === 'run' && !action.when ? action.actions.flatMap(rowsOf) : [rowOf(action)];

/** `occasion` is when they run, as in "on submit". */
export const asActions = (occasion: string): Note<Action[]> => asList(`action ${occasion}`, rowsOf);
