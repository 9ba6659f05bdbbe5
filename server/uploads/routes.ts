import { isAccepted } from '../../engine/runtime/fields/file-rules.ts';
import type { Program } from '../../engine/runtime/index.ts';
import { migrateName } from '../../engine/runtime/migrations/answers.ts';
import { nameIn } from '../../engine/runtime/migrations/names.ts';
import type { FileField } from '../../engine/runtime/program/blocks.ts';
import { outlineOf } from '../../engine/runtime/program/outline.ts';
import { RequestError } from '../request-error.ts';
import type { Service } from '../service.ts';
import { hourlyLimit } from '../submissions/settings.ts';
import { openRecords } from '../submissions/tables.ts';
import { fileFieldsOf } from './claims.ts';
import { receiveFile, tooLarge } from './receive.ts';
import { shownName } from './safe-name.ts';

const DEFAULT_UPLOADS_PER_HOUR = 200;

const QUERY = {
  type: 'object',
  required: ['field', 'name'],
  properties: { field: { type: 'string' }, name: { type: 'string', minLength: 1 } },
};

/** A page that was opened before a migration still asks by the old id. */
function fieldWithId(program: Program, fields: readonly FileField[], id: string): FileField {
  const earlierVersions = (program.migrations ?? []).map(({ version }) => version - 1).reverse();
  const names = [program.version, ...earlierVersions].map((version) => migrateName(program, version, nameIn(id)));
  const field =
    fields.find((each) => each.id === id) ??
    names.flatMap((name) => fields.filter((each) => nameIn(each.id) === name)).at(0);
  if (field) return field;
  throw new RequestError(400, 'UNKNOWN_FIELD', `The query's "field" is not one of this journey's file fields.`);
}

export const uploads: Service = async (app, tools) => {
  const { program } = tools.journey;
  const fields = fileFieldsOf(outlineOf(program));
  const db = await openRecords(tools);
  const limit = hourlyLimit(tools, 'UPLOADS_PER_HOUR', DEFAULT_UPLOADS_PER_HOUR);

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/octet-stream', (_request, _body, done) => done(null));

  app.post<{ Querystring: { field: string; name: string } }>(
    '/uploads',
    { schema: { querystring: QUERY }, bodyLimit: Math.max(...fields.map(({ maxBytes }) => maxBytes)) },
    async (request, reply) => {
      const field = fieldWithId(program, fields, request.query.field);
      const name = shownName(request.query.name);
      if (!isAccepted(field, name)) {
        const endings = field.accept?.join(', ') ?? '';
        throw new RequestError(415, 'FILE_TYPE_REFUSED', `This field takes only files that end in ${endings}.`);
      }
      if (Number(request.headers['content-length']) > field.maxBytes) throw tooLarge(field);
      await limit(request);
      return reply.code(201).send(await receiveFile(db, tools, { field, name, body: request.raw }));
    },
  );
};
