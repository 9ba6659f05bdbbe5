import { isList, isSame, type Json } from '../expression/json.ts';
import { suggest } from '../expression/suggest.ts';
import type { FieldView, OptionView, SectionView } from '../runtime/index.ts';
import { hasLeft, listed, StepFailure } from './failure.ts';
import type { Gestures, Sight } from './gestures.ts';
import { findOption, inputFor, isChosenAlready, requireOption } from './inputs.ts';
import { blocksOf, controlsOf, fieldsOf, pageTexts, squeezed } from './page.ts';

type Lookup = Extract<FieldView, { type: 'lookup' }>;

const hasFailedSearch = (field: FieldView): boolean => field.type === 'lookup' && field.search === 'failed';

/** Turns the names and labels that a scenario uses into gestures, each of which a visitor could make in a browser. */
export class Conduct {
  private readonly sight: Sight;
  /** The lookup that holds the caret, so that its pause before searching can be watched with `wait`. */
  private typingIn: { key: string; text: string } | undefined;

  constructor(sight: Sight) {
    this.sight = sight;
  }

  /** The key of the lookup whose suggestions are in sight. */
  get openLookup(): string | undefined {
    return this.typingIn?.key;
  }

  withScreen(failure: StepFailure): StepFailure {
    const { left, view } = this.sight;
    return left === null ? failure.holding(view.screen().id, pageTexts(view, this.openLookup)) : failure;
  }

  /** One that goes on from here by itself. */
  copy(): Conduct {
    const copy = new Conduct(this.sight);
    copy.typingIn = this.typingIn;
    return copy;
  }

  *answer(name: string, answer: Json): Gestures {
    if (this.sight.left !== null) throw hasLeft(this.sight.left);
    if (fieldsOf(this.sight.view).find((field) => field.name === name)?.key !== this.typingIn?.key)
      yield* this.leaveField();
    const field = yield* this.reach(name);
    if (field.type === 'lookup') return yield* this.answerLookup(field, answer);
    const value = inputFor(field, answer);
    if (field.type === 'checkboxes' && isList(value)) return yield* this.tickOnly(field, value);
    if (isChosenAlready(field, value)) return;
    yield { type: 'input', key: field.key, value };
    if (this.isOnSite()) yield { type: 'commit', key: field.key };
  }

  *submit(): Gestures {
    const { view } = this.sight;
    const section = blocksOf(view, 'shown').find((block) => block.type === 'section' && !block.isComplete);
    if (section?.type === 'section') {
      yield* this.expand(section);
      yield { type: 'submit', step: section.step };
    } else if (view.screen().submitLabel !== null) yield { type: 'submit' };
    else throw new StepFailure(`The screen "${view.screen().id}" has nothing to submit.`);
  }

  *press(label: string): Gestures {
    const controls = controlsOf(this.sight.view);
    const event = controls.find(
      (control) => squeezed(control.label).toLowerCase() === squeezed(label).toLowerCase(),
    )?.event;
    const labels = controls.map((control) => control.label);
    if (!event)
      throw new StepFailure(
        `Nothing here is labelled "${label}".${suggest(label, labels)} The visitor can press: ${listed(labels, 'nothing')}.`,
      );
    const failedSearches = fieldsOf(this.sight.view).filter(hasFailedSearch);
    yield event;
    if (event.type !== 'retry') return;
    // Trying a search again puts the caret back in its lookup.
    const retried = failedSearches.map(({ key }) => this.lookupAt(key)).find((now) => now && !hasFailedSearch(now));
    if (retried) this.typingIn = { key: retried.key, text: retried.text };
  }

  *remove(rowName: string): Gestures {
    const [, name = rowName, number] = /^(.+)\.(\d+)$/.exec(rowName) ?? [];
    const repeat = yield* this.reach(name);
    const row = repeat.type === 'repeat' ? repeat.rows[Number(number)] : undefined;
    if (repeat.type !== 'repeat' || !row)
      throw new StepFailure(`There is no row "${rowName}". Rows are counted from 0.`);
    if (!repeat.canRemove) throw new StepFailure(`"${name}" has as few rows as it may, so none can be removed.`);
    yield { type: 'removeRow', key: repeat.key, row: row.id };
  }

