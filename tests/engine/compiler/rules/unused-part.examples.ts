import { form, text, use } from '../builders.ts';

const address = { blocks: [text('street')] };

export default {
  rule: 'unused-part',
  shown: ['a part that nothing places', 'a part on a screen'],
  passing: {
    'a part on a screen': form([use('address', 'billing')], { parts: { address } }),
    'a part inside another': form([use('p', 'a')], { parts: { address, p: { blocks: [use('address', 'b')] } } }),
  },
  failing: { 'a part that nothing places': [{ parts: { '▷address': address } }, 'No screen shows the part "address"'] },
};
