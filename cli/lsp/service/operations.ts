import type { Model } from '../../../engine/compiler/model/model.ts';
import { operationsIn } from '../../../engine/compiler/openapi/document.ts';
import { type JourneyFiles, readJsonFile } from '../../../engine/compiler/source/index.ts';
import { isObject, member } from '../../../engine/expression/json.ts';
import { identified } from './ids.ts';
import { type Subject, textsOf } from './subjects.ts';

export function operationsOf({ apis }: Model, files: JourneyFiles, apiId: string | undefined): Subject[] {
  const named = apiId === undefined ? [...apis.values()] : [apis.get(apiId)];
  const documents = named.flatMap((api) => api?.source.openapi ?? []);
  return documents.flatMap((file) => operationsInFile(files, file.replace(/^(\.\/)+/, '')));
}

function operationsInFile(files: JourneyFiles, file: string): Subject[] {
  const { value: document } = readJsonFile(files, file);
  if (!isObject(document)) return [];
  return Array.from(operationsIn(document), ([id, read]) => {
    const { method, path } = read();
    const at = ['paths', path, method.toLowerCase()];
    return identified(id, `${method} ${path}`, {
      notes: textsOf(at.reduce(member, document), 'summary', 'description'),
      places: [{ path: [...at, 'operationId'], document: file }],
    });
  });
}
