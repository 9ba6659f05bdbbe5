import { expect, type Locator, type Page } from '@playwright/test';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string): Locator => scope.getByRole('button', { name, exact: true });

export const link = (scope: Scope, name: string): Locator => scope.getByRole('link', { name, exact: true });

export const radio = (scope: Scope, name: string): Locator => scope.getByRole('radio', { name, exact: true });

export const checkbox = (scope: Scope, name: string): Locator => scope.getByRole('checkbox', { name, exact: true });

export const textbox = (scope: Scope, name: string): Locator => scope.getByRole('textbox', { name, exact: true });

export const combobox = (scope: Scope, name: string): Locator => scope.getByRole('combobox', { name, exact: true });

export const dialog = (page: Page, name: string): Locator => page.getByRole('dialog', { name, exact: true });

/** Waits until no call is holding the visitor up. */
export async function settled(page: Page): Promise<void> {
  await expect(page.locator('.journey-loading > *')).toHaveCount(0);
}

/** Clicks an option's label, which covers its tile, without waiting for the outcome. */
export async function clickOption(option: Locator): Promise<void> {
  const id = await option.getAttribute('id');
  await option.page().locator(`label[for="${id}"]`).click();
}

/** Chooses an option, and waits for the provider to accept it. */
export async function choose(option: Locator): Promise<void> {
  await clickOption(option);
  await settled(option.page());
  await expect(option).toBeChecked();
}

export async function unchoose(option: Locator): Promise<void> {
  await clickOption(option);
  await settled(option.page());
  await expect(option).not.toBeChecked();
}

/** Presses a button that calls the provider, and waits for the answer. */
export async function press(control: Locator): Promise<void> {
  await control.click();
  await settled(control.page());
}

/** Fills in a field that is sent when the visitor leaves it. */
export async function enter(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.blur();
  await settled(field.page());
}

/** Opens an accordion. Its button's name goes on with a note of what is chosen in it. */
export async function expand(page: Page, title: string): Promise<void> {
  await press(page.getByRole('button', { name: new RegExp(`^${title}`), expanded: false }));
}

/** Presses Tab until the focus is on `control`. */
export async function tabTo(control: Locator): Promise<void> {
  await control.waitFor();
  const target = await control.elementHandle();
  for (let presses = 0; presses < 80; presses++) {
    if (await target?.evaluate((element) => element === document.activeElement)) break;
    await control.page().keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}
