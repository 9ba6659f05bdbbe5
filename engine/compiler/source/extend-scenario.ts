import type { Fragment, JsonObject, Scenario } from '../../../schemas/types.ts';
import { isForbiddenName, isObject, type Json, member } from '../../expression/json.ts';
import { suggest } from '../../expression/suggest.ts';
import type { Finding, Locate, Path } from '../finding.ts';

/** A scenario's or a fragment's file. `content` is undefined when the file has a fault. */
export interface Layer<Content extends Fragment = Fragment> {
  content: Content | undefined;
  findings: Finding[];
  locate: Locate;
}

function overlay(base: JsonObject, changes: JsonObject): JsonObject {
  const merged = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    const inner = merged[key];
    if (isForbiddenName(key)) continue;
    merged[key] = isObject(inner) && isObject(value) ? overlay(inner, value) : value;
  }
  return merged;
}

/** The fragments under a file, deepest first and each once, then the file itself. */
function stackOf(top: Layer, fragments: ReadonlyMap<string, Layer>): { layers: Layer[]; faults: Finding[] } {
  const layers = new Set<Layer>();
  const faults: Finding[] = [];
  function add(layer: Layer, above: readonly Layer[]): void {
    const written = layer.content?.extends ?? [];
    for (const [index, name] of [written].flat().entries()) {
      const fragment = fragments.get(name);
      const refuse = (message: string): void => {
        const position = layer.locate(typeof written === 'string' ? ['extends'] : ['extends', index]);
        faults.push({ rule: 'scenario-mismatch', severity: 'error', message, ...position });
      };
      if (!fragment) refuse(`There is no fragment "${name}" in "scenarios".${suggest(name, fragments.keys())}`);
      else if (!fragment.content) refuse(`The fragment "${name}" has a fault. Mend that first.`);
      else if (above.includes(fragment)) refuse(`The fragment "${name}" extends itself.`);
      else if (!layers.has(fragment)) add(fragment, [...above, fragment]);
    }
    layers.add(layer);
  }
  add(top, []);
  return { layers: [...layers], faults };
}

/** Finds a step, a reply or a setting in the file that it came from. */
function locateIn(layers: readonly Layer[], top: Layer): Locate {
  const holds = ({ content }: Layer, path: Path): boolean =>
    path.slice(0, 2).reduce<Json>(member, content as Json) !== null;
  return (path, within) => {
    const steps = layers.flatMap((layer) => (layer.content?.steps ?? []).map((_, index) => ({ layer, index })));
    const step = path[0] === 'steps' ? steps[Number(path[1])] : undefined;
    if (step) return step.layer.locate(['steps', step.index, ...path.slice(2)], within);
    return (layers.findLast((layer) => holds(layer, path)) ?? top).locate(path, within);
  };
}

/** A scenario with the fragments that it `extends` written into it. `fragments` are by name, as in `shared/start`. */
export function extended(own: Layer<Scenario>, fragments: ReadonlyMap<string, Layer>): Layer<Scenario> {
  if (own.content?.extends === undefined) return own;
  const { layers, faults } = stackOf(own, fragments);
  if (faults.length > 0) return { ...own, content: undefined, findings: faults };
  const contents = layers.flatMap(({ content }) => content ?? []);
  const content: Scenario = {
    ...own.content,
    config: contents.map(({ config = {} }) => config).reduce(overlay),
    replies: contents.reduce<NonNullable<Scenario['replies']>>((all, { replies }) => Object.assign(all, replies), {}),
    steps: contents.flatMap(({ steps = [] }) => steps),
  };
  delete content.extends;
  return { content, findings: [], locate: locateIn(layers, own) };
}
