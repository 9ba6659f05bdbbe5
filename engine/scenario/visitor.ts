import { print } from '../expression/evaluate/index.ts';
import { isList, isObject, isSame, type Json, member } from '../expression/json.ts';
import { suggest } from '../expression/suggest.ts';
import type { FieldView, OptionView } from '../runtime/index.ts';
import { listed, show, StepFailure } from './failure.ts';
import { blocksOf, controlsOf, fieldsOf, squeezed } from './page.ts';
import type { Tab } from './tab.ts';

type Lookup = Extract<FieldView, { type: 'lookup' }>;

/** An object names an option by as many of its keys as tell it apart. */
function findOption(options: readonly OptionView[], wanted: Json): OptionView | undefined {
  const isLike = ({ value }: OptionView): boolean =>
    isObject(wanted)
      ? isObject(value) && Object.keys(wanted).every((key) => isSame(member(value, key), wanted[key]))
      : typeof value !== 'object' && print(value) === print(wanted);
  return options.find(({ value }) => isSame(value, wanted)) ?? options.find(isLike);
}

function requireOption({ name, options }: { name: string; options: readonly OptionView[] }, wanted: Json): Json {
  const option = findOption(options, wanted);
  if (option) return option.value;
  const offered = listed(options.map(({ value }) => value));
  throw new StepFailure(`"${name}" does not offer ${show(wanted)}. Its options are: ${offered}.`, name);
}

/** The value of the `input` event that gives a field this answer. */
function inputFor(field: FieldView, answer: Json): Json {
  if (field.type === 'checkbox') {
    if (typeof answer === 'boolean' || answer === '') return answer === true;
    throw new StepFailure(`"${field.name}" is a checkbox: answer it with true or false.`, field.name);
  }
  if (field.type === 'repeat') {
    throw new StepFailure(
      `"${field.name}" is a repeat: answer the fields in its rows, as in "${field.name}.0.NAME".`,
      field.name,
    );
  }
  if (field.type === 'checkboxes') {
    return (isList(answer) ? answer : answer === '' ? [] : [answer]).map((each) => requireOption(field, each));
  }
  if ('options' in field) return answer === '' ? null : requireOption(field, answer);
  if (typeof answer === 'object')
    throw new StepFailure(`"${field.name}" is typed into: answer it with text.`, field.name);
  // A number written as a number means that number, whatever the locale would make of its point.
  return field.type === 'number' && typeof answer === 'number' ? answer : String(answer);
}

/** Does what a visitor does, by the names and labels that a scenario uses. */
export class Visitor {
  private readonly tab: Tab;
  /** The lookup that holds the caret, so that its pause before searching can be watched with `wait`. */
  private typingIn: { key: string; text: string } | undefined;

  constructor(tab: Tab) {
    this.tab = tab;
  }

  answer(name: string, answer: Json): void {
    if (fieldsOf(this.tab.visit.view).find((field) => field.name === name)?.key !== this.typingIn?.key)
      this.leaveField();
    const field = this.fieldNamed(name);
    if (field.type === 'lookup') {
      this.answerLookup(field, answer);
      return;
    }
    this.tab.send({ type: 'input', key: field.key, value: inputFor(field, answer) });
    if (this.tab.left === null) this.tab.send({ type: 'commit', key: field.key });
  }

  submit(): void {
    const { view } = this.tab.visit;
    const section = blocksOf(view, 'shown').find((block) => block.type === 'section' && !block.isComplete);
    if (section?.type === 'section') this.tab.send({ type: 'submit', step: section.step });
    else if (view.screen().submitLabel !== null) this.tab.send({ type: 'submit' });
    else throw new StepFailure(`The screen "${view.screen().id}" has nothing to submit.`);
  }

  press(label: string): void {
    const controls = controlsOf(this.tab.visit.view);
    const event = controls.find(
      (control) => squeezed(control.label).toLowerCase() === squeezed(label).toLowerCase(),
    )?.event;
    const labels = controls.map((control) => control.label);
    if (!event)
      throw new StepFailure(
        `Nothing here is labelled "${label}".${suggest(label, labels)} The visitor can press: ${listed(labels, 'nothing')}.`,
      );
    if (event.type === 'follow') this.tab.leave(event.url);
    else this.tab.send(event);
  }

  remove(rowName: string): void {
    const [, name = rowName, number] = /^(.+)\.(\d+)$/.exec(rowName) ?? [];
    const repeat = this.fieldNamed(name);
    const row = repeat.type === 'repeat' ? repeat.rows[Number(number)] : undefined;
    if (repeat.type !== 'repeat' || !row)
      throw new StepFailure(`There is no row "${rowName}". Rows are counted from 0.`);
    if (!repeat.canRemove) throw new StepFailure(`"${name}" has as few rows as it may, so none can be removed.`);
    this.tab.send({ type: 'removeRow', key: repeat.key, row: row.id });
  }

  /** Moves on from a lookup: its search runs now, and a suggestion whose value or label is the text is taken. */
  leaveField(): void {
    const typed = this.typingIn;
    this.typingIn = undefined;
    if (!typed || this.tab.left !== null) return;
    const { view } = this.tab.visit;
    const before = view.block(typed.key);
    if (before?.type === 'lookup' && before.search === 'searching') this.tab.send({ type: 'browse', key: typed.key });
    const field = view.block(typed.key);
    if (field?.type === 'lookup' && !this.pick(field, typed.text)) this.tab.send({ type: 'commit', key: field.key });
  }

  private pick({ key, options }: Lookup, wanted: Json): boolean {
    const option = findOption(options, wanted) ?? options.find(({ label }) => label === wanted);
    if (option) this.tab.send({ type: 'choose', key, value: option.value });
    return option !== undefined;
  }

  private answerLookup(field: Lookup, answer: Json): void {
    const { key, name } = field;
    this.typingIn = undefined;
    if (answer !== '' && this.pick(field, answer)) return;
    if (typeof answer !== 'object') {
      this.tab.send({ type: 'input', key, value: String(answer) });
      this.typingIn = { key, text: String(answer) };
      return;
    }
    this.tab.send({ type: 'browse', key });
    const searched = this.tab.visit.view.block(key);
    if (searched?.type === 'lookup') this.pick(searched, requireOption({ name, options: searched.options }, answer));
  }

  /** Naming a field in the next row of a repeat adds that row. */
  private fieldNamed(name: string): FieldView {
    const { view } = this.tab.visit;
    const fields = fieldsOf(view);
    const field = fields.find((each) => each.name === name);
    if (field) return field;
    const repeat = fields.find(
      (each) => each.type === 'repeat' && name.startsWith(`${each.name}.${each.rows.length}.`),
    );
    if (repeat?.type === 'repeat' && repeat.addLabel !== null) {
      this.tab.send({ type: 'addRow', key: repeat.key });
      if (fieldsOf(view).length > fields.length) return this.fieldNamed(name);
    }
    const names = fields.map((each) => each.name);
    const shown = `It shows these fields: ${listed(names)}.`;
    throw new StepFailure(
      `The screen "${view.screen().id}" does not show a field "${name}".${suggest(name, names)} ${shown}`,
      name,
    );
  }
}
