import { suggest } from '../../expression/index.ts';
import { isObject, type JsonObject } from '../../expression/json.ts';
import type { Finding } from '../finding.ts';
import { type Model, report } from '../model/model.ts';
import { topScope } from '../model/scope.ts';
import { type JourneyFiles, readJsonFile } from '../source/index.ts';
import { type Api, operationsIn } from './document.ts';

/** Fills `model.apis`, and gives what is wrong inside the documents' files. */
export function loadApis(model: Model, files: JourneyFiles): Finding[] {
  const findings: Finding[] = [];
  for (const [id, source] of Object.entries(model.journey.apis ?? {})) {
    const path = ['apis', id];
    const operations: Api['operations'] = new Map();
    const owners = new Map<string, string>();
    const documents = [source.openapi].flat().map((file, index) => {
      const at = { path: [...path, 'openapi', ...(Array.isArray(source.openapi) ? [index] : [])] };
      const refuse = (message: string): void => report(topScope(model), 'openapi', at, message);
      const document = readDocument(file, files, findings);
      if (typeof document === 'string') refuse(document);
      for (const [name, operation] of isObject(document) ? operationsIn(document) : []) {
        const owner = owners.get(name);
        if (owner !== undefined) refuse(`Operation "${name}" is also in "${owner}". Give each its own operationId.`);
        owners.set(name, file);
        operations.set(name, operation);
      }
      return document;
    });
    model.apis.set(id, documents.every(isObject) ? { source, path, operations } : undefined);
  }
  return findings;
}

/** The document; or else why it is refused, or `undefined` if `findings` have been given the cause. */
function readDocument(written: string, files: JourneyFiles, findings: Finding[]): JsonObject | string | undefined {
  const file = written.replace(/^(\.\/)+/, '');
  if (/^\/|[\\:]|(^|\/)\.\.(\/|$)/.test(file)) {
    return `"${written}" is not inside the journey's folder. Copy the document there, and name it with /.`;
  }
  if (files.size(file) === undefined) {
    const folder = file.replace(/[^/]*$/, '');
    const beside = files.list(folder.slice(0, -1)).map((name) => folder + name);
    return `There is no file "${file}".${suggest(file, beside)}`;
  }
  if (/\.ya?ml$/i.test(file)) return `"${file}" is YAML. Save the document as JSON.`;
  const { value, findings: inFile } = readJsonFile(files, file);
  findings.push(...inFile);
  if (value === undefined) return undefined;
  if (isObject(value) && typeof value.openapi === 'string' && /^3\.[01]\b/.test(value.openapi)) return value;
  return `"${file}" is not an OpenAPI 3.0 or 3.1 document: its "openapi" key must give such a version.`;
}
