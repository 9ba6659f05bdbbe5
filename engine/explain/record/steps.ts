import { print } from '../../expression/evaluate/index.ts';
import { isList, isSame, type Json, member } from '../../expression/json.ts';
import type { Event } from '../../runtime/events.ts';
import type { FieldView, View } from '../../runtime/index.ts';
import { StepFailure } from '../../scenario/failure.ts';
import { findOption } from '../../scenario/inputs.ts';
import { allControlsOf, blocksOf, type Control, fieldsOf, isFolded, labelled, squeezed } from '../../scenario/page.ts';
import type { Act } from '../../scenario/steps.ts';
import { dateText } from '../history.ts';
import { type Moment, viewAt } from '../moment.ts';

/** The field that a moment is about, as it stood before or after it. */
export function fieldOf(moment: Moment, when: 'before' | 'after'): FieldView | undefined {
  const { event, run } = moment;
  const block = 'key' in event ? viewAt(run, moment[when]).block(event.key) : null;
  return block && 'name' in block ? block : undefined;
}

/** An `input` event's value as a scenario writes it. */
export function answerFor(field: FieldView, value: Json): Json {
  if (value === null) return '';
  if (field.type === 'date') return dateText(value);
  if (field.type !== 'quantities' || !isList(value)) return value;
  if (value.some((item) => typeof member(item, 'value') === 'object')) return value;
  return Object.fromEntries(value.map((item) => [print(member(item, 'value')), member(item, 'quantity')]));
}

/** A suggestion by its label where that tells it apart, since its value may be a whole record. */
export function choiceFor(real: FieldView, value: Json, view: View): Json {
  const now = fieldsOf(view).find(({ name }) => name === real.name);
  const options = now && 'options' in now ? now.options : [];
  if (real.sensitive) return options[0]?.value ?? '';
  const label = options.find((option) => isSame(option.value, value))?.label;
  const meant =
    label === undefined ? undefined : (findOption(options, label) ?? options.find((o) => o.label === label));
  return label !== undefined && isSame(meant?.value, value) ? label : value;
}

/** The keys of rows differ between a visit and its replay. */
const withoutRows = (event: Control['event'] | Event): Json =>
  JSON.parse(JSON.stringify({ ...event, at: undefined }).replace(/@r\d+/g, '')) as Json;

function labelFor(view: View, control: Control | undefined): string | undefined {
  if (!control) return undefined;
  const controls = allControlsOf(view);
  const first = (label: string): Control | undefined => labelled(controls, label).find(({ isDisabled }) => !isDisabled);
  const labels = [control.label, control.fullLabel ?? control.label].map(squeezed);
  return labels.find((label) => isSame(first(label)?.event, control.event));
}

/** The replay's own control for what was pressed, so that a label that has been edited since is taken as it is now. */
function pressOf(moment: Moment, event: Control['event'], view: View): Act {
  const isIt = (control: Control): boolean => isSame(withoutRows(control.event), withoutRows(event));
  const alike = allControlsOf(viewAt(moment.run, moment.before)).filter(isIt);
  const { at, ...exact } = event as Event;
  const place = alike.findIndex((control) => isSame(control.event, exact));
  const label = alike[place]?.label;
  const controls = allControlsOf(view);
  const same = controls.filter(isIt)[Math.max(place, 0)];
  // A save may have moved the block, and with it its key.
  const moved = label !== undefined && same?.label !== label ? labelled(controls, label)[0] : undefined;
  const control = moved ?? same;
  const press = labelFor(view, control);
  if (press !== undefined) return { press };
  throw new StepFailure(
    control
      ? `Something before it has the label "${control.label}" too, so a scenario cannot press it. Give one another label.`
      : `${label === undefined ? 'What was pressed' : `"${label}"`} is not there when the visit is played again.`,
  );
}

function submitOf(moment: Moment, step: string | undefined, view: View): Act {
  const isSurface = step === undefined || step === (view.dialogs().at(-1) ?? view.screen()).id;
  const section = blocksOf(view, 'shown').find((block) => block.type === 'section' && !block.isComplete);
  const byDefault = section?.type === 'section' ? section.step === step : isSurface;
  // Enter in a field submits a screen that has no button of its own, which leads to its first incomplete section.
  if (byDefault || (isSurface && view.screen().submitLabel === null)) return { submit: true };
  return pressOf(moment, isSurface ? { type: 'submit' } : { type: 'submit', step }, view);
}

/** The step that repeats anything but an answer or an arrival. `view` is the replay's. Nothing if none is needed. */
export function stepFor(moment: Moment, view: View): Act | undefined {
  const { event } = moment;
  switch (event.type) {
    case 'submit':
      return submitOf(moment, event.step, view);
    case 'language':
      return { language: event.locale };
    case 'removeRow': {
      const repeat = fieldOf(moment, 'before');
      const row = repeat?.type === 'repeat' ? repeat.rows.findIndex(({ id }) => id === event.row) : -1;
      return repeat?.type === 'repeat' && repeat.canRemove && row >= 0
        ? { remove: `${repeat.name}.${row}` }
        : undefined;
    }
    case 'disclose': {
      // A panel starts closed in a narrow window, and open in a scenario's.
      const block = view.block(event.key);
      return block && isFolded(block) !== event.open ? undefined : pressOf(moment, event, view);
    }
    case 'press':
    case 'addRow':
    case 'toggle':
    case 'close':
    case 'go':
    case 'change':
    case 'retry':
    case 'dismiss':
      return pressOf(moment, event, view);
    default:
      return undefined;
  }
}
