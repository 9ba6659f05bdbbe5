import type { Finding } from '../finding.ts';
import type { Fault, Model } from '../model/model.ts';
import type { Rule } from './rule.ts';
import { actionInSubmit } from './action-in-submit.ts';
import { callSettings } from './call-settings.ts';
import { constantCondition } from './constant-condition.ts';
import { cycle } from './cycle.ts';
import { dialogAnswer } from './dialog-answer.ts';
import { duplicateName } from './duplicate-name.ts';
import { duplicateOption } from './duplicate-option.ts';
import { duplicatePath } from './duplicate-path.ts';
import { duplicateStep } from './duplicate-step.ts';
import { expressionSyntax } from './expression-syntax.ts';
import { finalScreen } from './final-screen.ts';
import { impossibleLimits } from './impossible-limits.ts';
import { internalError } from './internal-error.ts';
import { invalidReturns } from './invalid-returns.ts';
import { laterScreen } from './later-screen.ts';
import { likelySecret } from './likely-secret.ts';
import { locale } from './locale.ts';
import { maybeUnanswered } from './maybe-unanswered.ts';
import { migrationSource } from './migration-source.ts';
import { migrationTarget } from './migration-target.ts';
import { migrationVersion } from './migration-version.ts';
import { misplacedBlock } from './misplaced-block.ts';
import { misplacedStore } from './misplaced-store.ts';
import { missingAsset } from './missing-asset.ts';
import { missingAutocomplete } from './missing-autocomplete.ts';
import { missingLabel } from './missing-label.ts';
import { missingTranslation } from './missing-translation.ts';
import { noDefaultRow } from './no-default-row.ts';
import { notConstant } from './not-constant.ts';
import { openapiRequest } from './openapi-request.ts';
import { openapi } from './openapi.ts';
import { readBeforeAsked } from './read-before-asked.ts';
import { scenarioMismatch } from './scenario-mismatch.ts';
import { sensitiveField } from './sensitive-field.ts';
import { sensitiveRead } from './sensitive-read.ts';
import { customMismatch } from './custom-mismatch.ts';
import { serverCall } from './server-call.ts';
import { sideTripGroup } from './side-trip-group.ts';
import { sizeLimit } from './size-limit.ts';
import { sourceRules } from './source-rules.ts';
import { staleTranslation } from './stale-translation.ts';
import { translationMismatch } from './translation-mismatch.ts';
import { typeMismatch } from './type-mismatch.ts';
import { unanchoredPattern } from './unanchored-pattern.ts';
import { unknownAutocomplete } from './unknown-autocomplete.ts';
import { unknownName } from './unknown-name.ts';
import { unknownOption } from './unknown-option.ts';
import { unmarkedSensitive } from './unmarked-sensitive.ts';
import { unreachableRow } from './unreachable-row.ts';
import { unreachableScreen } from './unreachable-screen.ts';
import { unsafeUrl } from './unsafe-url.ts';
import { unstoredFile } from './unstored-file.ts';
import { untrustedResult } from './untrusted-result.ts';
import { unusedAction } from './unused-action.ts';
import { unusedCall } from './unused-call.ts';
import { unusedDialog } from './unused-dialog.ts';
import { unusedParam } from './unused-param.ts';
import { unusedPart } from './unused-part.ts';
import { unusedSetting } from './unused-setting.ts';
import { unusedValue } from './unused-value.ts';
import { unusedVariable } from './unused-variable.ts';

const ERRORS: readonly Rule[] = [
  ...sourceRules,
  actionInSubmit,
  callSettings,
  cycle,
  dialogAnswer,
  duplicateName,
  duplicateOption,
  duplicatePath,
  duplicateStep,
  expressionSyntax,
  finalScreen,
  impossibleLimits,
  internalError,
  invalidReturns,
  laterScreen,
  locale,
  migrationSource,
  migrationTarget,
  migrationVersion,
  misplacedBlock,
  misplacedStore,
  noDefaultRow,
  notConstant,
  openapi,
  readBeforeAsked,
  scenarioMismatch,
  sensitiveField,
  sensitiveRead,
  serverCall,
  customMismatch,
  sizeLimit,
  translationMismatch,
  typeMismatch,
  unknownName,
  unknownOption,
  unreachableRow,
  unreachableScreen,
  unsafeUrl,
];

/** Only lint runs these, so that building a journey never waits for them. */
const ADVICE: readonly Rule[] = [
  constantCondition,
  likelySecret,
  maybeUnanswered,
  missingAsset,
  missingAutocomplete,
  missingLabel,
  missingTranslation,
  openapiRequest,
  sideTripGroup,
  staleTranslation,
  unanchoredPattern,
  unknownAutocomplete,
  unmarkedSensitive,
  unstoredFile,
  untrustedResult,
  unusedAction,
  unusedCall,
  unusedDialog,
  unusedParam,
  unusedPart,
  unusedSetting,
  unusedValue,
  unusedVariable,
];

export const RULES: readonly Rule[] = [...ERRORS, ...ADVICE];

/** Adds the errors that the rules find to the model's faults. */
export function checkRules(model: Model): void {
  for (const { id, check } of ERRORS)
    check?.(model, (at, message) => model.faults.push({ rule: id, message, at }), false);
}

/** The warnings about a model. `isSound` says that it has no errors. */
export function adviceOn(model: Model, isSound: boolean): Fault[] {
  const faults: Fault[] = [];
  for (const { id, check } of ADVICE)
    check?.(model, (at, message, mends) => faults.push({ rule: id, message, at, mends }), isSound);
  return faults.filter(({ at }) => !model.gaps.covers(at.path));
}

export function severityOf(id: string): Finding['severity'] {
  return RULES.find((rule) => rule.id === id)?.severity ?? 'error';
}
