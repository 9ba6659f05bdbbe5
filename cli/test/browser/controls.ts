import type { Locator, Page } from 'playwright-core';
import { isList, isSame, type Json, member } from '../../../engine/expression/json.ts';
import { dateParts } from '../../../engine/runtime/fields/dates.ts';
import { numberText, typedText } from '../../../engine/runtime/fields/typed.ts';
import type { FieldView, OptionView, View } from '../../../engine/runtime/index.ts';
import { closestLocale } from '../../../engine/runtime/language/language.ts';
import { StepFailure } from '../../../engine/scenario/failure.ts';
import type { Gesture } from '../../../engine/scenario/gestures.ts';
import { allControlsOf, controlsOf, squeezed } from '../../../engine/scenario/page.ts';
import { partId } from '../../../renderer/form/ids.ts';
import { useFiles } from './files.ts';
import type { Network } from './network.ts';

export type PageGesture = Exclude<Gesture, { type: 'open' | 'reload' | 'move' | 'wait' | 'chat' | 'activity' }>;

interface Scene {
  page: Page;
  view: View;
  idPrefix: string;
  locale: string;
  network: Network;
}

const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

const click = (target: Locator): Promise<void> => target.first().click();

function elementOf({ page, idPrefix }: Scene, key: string, part?: string | number): Locator {
  const id = idPrefix + encodeURIComponent(key);
  return page.locator(`[id=${quoted(part === undefined ? id : partId(id, part))}]`);
}

function indexOf(options: readonly OptionView[], value: Json): number {
  return options.findIndex((option) => isSame(option.value, value));
}

/** The theme stretches an option's label over its box. In a grid's cell, the input lies on the middle of that. */
async function pressOption(input: Locator): Promise<void> {
  const cell = input.locator('xpath=parent::*[ancestor::*[@class="journey-matrix-rows"]]');
  await click(cell.or(input.locator('+ label')));
}

async function enter(scene: Scene, field: FieldView, value: Json): Promise<void> {
  const { key, name } = field;
  const control = elementOf(scene, key, 'control');
  const choose = (index: number): Promise<void> => pressOption(elementOf(scene, key, index));
  switch (field.type) {
    case 'date':
      for (const part of field.order) await elementOf(scene, key, part).fill(dateParts(value)[part]);
      return;
    case 'checkbox':
    case 'botCheck':
      return click(control);
    case 'quantities':
      for (const [index, option] of field.options.entries()) {
        const item = isList(value) ? value.find((each) => isSame(member(each, 'value'), option.value)) : undefined;
        const quantity = Number(member(item ?? null, 'quantity'));
        if (quantity !== option.quantity) await elementOf(scene, key, index).fill(String(quantity));
      }
      return;
    case 'select':
      await control.selectOption({ index: indexOf(field.options, value) + 1 });
      return;
    case 'checkboxes': {
      const isWanted = (option: OptionView): boolean => isList(value) && value.some((it) => isSame(it, option.value));
      return choose(field.options.findIndex((option) => option.selected !== isWanted(option)));
    }
    case 'radio':
    case 'cards':
      if (value !== null) return choose(indexOf(field.options, value));
      if (field.scale && field.optional) return click(elementOf(scene, key, 'clear'));
      throw new StepFailure(`A browser gives the visitor no way to empty "${name}" once an option is chosen.`, name);
    default:
      return control.fill(typeof value === 'number' ? numberText(value, scene.locale) : typedText(value));
  }
}

async function useField(scene: Scene, gesture: PageGesture, field: FieldView): Promise<void> {
  const { key } = field;
  if (
    field.type === 'file' &&
    (gesture.type === 'attach' || gesture.type === 'detach' || gesture.type === 'uploaded')
  ) {
    await useFiles(elementOf(scene, key), field, gesture, scene.network);
  }
  if (gesture.type === 'input') await enter(scene, field, gesture.value);
  if (gesture.type === 'commit') {
    await elementOf(scene, key).evaluate((element) => element.querySelector<HTMLElement>(':focus')?.blur());
  }
  if (gesture.type === 'browse') {
    for (const keys of ['Escape', 'Alt+ArrowDown']) await elementOf(scene, key, 'control').press(keys);
  }
  if (gesture.type === 'choose' && field.type === 'lookup') {
    await click(elementOf(scene, key).getByRole('option').nth(indexOf(field.options, gesture.value)));
  }
  if (gesture.type === 'press') await click(elementOf(scene, key, `${gesture.item ?? 0}/button`));
  if (gesture.type === 'addRow') await click(elementOf(scene, key, 'rows').locator('+ .journey-add'));
  if (gesture.type === 'removeRow' && field.type === 'repeat') {
    const index = field.rows.findIndex(({ id }) => id === gesture.row);
    await click(elementOf(scene, key, 'rows').locator('> fieldset').nth(index).locator('> .journey-remove'));
  }
}

function controlFor(scene: Scene, gesture: PageGesture): Locator {
  const { page, view } = scene;
  const layer = page.locator(view.dialogs().length > 0 ? '.journey-dialog[data-topmost]' : '.journey');
  const label = squeezed(controlsOf(view).find(({ event }) => isSame(event, gesture))?.label ?? '');
  const named = { name: label, exact: true };
  const labelled = (selector: string): Locator =>
    layer.locator(selector).and(page.getByRole('button', named).or(page.getByRole('link', named)));
  switch (gesture.type) {
    case 'toggle':
      return elementOf(scene, gesture.key).locator('> .journey-section-header button');
    case 'disclose':
      return elementOf(scene, gesture.key, 'toggle');
    case 'press':
      return elementOf(scene, gesture.key, gesture.item);
    case 'close':
      return layer.locator('.journey-dialog-close');
    case 'submit':
      return gesture.step === undefined
        ? layer.locator('.journey-submit > [type=submit]:not([data-step] *)')
        : page.locator(`[data-step=${quoted(gesture.step)}] > .journey-section-body > .journey-submit > button`);
    case 'go':
      return labelled('.journey-back a');
    case 'change':
      return labelled('.journey-change a');
    case 'follow':
      return gesture.newTab ? layer.locator('a[target=_blank]', { hasText: label }) : labelled('.journey-prose a');
    default:
      return labelled('.journey-bar button');
  }
}

async function switchLanguage({ page }: Scene, wanted: string): Promise<void> {
  const buttons = page.locator('.journey-languages button');
  const locale = closestLocale(wanted, await buttons.evaluateAll((all: HTMLElement[]) => all.map(({ lang }) => lang)));
  if (locale !== undefined) await click(buttons.and(page.locator(`[lang=${quoted(locale)}]`)));
}

/** Makes a gesture with the keyboard and the mouse. Text goes in as one edit, as when it is pasted. */
export function makeGesture(scene: Scene, gesture: PageGesture): Promise<void> {
  if (gesture.type === 'language') return switchLanguage(scene, gesture.locale);
  const block = 'key' in gesture && gesture.type !== 'change' ? scene.view.block(gesture.key) : undefined;
  // An edit may have hidden its own field, or led to another screen.
  if (block === null) return Promise.resolve();
  if (block && 'name' in block) return useField(scene, gesture, block);
  const control = controlFor(scene, gesture).first();
  const isDisabled = allControlsOf(scene.view).some((each) => each.isDisabled && isSame(each.event, gesture));
  // A new tab is no part of the visit, so it is enough that its link could be pressed.
  return control.click({ force: isDisabled, trial: gesture.type === 'follow' && gesture.newTab });
}
