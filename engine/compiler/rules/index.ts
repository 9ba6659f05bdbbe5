import type { Finding } from '../finding.ts';
import type { Model } from '../model/model.ts';
import type { Rule } from './rule.ts';
import { actionInSubmit } from './action-in-submit.ts';
import { callSettings } from './call-settings.ts';
import { cycle } from './cycle.ts';
import { duplicateName } from './duplicate-name.ts';
import { duplicateOption } from './duplicate-option.ts';
import { duplicatePath } from './duplicate-path.ts';
import { duplicateStep } from './duplicate-step.ts';
import { expressionSyntax } from './expression-syntax.ts';
import { finalScreen } from './final-screen.ts';
import { impossibleLimits } from './impossible-limits.ts';
import { internalError } from './internal-error.ts';
import { laterScreen } from './later-screen.ts';
import { locale } from './locale.ts';
import { misplacedBlock } from './misplaced-block.ts';
import { noDefaultRow } from './no-default-row.ts';
import { notConstant } from './not-constant.ts';
import { openapi } from './openapi.ts';
import { openapiRequest } from './openapi-request.ts';
import { readBeforeAsked } from './read-before-asked.ts';
import { sensitiveField } from './sensitive-field.ts';
import { sensitiveRead } from './sensitive-read.ts';
import { sizeLimit } from './size-limit.ts';
import { sourceRules } from './source-rules.ts';
import { typeMismatch } from './type-mismatch.ts';
import { unknownName } from './unknown-name.ts';
import { unknownOption } from './unknown-option.ts';
import { unreachableRow } from './unreachable-row.ts';
import { unreachableScreen } from './unreachable-screen.ts';
import { unsafeUrl } from './unsafe-url.ts';

export const RULES: readonly Rule[] = [
  ...sourceRules,
  actionInSubmit,
  callSettings,
  cycle,
  duplicateName,
  duplicateOption,
  duplicatePath,
  duplicateStep,
  expressionSyntax,
  finalScreen,
  impossibleLimits,
  internalError,
  laterScreen,
  locale,
  misplacedBlock,
  noDefaultRow,
  notConstant,
  openapi,
  openapiRequest,
  readBeforeAsked,
  sensitiveField,
  sensitiveRead,
  sizeLimit,
  typeMismatch,
  unknownName,
  unknownOption,
  unreachableRow,
  unreachableScreen,
  unsafeUrl,
];

/** Adds what the rules find to the model's faults. */
export function checkRules(model: Model): void {
  for (const { id, check } of RULES) check?.(model, (at, message) => model.faults.push({ rule: id, message, at }));
}

export function severityOf(id: string): Finding['severity'] {
  return RULES.find((rule) => rule.id === id)?.severity ?? 'error';
}
