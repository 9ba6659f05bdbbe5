import type { Block, Field } from '../program/blocks.ts';
import { type BlockInfo, isField, type Outline, required, type ScreenInfo, type StepInfo } from '../program/outline.ts';

/** Where an expression is read: a screen, and the rows around it. */
export interface Scope {
  screen: ScreenInfo;
  /** `@ID` for each row around it, outermost first. */
  suffix: string;
  /** The innermost row, of a repeat or an `each`. */
  row: { of: Place; id: string } | null;
}

/** A block as it stands in one row, or once on its screen. */
export interface Place<Kind extends Block = Block> {
  key: string;
  block: Kind;
  info: BlockInfo;
  scope: Scope;
  parent: Place | null;
}

export type FieldPlace<Kind extends Field = Field> = Place<Kind>;

export function isFieldPlace(place: Place): place is FieldPlace {
  return isField(place.block);
}

export function isPlaceOf<Type extends Block['type']>(
  place: Place,
  type: Type,
): place is Place<Extract<Block, { type: Type }>> {
  return place.block.type === type;
}

const hasRows = (block: Block): boolean => block.type === 'repeat' || block.type === 'each';

/** Hands out one object for each place and scope, so that they can key what is derived. */
export class Places {
  private readonly outline: Outline;
  private readonly places = new Map<string, Place>();
  private readonly scopes = new Map<string, Scope>();

  constructor(outline: Outline) {
    this.outline = outline;
  }

  screenScope(screen: ScreenInfo): Scope {
    return this.scopes.get(screen.id) ?? this.keepScope(screen.id, { screen, suffix: '', row: null });
  }

  rowScope(of: Place, id: string): Scope {
    const key = `${of.key}@${id}`;
    const { screen, suffix } = of.scope;
    return this.scopes.get(key) ?? this.keepScope(key, { screen, suffix: `${suffix}@${id}`, row: { of, id } });
  }

  of<Kind extends Block>(block: Kind, scope: Scope): Place<Kind> {
    const key = block.id + scope.suffix;
    let place = this.places.get(key);
    if (!place) {
      const info = required(this.outline.blocks, block.id);
      const outer = info.parent?.block;
      const parent = outer && (hasRows(outer) ? scope.row?.of : this.of(outer, scope));
      this.places.set(key, (place = { key, block, info, scope, parent: parent ?? null }));
    }
    return place as Place<Kind>;
  }

  /** `null` for a screen. */
  ofStep(step: StepInfo): Place | null {
    return step.section ? this.of(step.section, this.screenScope(step.screen)) : null;
  }

  /** The place of a key that came from outside, if the program has one. */
  at(key: string): Place | undefined {
    const known = this.places.get(key);
    if (known) return known;
    const [id = '', ...rowIds] = key.split('@');
    const info = this.outline.blocks.get(id);
    if (!info) return undefined;
    const owners: Block[] = [];
    for (let outer = info.parent; outer; outer = outer.parent) if (hasRows(outer.block)) owners.unshift(outer.block);
    if (owners.length !== rowIds.length) return undefined;
    const scope = owners.reduce(
      (outer, owner, depth) => this.rowScope(this.of(owner, outer), rowIds[depth] ?? ''),
      this.screenScope(info.step.screen),
    );
    return this.of(info.block, scope);
  }

  fieldAt(key: string): FieldPlace | undefined {
    const place = this.at(key);
    return place && isFieldPlace(place) ? place : undefined;
  }

  private keepScope(key: string, scope: Scope): Scope {
    this.scopes.set(key, scope);
    return scope;
  }
}

/** The row of the given repeat that a scope lies in. */
export function enclosingRow(scope: Scope, repeatId: string): Scope | undefined {
  if (!scope.row) return undefined;
  return scope.row.of.block.id === repeatId ? scope : enclosingRow(scope.row.of.scope, repeatId);
}
