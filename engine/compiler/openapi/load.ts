import { suggest } from '../../expression/index.ts';
import { isObject } from '../../expression/json.ts';
import type { Finding } from '../finding.ts';
import { type Model, report } from '../model/model.ts';
import { topScope } from '../model/scope.ts';
import { type JourneyFiles, readJsonFile } from '../source/index.ts';
import { operationsIn } from './document.ts';

/** Fills `model.apis`, and gives what is wrong inside the documents' files. */
export function loadApis(model: Model, files: JourneyFiles): Finding[] {
  return Object.entries(model.journey.apis ?? {}).flatMap(([id, source]) => {
    const path = ['apis', id];
    const refuse = (message: string): Finding[] => {
      report(topScope(model), 'openapi', { path: [...path, 'openapi'] }, message);
      return [];
    };
    model.apis.set(id, undefined);
    const file = source.openapi.replace(/^(\.\/)+/, '');
    if (/^\/|[\\:]|(^|\/)\.\.(\/|$)/.test(file)) {
      return refuse(
        `"${source.openapi}" is not inside the journey's folder. Copy the document there, and name it with /.`,
      );
    }
    if (files.size(file) === undefined) {
      const folder = file.replace(/[^/]*$/, '');
      const beside = files.list(folder.slice(0, -1)).map((name) => folder + name);
      return refuse(`There is no file "${file}".${suggest(file, beside)}`);
    }
    if (/\.ya?ml$/i.test(file)) return refuse(`"${file}" is YAML. Save the document as JSON.`);
    const { value, findings } = readJsonFile(files, file);
    if (value === undefined) return findings;
    if (!isObject(value) || typeof value.openapi !== 'string' || !/^3\.[01]\b/.test(value.openapi)) {
      return refuse(`"${file}" is not an OpenAPI 3.0 or 3.1 document: its "openapi" key must give such a version.`);
    }
    model.apis.set(id, { source, path, operations: operationsIn(value) });
    return findings;
  });
}
