import formBody from '@fastify/formbody';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { RequestError } from 'journey-engine/server';
import { OPERATIONS, type Operation, type Operations } from './operations.ts';
import { validatorFor } from './validator.ts';

type Handler<Id extends keyof Operations> = (
  request: FastifyRequest<{ Body: Operations[Id]['body']; Querystring: Operations[Id]['query'] }>,
  reply: FastifyReply,
) => Operations[Id]['reply'] | Promise<Operations[Id]['reply']>;

/** Adds the route of one operation. Its method, path, validation and types all come from the openapi folder. */
export type Implement = <Id extends keyof Operations>(id: Id, handler: Handler<Id>) => void;

/** `authenticate` runs first for every operation whose document asks for an access token, and throws to refuse. */
export async function bindContract(
  api: FastifyInstance,
  authenticate: (request: FastifyRequest) => Promise<void>,
): Promise<Implement> {
  await api.register(formBody);

  return <Id extends keyof Operations>(id: Id, handler: Handler<Id>) => {
    const operation = OPERATIONS.find((candidate) => candidate.id === id);
    if (!operation)
      throw new Error(`No document in the openapi folder has the operation "${id}". Put it back, or remove its route.`);
    api.route<{ Body: Operations[Id]['body']; Querystring: Operations[Id]['query'] }>({
      method: operation.method,
      url: operation.path,
      schema: requestSchema(operation),
      validatorCompiler: validatorFor(operation.document),
      onRequest: async (request) => {
        if (operation.needsToken) await authenticate(request);
        checkContentType(operation, request.headers['content-type']);
      },
      handler: async (request, reply) => {
        // Fastify would send a reply that is a string, such as "Fail", without its JSON quotes.
        const json = JSON.stringify(await handler(request, reply));
        return reply.type('application/json').send(json);
      },
    });
  };
}

function requestSchema({ query, body }: Operation): FastifySchema {
  if (!body) return { querystring: query };
  // Fastify validates an absent body as null.
  return { querystring: query, body: body.required ? body.schema : { if: { type: 'null' }, else: body.schema } };
}

function checkContentType({ body }: Operation, contentType: string | undefined): void {
  if (!body || contentType === undefined || contentType.toLowerCase().startsWith(body.contentType)) return;
  throw new RequestError(415, 'UNSUPPORTED_CONTENT_TYPE', `The request body must be sent as ${body.contentType}.`);
}
