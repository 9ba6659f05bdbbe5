import { writeUrl } from '../../describe/text.ts';
import type { Action, FieldName, Openable } from '../../runtime/program/actions.ts';
import { code } from '../markdown.ts';
import { createRow, formula, type Item, type Note, words } from './item.ts';
import { asList } from './notes.ts';

export const questionOf = ({ name, row }: FieldName): string => code(row === undefined ? name : `item.${name}`);

/** A block's id in the program is its surface's, a colon, and the one that its author gave it. */
export const writtenId = (id: string): string => id.slice(id.indexOf(':') + 1);

export const openableOf = (target: Openable): string =>
  'dialog' in target ? `dialog ${code(target.dialog)}` : `block ${code(writtenId(target.block))}`;

const mannerOf = ({ background, optional }: { background?: true; optional?: true }): string =>
  (background ? ' in the background' : '') + (optional ? ', going on quietly if it fails' : '');

function phraseOf(action: Action): string {
  switch (action.do) {
    case 'call':
      if (action.call.service)
        return action.call.service.kind === 'store' ? 'store the answers' : 'mail a link to come back by';
      return `make request ${code(action.call.id)}${mannerOf(action)}`;
    case 'run':
    case 'first': {
      const inside = action.actions.map((each) => rowOf(each).name).join('; ');
      const which = action.do === 'run' ? `each of these${mannerOf(action)}` : 'the first of these that applies';
      const given = action.do === 'run' && action.value ? `, with ${formula(action.value)} as value` : '';
      return `do ${which}${given} (${inside})`;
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
    case 'log': {
      const data = action.data ? ` with ${formula(action.data)}` : '';
      return `log ${words(action.event)}${data}${action.awaited ? ', and wait until that is sent' : ''}`;
    }
    case 'open':
    case 'close':
      return `${action.do} ${openableOf(action.target)}`;
    case 'chat':
      return 'open the chat';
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
  action.do === 'run' && !action.when && !action.background && !action.value
    ? action.actions.flatMap(rowsOf)
    : [rowOf(action)];

/** `occasion` is when they run, as in "on submit". */
export const asActions = (occasion: string): Note<Action[]> => asList(`action ${occasion}`, rowsOf);
