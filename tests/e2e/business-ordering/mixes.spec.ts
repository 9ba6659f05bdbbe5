import type { Page } from '@playwright/test';
import {
  accept911,
  addTv,
  cartPanel,
  continueToCheckout,
  declinePhoneExtras,
  expectAgreedPrice,
  keepInternetAlone,
  openFiberCart,
  openHsiCart,
  service,
  setUpPhone,
  VOICE,
} from './support/cart.ts';
import { button, choose, combobox, enter, press, radio, settled, textbox, unchoose } from './support/controls.ts';
import { expectSound } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

interface Mix {
  name: string;
  build: (page: Page) => Promise<void>;
  /** Dollars a month, from the catalogue's figures. A negative one is the bundle's discount. */
  charges: number[];
  /** What the cart summary names. */
  shows: string[];
}

const ownRouter = (page: Page): Promise<void> => choose(radio(page, 'Bring your own router'));

async function setUpMeetingsVoice(page: Page): Promise<void> {
  await choose(radio(page, VOICE.meetings));
  await enter(textbox(page, 'Subscriber email'), 'admin@shop.example');
  await expectSound(page, 'customize-meetings-voice');
  await press(button(page, 'Next: equipment'));
  await choose(radio(page, 'No equipment'));
  await press(button(page, 'Next: features'));
  await declinePhoneExtras(page);
  await accept911(page);
}

const MIXES: Mix[] = [
  {
    name: 'fiber alone',
    charges: [129, 15],
    shows: ['Fiber 500', 'Wireless router rental'],
    async build(page) {
      await openFiberCart(page);
      await unchoose(service(page, 'phone'));
      await choose(radio(page, 'Fiber 500'));
      await choose(radio(page, 'Wireless router rental'));
    },
  },
  {
    name: 'high speed internet alone',
    charges: [79],
    shows: ['High Speed Internet 15'],
    async build(page) {
      await openHsiCart(page);
      await choose(radio(page, 'High Speed Internet 15'));
      await keepInternetAlone(page);
    },
  },
  {
    name: 'standard phone alone',
    charges: [65],
    shows: ['Standard phone, 1 line'],
    async build(page) {
      await openFiberCart(page);
      await unchoose(service(page, 'internet'));
      await setUpPhone(page, VOICE.standard);
    },
  },
  {
    name: 'digital voice alone',
    charges: [35],
    shows: ['Business Digital Voice, 1 line'],
    async build(page) {
      await openFiberCart(page);
      await unchoose(service(page, 'internet'));
      await setUpPhone(page, VOICE.digital);
    },
  },
  {
    name: 'digital voice with web meetings alone',
    charges: [45],
    shows: ['Business Digital Voice with web meetings, 1 line'],
    async build(page) {
      await openFiberCart(page);
      await unchoose(service(page, 'internet'));
      await setUpMeetingsVoice(page);
    },
  },
  {
    name: 'TV alone',
    charges: [25, 12],
    shows: ['Local TV', 'Set-top box'],
    async build(page) {
      await openFiberCart(page);
      await unchoose(service(page, 'phone'));
      await unchoose(service(page, 'internet'));
      await addTv(page);
      await ownRouter(page);
    },
  },
  {
    name: 'fiber and three lines of digital voice',
    charges: [69, 35, 59, 20, -10],
    shows: ['Fiber 100', 'Business Digital Voice, 3 lines'],
    async build(page) {
      await openFiberCart(page);
      await ownRouter(page);
      await setUpPhone(page, VOICE.digital);
      await combobox(page, 'Number of lines').selectOption({ label: '3 lines' });
      await settled(page);
      const plans = combobox(page, 'Calling plan');
      await expect(plans).toHaveCount(3);
      await plans.last().selectOption({ label: await plans.last().getByText('Basic line').innerText() });
      await settled(page);
      const numbers = (await cartPanel(page).innerText()).match(/\(\d{3}\) \d{3}-\d{4}/g);
      expect(new Set(numbers).size).toBe(3);
    },
  },
  {
    name: 'fiber and standard phone',
    charges: [69, 65, -15],
    shows: ['Fiber 100', 'Standard phone, 1 line'],
    async build(page) {
      await openFiberCart(page);
      await ownRouter(page);
      await setUpPhone(page, VOICE.standard);
    },
  },
  {
    name: 'fiber and TV',
    charges: [69, 75, 12, -10],
    shows: ['Fiber 100', 'Preferred TV'],
    async build(page) {
      await openFiberCart(page);
      await keepInternetAlone(page);
      await addTv(page);
      await choose(radio(page, 'Preferred TV'));
    },
  },
  {
    name: 'high speed internet and standard phone',
    charges: [69, 65, -10],
    shows: ['High Speed Internet 10', 'Standard phone, 1 line'],
    async build(page) {
      await openHsiCart(page);
      await ownRouter(page);
      await setUpPhone(page, VOICE.standard);
    },
  },
  {
    name: 'fiber, digital voice and TV',
    charges: [69, 35, 25, 12, -25],
    shows: ['Fiber 100', 'Business Digital Voice, 1 line', 'Local TV'],
    async build(page) {
      await openFiberCart(page);
      await setUpPhone(page, VOICE.digital);
      await addTv(page);
      await ownRouter(page);
      await expectSound(page, 'customize-triple');
    },
  },
  {
    name: 'fiber, TV and standard phone, month to month',
    charges: [89, 75, 35, 12, -15],
    shows: ['Fiber 100', 'Standard phone, 1 line', 'Local TV'],
    async build(page) {
      await openFiberCart(page);
      await addTv(page);
      await setUpPhone(page, VOICE.standard);
      await ownRouter(page);
      await choose(radio(page, 'No annual contract'));
    },
  },
];

for (const { name, build, charges, shows } of MIXES) {
  test(`${name} reaches checkout at the provider’s price`, async ({ page, provider }) => {
    await build(page);
    await continueToCheckout(page);
    const total = charges.reduce((sum, charge) => sum + charge);
    await expectAgreedPrice(page, provider, total);
    for (const text of shows) await expect(cartPanel(page)).toContainText(text);
  });
}
