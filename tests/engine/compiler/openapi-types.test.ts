import { expect, test } from 'vitest';
import { typeIn } from '../../../engine/compiler/openapi/document.ts';

const ref = (name: string) => ({ $ref: `#/schemas/${name}` });

test('the type of a schema does not depend on which was read before it', () => {
  const document = () => ({
    schemas: {
      Order: { properties: { customer: ref('Customer'), price: ref('Price') } },
      Customer: { properties: { last: ref('Order'), name: { type: 'string' } } },
      Price: { type: 'number' },
    },
  });
  const shared = document();
  for (const name of ['Order', 'Customer', 'Price', 'Order'])
    expect(typeIn(shared, ref(name))).toEqual(typeIn(document(), ref(name)));
});
