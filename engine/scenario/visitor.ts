import type { Json } from '../expression/json.ts';
import { Conduct } from './conduct.ts';
import type { Tab } from './tab.ts';

/** Does what a visitor does in a simulated tab, by the names and labels that a scenario uses. */
export class Visitor {
  readonly conduct: Conduct;
  private readonly tab: Tab;

  constructor(tab: Tab) {
    this.tab = tab;
    this.conduct = new Conduct(tab);
  }

  answer(name: string, answer: Json): void {
    this.tab.carryOut(this.conduct.answer(name, answer));
  }

  submit(): void {
    this.tab.carryOut(this.conduct.submit());
  }

  press(label: string): void {
    this.tab.carryOut(this.conduct.press(label));
  }

  remove(rowName: string): void {
    this.tab.carryOut(this.conduct.remove(rowName));
  }

  leaveField(): void {
    this.tab.carryOut(this.conduct.leaveField());
  }
}
