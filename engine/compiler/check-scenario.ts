import type { Expectation, Scenario, ScenarioStep } from '../../schemas/types.ts';
import { print } from '../expression/evaluate/index.ts';
import { type Problem, suggest } from '../expression/index.ts';
import { isList, isObject, type Json } from '../expression/json.ts';
import { type Checkable, failed, playsOf, requireCall } from '../scenario/plays.ts';
import { checkedLocale, startingTime } from '../scenario/steps.ts';
import type { Path } from './finding.ts';
import { append, type Fault, type Model } from './model/model.ts';
import type { FieldNode } from './model/nodes.ts';
import type { At } from './model/scope.ts';
import { mendsFor } from './resolve/sites.ts';
import { scenarioMismatch } from './rules/scenario-mismatch.ts';
import { unusedSetting } from './rules/unused-setting.ts';

const ROW_NUMBER = /^\d+$/;

const keyAt = (path: Path): At => ({ path, within: { key: true } });
const fault = (at: At, message: string): Fault => ({ rule: scenarioMismatch.id, message, at });

/** The fault that one of the runner's own checks throws, if any. `at` is where its name is written. */
function refusal(check: () => unknown, at?: At): Fault[] {
  try {
    check();
    return [];
  } catch (error) {
    const { failure } = failed('', error);
    return failure ? [fault(at ?? { path: failure.path }, failure.message)] : [];
  }
}

/** Finds, without playing it, what a scenario is sure to fail on. The journey must have no errors. */
export function scenarioChecker(model: Model, subject: Checkable): (scenario: Scenario) => Fault[] {
  const { program } = subject.journey;
  const fields = new Map<string, FieldNode[]>();
  for (const field of model.fields) if (!field.block.scope.isLoose) append(fields, field.fullName, field);
  const fieldsNamed = (name: string): FieldNode[] | undefined =>
    fields.get(
      name
        .split('.')
        .filter((segment) => !ROW_NUMBER.test(segment))
        .join('.'),
    );

  function checkField(name: string, at: At): Fault[] {
    if (fieldsNamed(name)) return [];
    const segments = name.split('.');
    const numbered = Array.from(fields.keys(), (known) => {
      const parts = known.split('.');
      for (const [index, segment] of segments.entries()) if (ROW_NUMBER.test(segment)) parts.splice(index, 0, segment);
      return parts.join('.');
    });
    return [fault(at, `The journey has no field "${name}".${suggest(name, numbered)}`)];
  }

  function checkOption(name: string, answer: Json, path: Path): Fault[] {
    if (isList(answer)) return answer.flatMap((each, index) => checkOption(name, each, [...path, index]));
    const values = (fieldsNamed(name) ?? []).flatMap(({ source, options }) =>
      source.type === 'lookup' || options.length === 0 ? [undefined] : options.map(({ value }) => value),
    );
    const offered = values.flatMap((value) => (typeof value === 'object' || value === undefined ? [] : [print(value)]));
    if (values.length === 0 || offered.length < values.length || typeof answer === 'object') return [];
    if (answer === '' || offered.includes(print(answer))) return [];
    return [fault({ path }, `"${name}" has no option ${JSON.stringify(answer)}.${suggest(print(answer), offered)}`)];
  }

  const made = model.requests.filter(({ call, scope }) => !scope.isLoose && !call.isToken);
  const madeNames = new Set(made.flatMap(({ call }) => [call.id, call.name]));
  const isToken = (id: string): boolean => program.tokens?.some((token) => token.id === id) === true;

  const checkCalls = (calls: object, path: Path): Fault[] =>
    Object.keys(calls)
      .filter((id) => !madeNames.has(id) && !isToken(id))
      .flatMap((id) => refusal(() => requireCall(subject, id), keyAt([...path, id])));

  const problems = new Map<string, Problem[]>();

  function problemsIn(condition: string): Problem[] {
    const found = problems.get(condition) ?? subject.checkCondition(condition).problems;
    problems.set(condition, found);
    return found;
  }

  /** `written` is the expectation before an example filled its holes, which moves what follows them. */
  function checkExpectation(expected: Expectation, written: Expectation, path: Path): Fault[] {
    const { screen, dialog, errors = {}, sent = {}, requested = {}, that = [] } = expected;
    const faults = Object.keys(errors).flatMap((name) => checkField(name, keyAt([...path, 'errors', name])));
    if (screen !== undefined && !model.screens.has(screen)) {
      const message = `The journey has no screen "${screen}".${suggest(screen, model.screens.keys())}`;
      faults.push(fault({ path: [...path, 'screen'] }, message));
    }
    const dialogs = (program.dialogs ?? []).map(({ step }) => step);
    if (typeof dialog === 'string' && !dialogs.includes(dialog))
      faults.push(
        fault({ path: [...path, 'dialog'] }, `The journey has no dialog "${dialog}".${suggest(dialog, dialogs)}`),
      );
    for (const [index, source] of that.entries()) {
      const at = [...path, 'that', index];
      for (const problem of problemsIn(source)) {
        const within = { offset: problem.offset, length: problem.length };
        const exact = { ...fault({ path: at, within }, problem.message), mends: mendsFor(problem, at) };
        faults.push(source === written.that?.[index] ? exact : fault({ path: at }, problem.message));
      }
    }
    return [...faults, ...checkCalls(sent, [...path, 'sent']), ...checkCalls(requested, [...path, 'requested'])];
  }

  function checkStep(step: ScenarioStep, written: ScenarioStep, path: Path): Fault[] {
    if ('expect' in step && 'expect' in written)
      return checkExpectation(step.expect, written.expect, [...path, 'expect']);
    if ('remove' in step) return checkField(step.remove, { path: [...path, 'remove'] });
    return Object.entries('answer' in step ? step.answer : {}).flatMap(([name, answer]) => {
      const at = [...path, 'answer', name];
      return [...checkField(name, keyAt(at)), ...checkOption(name, answer, at)];
    });
  }

  // A fragment's steps come again in each scenario that extends it.
  const soundSteps = new Set<ScenarioStep>();

  function checkStepOnce(step: ScenarioStep, written: ScenarioStep, index: number): Fault[] {
    const faults = soundSteps.has(step) ? [] : checkStep(step, written, ['steps', index]);
    if (faults.length === 0) soundSteps.add(step);
    return faults;
  }

  return (written) => [
    ...unknownSettings(written.config ?? {}, model.journey.config ?? {}),
    ...playsOf(written).flatMap((play) => {
      if (!('scenario' in play)) return play.failure ? [fault({ path: play.failure.path }, play.failure.message)] : [];
      const { scenario } = play;
      return [
        ...refusal(() => startingTime(scenario)),
        ...refusal(() => checkedLocale(scenario)),
        ...checkCalls(scenario.replies ?? {}, ['replies']),
        ...scenario.steps.flatMap((step, index) => checkStepOnce(step, written.steps[index] ?? step, index)),
      ];
    }),
  ];
}

/** A setting that the journey lacks does no harm, so it is only a warning. Deeper keys may be rows of data. */
function unknownSettings(given: Json, known: Json): Fault[] {
  if (!isObject(given) || !isObject(known)) return [];
  return Object.keys(given)
    .filter((key) => !Object.hasOwn(known, key) && !key.includes('{{'))
    .map((key) => ({
      rule: unusedSetting.id,
      message: `The journey has no setting "${key}", so this changes nothing.${suggest(key, Object.keys(known))}`,
      at: keyAt(['config', key]),
    }));
}
