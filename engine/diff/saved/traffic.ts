import type { Expr } from '../../expression/ast.ts';
import type { Program, Screen } from '../../runtime/program/program.ts';
import { type BlockItem, withAncestors } from '../inventory/blocks.ts';
import type { Crowd, Crowds } from './crowds.ts';
import { meaningOf } from './meaning.ts';

export interface Setting {
  crowds: Crowds;
  program: Program;
  /** The id by which routes know a screen. */
  idOf: (step: string) => string;
  /** Whose visit begins at this screen. */
  starting: (id: string) => Crowd;
  /** For whom an expression may give something else than it did when the visit was saved. */
  upset: (expr: Expr) => Crowd;
}

/** Who gets where in one version, once they have completed all that comes before. */
export class Traffic {
  private readonly setting: Setting;
  private readonly arrivals = new Map<string, Crowd>();
  private readonly screens: Map<string, Screen>;

  constructor(setting: Setting) {
    this.setting = setting;
    this.screens = new Map(setting.program.screens.map((screen) => [setting.idOf(screen.step), screen]));
  }

  /** Those whom the start, or a `next`, leads to this screen. */
  reaching(id: string): Crowd {
    const known = this.arrivals.get(id);
    if (known !== undefined) return known;
    const { crowds, starting } = this.setting;
    const isMain = this.screens.get(id)?.main;
    const ways = [...this.screens].flatMap(([fromId, from]) => {
      if (!from.next.some((route) => 'go' in route && route.go === id)) return [];
      return crowds.all(isMain ? this.reaching(fromId) : this.admitted(fromId), this.turning(from, id));
    });
    const crowd = crowds.any(starting(id), ...ways);
    this.arrivals.set(id, crowd);
    return crowd;
  }

  /** Those to whom the screen is open, if only as a side trip. */
  admitted(id: string): Crowd {
    const openWhen = this.screens.get(id)?.openWhen;
    return this.setting.crowds.any(this.reaching(id), openWhen ? this.meeting(openWhen) : false);
  }

  /** Those who see the block if they are on its screen. */
  seeing(item: BlockItem): Crowd {
    return this.setting.crowds.all(...withAncestors(item).map(({ block }) => this.meeting(block.when)));
  }

  /** Nobody gets past a screen by `stay` or `leave`, so those who do have taken one of its other rows. */
  private turning({ next }: Screen, id: string): Crowd {
    const rows = next.flatMap((route) => ('go' in route ? route : []));
    const tests = rows.map(({ when }, at) => at === rows.length - 1 || this.meeting(when));
    return rows.reduceRight<Crowd>(
      (rest, { go }, at) => this.setting.crowds.choose(tests[at] ?? true, go === id, rest),
      false,
    );
  }

  private meeting(when: Expr | undefined): Crowd {
    if (!when) return true;
    const { crowds, program, upset } = this.setting;
    if (when.op === 'literal') return when.value === true;
    if (when.op === 'not') return crowds.without(true, this.meeting(when.of));
    if (when.op === '&&') return crowds.all(this.meeting(when.left), this.meeting(when.right));
    if (when.op === '||') return crowds.any(this.meeting(when.left), this.meeting(when.right));
    const meaning = meaningOf(when, program);
    return crowds.choose(upset(when), crowds.where(`now ${meaning}`), crowds.where(`saved ${meaning}`));
  }
}
