import type { Page } from 'playwright-core';
import { StepFailure } from '../../../engine/scenario/failure.ts';
import type { Sight } from '../../../engine/scenario/gestures.ts';
import { blocksOf, placeName, problemsOf } from '../../../engine/scenario/page.ts';
import type { Auditor } from './audit.ts';

/** A reply that a scenario asked for, or a request that was kept from leaving. */
const FAILED_REQUEST = /^Failed to load resource/;
const POLICY = /Content Security Policy/i;

/** Fails a scenario for what no step expects: a page error, a breach of the policy, a violation that axe finds. */
export class Inspector {
  private readonly faults: string[] = [];
  private readonly audited = new Set<string>();
  private readonly page: Page;
  private readonly auditor: Auditor;

  constructor(page: Page, origin: string, auditor: Auditor) {
    this.page = page;
    this.auditor = auditor;
    const add = (kind: string, message: string): void => {
      const [line = ''] = message.replaceAll(origin, '').split('\n');
      this.faults.push(`The page at ${new URL(page.url()).pathname} ${kind}: ${line}`);
    };
    page.on('pageerror', ({ message }) => add('raised an error', message));
    page.on('console', (message) => {
      const text = message.text();
      if (message.type() !== 'error' || FAILED_REQUEST.test(text)) return;
      add(POLICY.test(text) ? 'broke the security policy' : 'raised an error', text);
    });
  }

  get fault(): StepFailure | undefined {
    return this.faults[0] === undefined ? undefined : new StepFailure(this.faults[0]);
  }

  /** Audits a new screen or new errors. `closely`, which suits the end of a step, also audits newly shown blocks. */
  async inspect({ view, left }: Sight, closely = false): Promise<void> {
    if (this.fault) throw this.fault;
    const dialog = view.dialogs().at(-1)?.id;
    const id = placeName(view.screen().id, dialog);
    const hasErrors = problemsOf(view).length > 0;
    const outline = JSON.stringify([id, hasErrors, view.notice()?.tone]);
    const parts = blocksOf(view, 'in sight').map(
      (block) => `${id} ${block.key} ${String('error' in block && !!block.error)}`,
    );
    if (left !== null || (closely ? [outline, ...parts] : [outline]).every((each) => this.audited.has(each))) return;
    for (const each of [outline, ...parts]) this.audited.add(each);
    const violations = await this.auditor.violationsOn(this.page);
    if (violations.length === 0) return;
    const state = hasErrors || view.notice()?.tone === 'error' ? ', while it shows errors' : '';
    throw new StepFailure([`${id} fails an accessibility check${state}:`, ...violations].join('\n'));
  }
}
