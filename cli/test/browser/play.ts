import { stripVTControlCharacters } from 'node:util';
import type { BrowserContext, Page } from 'playwright-core';
import type { Json } from '../../../engine/runtime/index.ts';
import { normalPath } from '../../../engine/runtime/program/outline.ts';
import { Conduct } from '../../../engine/scenario/conduct.ts';
import { checkExpectation, expressionsIn, type Observed } from '../../../engine/scenario/expectations.ts';
import { StepFailure } from '../../../engine/scenario/failure.ts';
import { inStep, requireCall, type Subject } from '../../../engine/scenario/plays.ts';
import { checkedLocale, gesturesOf } from '../../../engine/scenario/steps.ts';
import type { Expectation, Scenario, ScenarioStep } from '../../../schemas/types.ts';
import type { Auditor } from './audit.ts';
import { BrowserTab } from './browser-tab.ts';
import { Inspector } from './inspector.ts';
import { Network } from './network.ts';
import type { Reading } from './page/protocol.ts';
import { Surroundings } from './surroundings.ts';

/** Only a control that can never be used takes this long. */
const PATIENCE_MS = 20_000;
const LOADING_PATIENCE_MS = 60_000;

export interface Stage {
  subject: Subject;
  origin: string;
  auditor: Auditor;
}

async function observe(
  subject: Subject,
  page: Page,
  wanted: Expectation,
): Promise<Omit<Observed, 'left' | 'followed' | 'logged' | 'requests'>> {
  const { path, ...reading } = JSON.parse(await page.evaluate(() => journeyProbe.read())) as Reading;
  const values = new Map<string, Json>();
  for (const expr of expressionsIn(subject, wanted).map((each) => JSON.stringify(each))) {
    values.set(expr, JSON.parse(await page.evaluate((it) => journeyProbe.evaluate(it), expr)) as Json);
  }
  const screen = subject.journey.program.screens.find((each) => normalPath(each.path) === normalPath(path));
  return { ...reading, screen: screen?.step ?? path, evaluate: (expr) => values.get(JSON.stringify(expr)) ?? null };
}

/** Playwright gives up on a control that stays hidden or covered, and its log says which. */
function explained(error: unknown): unknown {
  if (!(error instanceof Error) || error.name !== 'TimeoutError') return error;
  const log = stripVTControlCharacters(error.message);
  if (/^page\./.test(log)) return new StepFailure('The page did not load.');
  const cover = /- (<.*) intercepts pointer events/.exec(log)?.[1];
  return new StepFailure(
    `The visitor cannot use this control: it is ${cover ? `covered by ${cover}` : 'not in sight'}.`,
  );
}

/** Plays one scenario, with its holes filled, in a context of its own. Throws a `StepFailure` unless it passes. */
export async function play(
  { subject, origin, auditor }: Stage,
  context: BrowserContext,
  scenario: Scenario,
): Promise<void> {
  const { config = {}, referrer, outdatedBrowser, replies = {} } = scenario;
  const { program } = subject.journey;
  const network = new Network(origin, config);
  // A request may outlive its page.
  await context.route('**/*', (route) => network.handle(route).catch(() => undefined));
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.setDefaultNavigationTimeout(LOADING_PATIENCE_MS);

  const surroundings = new Surroundings(page, network, scenario, program);
  const locale = checkedLocale(scenario) ?? program.locale;
  const inspector = new Inspector(page, origin, auditor);
  const onRest = (): Promise<void> => inspector.inspect(tab);
  const tab: BrowserTab = new BrowserTab({
    page,
    origin,
    program,
    locale,
    referrer,
    outdatedBrowser,
    network,
    surroundings,
    onRest,
  });
  const conduct = new Conduct(tab);
  for (const id of Object.keys(replies)) requireCall(subject, id, 'replies', id);

  async function take(step: ScenarioStep): Promise<void> {
    if (!tab.isOpen && !('open' in step)) {
      await tab.make({ type: 'open', url: '/' });
      if ('reload' in step) return;
    }
    if ('expect' in step) {
      const seen = await observe(subject, page, step.expect);
      const { left, followed, logged } = tab;
      checkExpectation(
        subject,
        { ...seen, left, followed, logged, requests: surroundings.server.requests },
        step.expect,
      );
    } else {
      for (const gesture of gesturesOf(step, conduct)) await tab.make(gesture);
    }
    await inspector.inspect(tab, true);
  }

  for (const [index, step] of scenario.steps.entries()) {
    await take(step).catch((error: unknown) => {
      throw inStep(inspector.fault ?? explained(error), step, index);
    });
  }
}