  /** Moves on from a lookup: its search runs now, and a suggestion whose value or label is the text is taken. */
  *leaveField(): Gestures {
    const typed = this.typingIn;
    this.typingIn = undefined;
    if (!typed || !this.isOnSite()) return;
    const { key, text } = typed;
    if (this.lookupAt(key)?.search === 'searching') yield { type: 'browse', key };
    if (this.lookupAt(key) && !(yield* this.pick(key, text))) yield { type: 'commit', key };
  }

  private isOnSite(): boolean {
    return this.sight.left === null;
  }

  private lookupAt(key: string): Lookup | undefined {
    const block = this.sight.view.block(key);
    return block?.type === 'lookup' ? block : undefined;
  }

  private suggestionFor(key: string, wanted: Json): OptionView | undefined {
    const options = this.lookupAt(key)?.options ?? [];
    return findOption(options, wanted) ?? options.find(({ label }) => label === wanted);
  }

  private *pick(key: string, wanted: Json): Gestures<boolean> {
    const option = this.suggestionFor(key, wanted);
    if (option) yield { type: 'choose', key, value: option.value };
    return option !== undefined;
  }

  private *answerLookup({ key, name }: Lookup, answer: Json): Gestures {
    const isOpen = this.typingIn?.key === key;
    const isSuggested = answer !== '' && this.suggestionFor(key, answer) !== undefined;
    this.typingIn = undefined;
    if (isSuggested ? !isOpen : typeof answer === 'object') yield { type: 'browse', key };
    if (answer !== '' && (yield* this.pick(key, answer))) return;
    if (typeof answer === 'object') {
      requireOption(this.lookupAt(key) ?? { name, options: [] }, answer);
      return;
    }
    yield { type: 'input', key, value: String(answer) };
    this.typingIn = { key, text: String(answer) };
  }

  /** Each box is an edit of its own. */
  private *tickOnly(field: FieldView & { options: readonly OptionView[] }, wanted: readonly Json[]): Gestures {
    for (const { value } of field.options) {
      const now = this.sight.view.block(field.key);
      const options = now?.type === 'checkboxes' ? now.options : [];
      const box = options.find((option) => isSame(option.value, value));
      if (!box || box.selected === wanted.some((each) => isSame(each, value))) continue;
      const ticked = options.filter((option) => option.selected !== (option === box));
      yield { type: 'input', key: field.key, value: ticked.map((option) => option.value) };
    }
  }

  private *expand({ key, title, isExpanded, isLocked }: SectionView & { key: string }, ...path: string[]): Gestures {
    if (isExpanded) return;
    if (isLocked) throw new StepFailure(`The section "${title}" is locked. Submit the ones before it first.`, ...path);
    yield { type: 'toggle', key };
  }

  /** Expands the section around a field. Naming a field in the next row of a repeat adds that row. */
  private *reach(name: string): Gestures<FieldView> {
    const { view } = this.sight;
    const field = fieldsOf(view).find((each) => each.name === name);
    const repeat = fieldsOf(view).find(
      (each) => each.type === 'repeat' && name.startsWith(`${each.name}.${each.rows.length}.`),
    );
    const { key } = field ?? repeat ?? {};
    for (const block of blocksOf(view, 'shown')) {
      if (block.type === 'section' && blocksOf(view, 'shown', block.blocks).some((each) => each.key === key))
        yield* this.expand(block, name);
    }
    const fields = fieldsOf(view);
    const reached = fields.find((each) => each.name === name);
    if (reached) return reached;
    if (repeat?.type === 'repeat' && repeat.addLabel !== null) {
      yield { type: 'addRow', key: repeat.key };
      if (fieldsOf(view).length > fields.length) return yield* this.reach(name);
    }
    const names = fields.map((each) => each.name);
    const shown = `It shows these fields: ${listed(names)}.`;
    throw new StepFailure(
      `The screen "${view.screen().id}" does not show a field "${name}".${suggest(name, names)} ${shown}`,
      name,
    );
  }
}
