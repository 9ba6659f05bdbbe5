import { type Compiled, compileCondition } from '../expression/index.ts';
import { ANY } from '../expression/types.ts';
import type { Program } from '../runtime/program/program.ts';
import { type JourneyTypes, typesOf } from './declarations.ts';
import { emitProgram } from './emit/program.ts';
import { checkUnused } from './emit/unused.ts';
import type { Finding, Locate } from './finding.ts';
import { inOrder, internalFinding, isError, located } from './located.ts';
import { gapsOf } from './model/gaps.ts';
import { copyOf, type Model } from './model/model.ts';
import { topScope } from './model/scope.ts';
import { createSharing } from './model/sharing.ts';
import { loadApis } from './openapi/load.ts';
import { createModel } from './resolve/create-model.ts';
import { TooLarge } from './resolve/expansion.ts';
import { resolveFlow } from './resolve/flow.ts';
import { namesFor } from './resolve/names.ts';
import { outlineJourney } from './resolve/outline.ts';
import { siteOf } from './resolve/sites.ts';
import { checkRules } from './rules/index.ts';
import { type JourneyFiles, loadSource } from './source/index.ts';
import { linesIn } from './source/json/read-json-file.ts';
import { type SourceMap, sourceMapOf } from './source-map.ts';
import { loadCatalogues } from './translate/catalogue.ts';
import { addTranslations, type Sound } from './translate/translate.ts';
import { noteWritings } from './translate/written.ts';

export interface Analysis {
  /** Without repeats, in the order of their places. */
  findings: Finding[];
  /** These four are present when no finding is an error. */
  program?: Program;
  types?: JourneyTypes;
  sourceMap?: () => SourceMap;
  /** Compiles a condition that may read everything in the journey, as a scenario's `that` does. */
  checkCondition?: (source: string) => Compiled;
  /** Present if the journey could be resolved to its end. */
  resolved?: { model: Model; locate: Locate };
  /** Present if it has catalogues, or `wantsTexts`, and no errors but in them. */
  sound?: Sound;
}

/**
 * Runs the compiler's passes, and never throws. With `mayShare` the program is equal, but several places may hold one
 * object for a call or a named action. It is then only for lint: translating and exploring tell places by identity.
 */
export function analyse(files: JourneyFiles, { wantsTexts = false, mayShare = false } = {}): Analysis {
  const findings: Finding[][] = [];
  try {
    const { journey, findings: inSource, dropped, holes, locate } = loadSource(files);
    findings.push(inSource);
    if (!journey) return { findings: inOrder(inSource) };
    // A gap hides what follows from it, which is safe only while an error stops the build.
    const model = createModel(journey, gapsOf(inSource.some(isError) ? dropped : []), holes);
    model.files = files;
    findings.push(loadApis(model, files));
    const { catalogues, findings: inCatalogues } = loadCatalogues(files);
    const writings = wantsTexts || catalogues.length > 0 ? noteWritings(model) : undefined;
    if (mayShare && !writings) model.sharing = createSharing();
    const built = build(model);
    const faults = model.faults.filter(({ at }) => !model.gaps.covers(at.path));
    findings.push(located(faults, locate, linesIn(files)));
    const isSound = built && !findings.flat().some(isError);
    const sound = writings && isSound ? { model: built.model, program: built.program, writings } : undefined;
    findings.push(inCatalogues, sound ? addTranslations(sound, catalogues, linesIn(files)) : []);
    const all = inOrder(findings.flat());
    if (!built) return { findings: all };
    const resolved = { model, locate };
    if (all.some(isError)) return { findings: all, resolved, sound };
    const { program, types } = built;
    return {
      findings: all,
      resolved,
      sound,
      program,
      types,
      sourceMap: () => sourceMapOf(built.model, locate),
      checkCondition: (source) => {
        const site = siteOf([], { op: 'literal', value: null }, ANY);
        return compileCondition(source, namesFor(site, topScope(built.model), 0));
      },
    };
  } catch (error) {
    return { findings: inOrder([...findings.flat(), internalFinding(error)]) };
  }
}

function build(model: Model): { program: Program; types: JourneyTypes; model: Model } | undefined {
  try {
    resolveFlow(model);
    const program = emitProgram(model, outlineJourney(model));
    // Nothing else is used twice, and the rules need the memory.
    model.sharing = undefined;
    const types = typesOf(model);
    // What nothing uses is added to the model next, and must stay out of a scenario's reach.
    const inUse = { ...model, gaps: gapsOf([]), calls: copyOf(model.calls), steps: copyOf(model.steps) };
    Object.assign(inUse, {
      conditions: [...model.conditions],
      tables: [...model.tables],
      requests: [...model.requests],
    });
    checkUnused(model);
    checkRules(model);
    return { program, types, model: inUse };
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    model.faults.push({ rule: 'size-limit', message: error.message, at: { path: error.path } });
    return undefined;
  }
}
