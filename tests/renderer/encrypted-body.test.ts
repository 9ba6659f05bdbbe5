import { compactDecrypt, exportJWK, generateKeyPair } from 'jose';
import { describe, expect, it } from 'vitest';
import { compile } from '../../engine/compiler/index.ts';
import { filesFrom } from '../../engine/compiler/source/index.ts';
import { encryptedBody } from '../../renderer/browser/encrypted-body.ts';
import { OK, oneScreen, post, text, visiting } from '../engine/harness.ts';

const blocks = [
  text('name', { default: 'Ada' }),
  text('pin', { sensitive: true, digitsOnly: true }),
  text('spare', { sensitive: true, optional: true }),
];
const journeyWith = (call) =>
  oneScreen(
    blocks,
    { submit: [{ call: 'key', optional: true }, { call: 'send' }] },
    { calls: { key: { url: '/key' }, send: { ...call, encryptWith: '{{results.key}}' } } },
  );

async function sending(alg, call, reply = OK) {
  const { publicKey, privateKey } = await generateKeyPair(alg);
  const key = [{ body: { ...(await exportJWK(publicKey)), kid: 'k1' } }];
  const session = visiting(journeyWith(call), { key, send: reply });
  session.type('pin', '90 21-07');
  session.visitor.submit();
  const read = async (jwe) => new TextDecoder().decode((await compactDecrypt(jwe, privateKey)).plaintext);
  const lastBody = () => encryptedBody(session.requests.at(-1), session.requests.at(-1).encryption);
  return { ...session, read, lastBody };
}

describe('a call with `encryptWith`', () => {
  const nested = { name: '{{answers.name}}', people: [{ pin: '{{answers.pin}}', spare: '{{answers.spare}}' }] };

  it.each(['ECDH-ES', 'RSA-OAEP-256'])(
    'encrypts only what is sensitive, at any depth, to a key for %s',
    async (alg) => {
      const { requests, read, lastBody } = await sending(alg, post(nested));
      delete requests.at(-1).headers['Idempotency-Key'];
      expect(requests.at(-1).body).toBeNull();
      const { name, people } = JSON.parse(await lastBody());
      expect([name, await read(people[0].pin), people[0].spare]).toEqual(['Ada', '902107', null]);
    },
  );

  it('sends a form the same way, and the very same body when it is tried again', async () => {
    const call = post({ 'owner.pin': '{{answers.pin}}' }, { encoding: 'form' });
    const { visitor, read, lastBody, tab } = await sending('ECDH-ES', call, [{ status: 503 }]);
    const first = await lastBody();
    expect(await read(new URLSearchParams(first).get('owner.pin'))).toBe('902107');
    visitor.submit();
    expect(await lastBody()).toBe(first);
    expect(tab.saved).not.toContain('902107');
  });

  it('sends nothing without a key', () => {
    const { type, visitor, requests, holds } = visiting(journeyWith(post(nested)), { key: [{ status: 404 }] });
    type('pin', '1');
    visitor.submit();
    expect(requests.map(({ name }) => name)).toEqual(['key']);
    expect(holds("calls.send.error.kind == 'blocked'")).toBe(true);
  });

  it.each([
    [{ headers: { 'X-Pin': '{{answers.pin}}' }, encryptWith: '{{config.key}}' }, 'would go in the clear'],
    [{ encryptWith: 'a key' }, 'needs a public key as a JWK'],
  ])('is an error with %j', (settings, message) => {
    const form = { title: 'Form', blocks, submit: [{ call: 'send' }] };
    const calls = { send: post({}, settings) };
    const journey = {
      format: 1,
      id: 'a',
      title: 'A',
      start: 'form',
      config: { key: { kty: 'EC' } },
      calls,
      screens: { form },
    };
    const { findings } = compile(filesFrom({ 'journey.json': journey }));
    expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
      { message: expect.stringContaining(message) },
    ]);
  });
});
