import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../server/harness.ts';
import { startProvider } from './harness.ts';

const CODES = {
  OLQ: ['DoLQ', 'BTNEmpty'],
  PS: ['GetSABDV', 'RequestTNFailure', 'GETPREFEREDVOICE_BTNEmpty', 'GETSELECTEDBUNDLEINFO'],
  PC: ['GETFLOATCART', 'GETCARTDETAILS'],
  SO: ['SaveMyOrder', 'DOSaveOrder'],
  CO: ['VOFailure', 'NextButtonIPM', 'GenerateSI', 'GetDueDates', 'SubmitOrder', 'CovidQ', 'GenericError'],
};

test('every fallback code has its own message, and any other gets the generic one', async () => {
  const { call } = await startProvider();
  const codes = Object.entries(CODES).flatMap(([stage, names]) => names.map((name) => `NTE_${stage}_${name}`));
  const replies = await Promise.all(codes.map((code) => call('getFallbackMessage', { code })));
  const generic = await call('getFallbackMessage');
  expect(generic).toEqual({ known: false, message: expect.stringContaining('Call us') });
  expect(replies.filter(({ known }) => !known)).toEqual([]);
  expect(new Set([generic, ...replies].map(({ message }) => message)).size).toBe(18);
  expect((await call('getFallbackMessage', { code: 'nte_olq_btnempty' })).message).toContain('phone numbers');
  for (const code of ['NTE_NEW', 'constructor', 'default', ''])
    expect(await call('getFallbackMessage', { code })).toEqual(generic);
});

test("a locale's texts are laid over its language's and the namespace's", async () => {
  const translationFolder = tempFolder({
    'shop.json': '{ "Cart": "Basket", "Buy": "Order", "Fios": "Fiber" }',
    'shop.es.json': '{ "Cart": "Cesta", "Buy": "Comprar" }',
    'shop.es-MX.json': '{ "Cart": "Carrito" }',
  });
  const { call, send } = await startProvider({ files: { translationFolder } });
  expect(await call('getTranslations', { namespace: 'shop', locale: 'es-mx' })).toEqual({
    Cart: 'Carrito',
    Buy: 'Comprar',
    Fios: 'Fiber',
  });
  expect((await call('getTranslations', { namespace: 'shop', locale: 'fr' })).Cart).toBe('Basket');
  expect(await call('getTranslations', { namespace: 'other' })).toEqual({});
  for (const query of [{ namespace: '../shop' }, { namespace: 'shop.es' }, { namespace: 'shop', locale: '../es' }]) {
    expect((await send('getTranslations', query)).status).toBe(400);
  }
});

test('a missing translation folder has no texts', async () => {
  const { call } = await startProvider({ files: { translationFolder: join(tempFolder(), 'none') } });
  expect(await call('getTranslations', { namespace: 'shop' })).toEqual({});
});

test('a faulty file stops the start, and the error gives its place', async () => {
  const translationFolder = tempFolder({ 'shop.json': '{\n  "Cart": 1\n}' });
  await expect(startProvider({ files: { translationFolder } })).rejects.toThrow('shop.json:2:11');
  const fallbackFile = join(tempFolder({ 'messages.jsonc': '{}' }), 'messages.jsonc');
  await expect(startProvider({ files: { fallbackFile } })).rejects.toThrow('"default"');
});
