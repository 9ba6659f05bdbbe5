import type { Formula } from '../analysis/formulas.ts';
import { openersOf } from '../analysis/openers.ts';
import { type Hole, holesIn } from '../analysis/paths/holes.ts';
import { type Prover, proverOf } from '../analysis/paths/prover.ts';
import type { Request } from '../model/model.ts';
import { nameOf } from '../model/places.ts';
import type { Scope, Site, Use } from '../model/scope.ts';
import { mayLack, querySchemaOf } from '../openapi/request.ts';
import type { Rule } from './rule.ts';

interface Output {
  site: Site;
  scope: Scope;
  form: 'printed' | 'sent';
  /** Whether the receiver is known to do without what lies at these keys. */
  allowsGap?: (keys: Hole['keys']) => boolean;
}

export const maybeUnanswered: Rule = {
  id: 'maybe-unanswered',
  description: 'An answer may be missing where it is printed or sent.',
  severity: 'warning',
  check(model, report, isSound) {
    if (!isSound) return;
    const prover = proverOf(model);
    const printed = model.printed.map(({ site, scope }): Output => ({ site, scope, form: 'printed' }));
    const reported = new Set<string>();
    for (const { site, scope, form, allowsGap } of [...printed, ...model.requests.flatMap(outputsOf)]) {
      if (!scope.screen || scope.isLoose || !site.reads.some(mayBeAnswer)) continue;
      for (const hole of holesIn(site, scope, form, prover)) {
        const written = JSON.stringify(hole.use.at);
        if (reported.has(written) || (!hole.isInText && allowsGap?.(hole.keys))) continue;
        const gap = gapsOf(hole, scope, prover).find(({ formulas, place }) => prover.mayHappen(formulas, place));
        if (!gap) continue;
        reported.add(written);
        report(hole.use.at, explain({ ...hole, formulas: gap.formulas }, scope, form, gap.place, prover));
      }
    }
  },
};

const mayBeAnswer = ({ expr }: Use): boolean =>
  expr.op === 'read' && (expr.from === 'answers' || expr.from === 'values');

/** A dialog lies over the place that opened it, so that is where a screen's answer must be there. */
function gapsOf({ field, formulas }: Hole, scope: Scope, prover: Prover): { formulas: Formula[]; place: Scope }[] {
  if (scope.screen?.kind !== 'dialog' || field.screen.kind === 'dialog') return [{ formulas, place: scope }];
  const guarded = [...formulas, ...prover.guardsOf(scope)];
  return openersOf(scope.screen.id, scope.model).map((place) => ({ formulas: guarded, place }));
}

function outputsOf({ scope, operation, pathParameters, query, headers, body }: Request): Output[] {
  const sent = (site: Site | undefined, allowsGap?: Output['allowsGap']): Output[] =>
    site ? [{ site, scope, form: 'sent', ...(allowsGap && { allowsGap }) }] : [];
  const needs = (header: string): boolean =>
    !operation ||
    operation.parameters.some(
      (each) => each.in === 'header' && each.isRequired && each.name.toLowerCase() === header.toLowerCase(),
    );
  return [
    ...[...pathParameters.values()].flatMap((site) => sent(site)),
    ...[...headers].flatMap(([name, site]) => sent(site, () => !needs(name))),
    ...sent(query, operation && ((keys) => mayLack(querySchemaOf(operation), keys, operation.document))),
    ...sent(body, operation && ((keys) => mayLack(operation.body?.schema ?? null, keys, operation.document))),
  ];
}

function explain(hole: Hole, scope: Scope, form: Output['form'], seenFrom: Scope, prover: Prover): string {
  const { use, field, isInText } = hole;
  const subject = use.target.kind === 'value' ? `${use.text} needs "${field.fullName}", which` : `"${field.fullName}"`;
  const place = scope.trail.length > 0 ? `where ${nameOf(scope.screen)} uses this` : 'here';
  const fallback = form === 'sent' && !isInText ? '?? null if the server can do without it' : "?? '…'";
  return `${subject} may be unanswered ${place}: ${causeOf(hole, seenFrom, prover)}. Guard this with a "when", or add ${fallback}.`;
}

function causeOf({ field, formulas }: Hole, scope: Scope, prover: Prover): string {
  const { screen } = field;
  if (field.isOptional) return 'it is optional';
  if (prover.mayHappen([...formulas, { not: prover.shown(field) }], scope)) return 'it is not always shown';
  if (screen === scope.screen) return 'the visitor may not have filled it in yet';
  return `a visitor can get there without completing ${nameOf(screen)}`;
}
