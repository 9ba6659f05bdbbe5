import type Axe from 'axe-core';
import type { Page } from 'playwright-core';

const SHOWN_PLACES = 3;
const SHOWN_HTML = 160;

/** WCAG 2.2 AA and axe's best practices. A journey has no frames. */
const OPTIONS: Axe.RunOptions = {
  resultTypes: ['violations'],
  rules: { 'target-size': { enabled: true } },
  iframes: false,
  preload: false,
};

declare const axe: typeof Axe;

function describe({ id, help, nodes }: Axe.Result): string[] {
  const places = nodes.slice(0, SHOWN_PLACES).flatMap(({ html, any, all, none }) => {
    const element = html.replace(/\s+/g, ' ');
    const [check] = [...all, ...none, ...any];
    const shown = element.length > SHOWN_HTML ? `${element.slice(0, SHOWN_HTML)}…` : element;
    return [`  ${shown}`, ...(check ? [`    ${check.message}`] : [])];
  });
  const more = nodes.length > SHOWN_PLACES ? [`  and ${nodes.length - SHOWN_PLACES} more`] : [];
  return [`${help} [${id}]`, ...places, ...more];
}

/** Runs axe on the pages of one site. A page that it has seen before, to the letter, gets the same verdict. */
export class Auditor {
  private readonly verdicts = new Map<string, string[]>();
  private readonly script: string;

  constructor(script: string) {
    this.script = script;
  }

  /** The lines that describe the page's violations: none if it passes. */
  async violationsOn(page: Page): Promise<string[]> {
    const html = await page.evaluate(() => document.body.outerHTML);
    const verdict = this.verdicts.get(html) ?? (await this.run(page));
    this.verdicts.set(html, verdict);
    return verdict;
  }

  private async run(page: Page): Promise<string[]> {
    if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(`${this.script}\n;undefined`);
    const violations = await page.evaluate(async (options) => {
      // What is still loading or fading in would be measured differently from one run to the next.
      await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
      return (await axe.run(document, options)).violations;
    }, OPTIONS);
    return violations.flatMap(describe);
  }
}
