import { Names } from '../names.ts';
import type { Source } from '../source.ts';
import { type Condition, type Facet, keyword, type Shape, soleBranch, spread } from './facets.ts';
import { firstOf, formOf, itemFacets, listedBy, typesOf, uiSetting } from './keywords.ts';

/** References can multiply a small schema into a vast form. */
const MOST_SHAPES = 3000;

export const newShape = (given: string, more: Partial<Shape>): Shape => ({
  given,
  name: '',
  isInRow: false,
  form: 'omitted',
  entries: [],
  facets: [],
  ui: undefined,
  members: new Map(),
  requirements: [],
  assertions: [],
  coverings: [],
  ...more,
});

/** Works out what a schema asks for. */
export class Surveyor {
  private readonly root: Source;
  private count = 0;

  constructor(root: Source) {
    this.root = root;
  }

  complete(shape: Shape): Shape {
    if (shape.entries.length === 0 || shape.chooses) return shape;
    shape.facets = shape.entries.flatMap((entry) => this.spread(entry));
    shape.form = formOf(shape, this.root);
    const [first] = shape.entries;
    const widget = uiSetting(shape, 'widget');
    if (widget?.peek() === 'hidden' || shape.entries.every(({ schema }) => schema.peek() === false)) {
      shape.form = 'omitted';
      widget?.text();
      first?.schema.omit('This is never shown, so it is not asked or stored.');
    } else if (shape.form === 'omitted' && !firstOf(shape.facets, '$ref'))
      first?.schema.omit('Journeys have no field for this kind of value.');
    if (shape.form === 'group') this.completeGroup(shape);
    if (shape.form === 'repeat') this.completeRepeat(shape);
    return shape;
  }

  private spread(facet: Facet): Facet[] {
    const facets = spread(facet, this.root);
    this.count += facets.length;
    if (this.count > MOST_SHAPES * 4)
      throw new Error(
        `With its references written out, this schema has over ${MOST_SHAPES} fields, which is too many for one journey.`,
      );
    return facets;
  }

  private completeRepeat(shape: Shape): void {
    const row = newShape('value', { isInRow: true, entries: itemFacets(shape), ui: shape.ui?.get('items') });
    shape.row = this.complete(row);
    if (row.form === 'omitted') {
      shape.form = 'omitted';
      shape.entries[0]?.schema.note('Its items cannot be asked for.', 'omitted');
    } else if (row.form !== 'group') {
      row.name = 'value';
      firstOf(shape.facets, 'items')?.note('Each item is a row, stored as { "value": … }.');
    }
  }

  private completeGroup(shape: Shape): void {
    // The list grows as conditional schemas are found.
    for (const facet of shape.facets) this.gather(shape, facet);
    const names = new Names([...shape.members.keys()]);
    for (const member of shape.members.values()) {
      const id = names.claim(member.given, 'item');
      if (id !== member.given)
        member.entries[0]?.schema.note(`The answer ${JSON.stringify(member.given)} is stored as "${id}".`);
      member.name = shape.name === '' ? id : `${shape.name}.${id}`;
      this.complete(member);
    }
    // An unticked box is an answer, so one on which something depends must be able to have none.
    for (const { property, schema } of [...shape.requirements, ...shape.facets].flatMap(
      ({ conditions }) => conditions,
    )) {
      const member = property !== undefined && !schema ? shape.members.get(property) : undefined;
      if (member?.form === 'checkbox' && !shape.coverings.some(({ key }) => key === property)) member.form = 'choice';
    }
  }

  private memberOf(shape: Shape, key: string): Shape {
    const member = shape.members.get(key) ?? newShape(key, { isInRow: shape.isInRow, ui: shape.ui?.get(key) });
    shape.members.set(key, member);
    return member;
  }

  private branch(shape: Shape, { schema, conditions, trail }: Facet, inner: Source, ...more: Condition[]): Facet[] {
    const facets = this.spread({ schema: inner, conditions: [...conditions, ...more], trail: [...trail, schema] });
    shape.facets.push(...facets);
    return facets;
  }

  private gather(shape: Shape, facet: Facet): void {
    const { schema, conditions } = facet;
    if (schema.type !== 'object') return;
    const trail = [...facet.trail, schema];
    typesOf(schema);
    const tuple = schema.get('prefixItems', 'items');
    const places = tuple?.type === 'array' ? tuple.items() : [];
    for (const [index, item] of places.entries())
      this.memberOf(shape, `item${index + 1}`).entries.push({ schema: item, conditions, trail });
    if (places.length > 0) tuple?.note('The items are stored as item1, item2 and so on, not as a list.');
    for (const property of schema.get('properties')?.members() ?? []) {
      // What a branch is chosen by holds already whenever the branch applies.
      if (conditions.some((each) => each.schema === property && shape.members.has(property.key))) continue;
      this.memberOf(shape, property.key).entries.push({ schema: property, conditions, trail });
      if (keyword(property, 'required')?.type === 'boolean' && property.get('required')?.flag())
        shape.requirements.push({ key: property.key, source: property, conditions });
    }
    const required = schema.get('required');
    if (required?.type !== 'boolean') this.require(shape, required, conditions);
    if (schema.get('additionalProperties')?.type === 'boolean') schema.get('additionalProperties')?.flag();
    const negation = schema.get('not');
    if (negation) shape.assertions.push({ source: negation, keyword: 'not', facet });

    const test = schema.get('if');
    for (const [key, isNegated] of [
      ['then', false],
      ['else', true],
    ] as const) {
      const inner = test && schema.get(key);
      if (inner) this.branch(shape, facet, inner, { of: shape, schema: test, isNegated });
    }
    for (const key of ['dependencies', 'dependentRequired', 'dependentSchemas']) {
      for (const dependency of schema.get(key)?.members() ?? []) this.depend(shape, facet, dependency);
    }
    const isDependency = shape.coverings.some(({ source }) => source.parent === schema);
    for (const key of isDependency || soleBranch(schema) ? [] : ['oneOf', 'anyOf'])
      this.alternate(shape, facet, schema.get(key));
  }

  private require(shape: Shape, list: Source | undefined, conditions: readonly Condition[]): void {
    for (const source of list?.items() ?? []) shape.requirements.push({ key: source.text() ?? '', source, conditions });
  }

  /** Each branch's schema for one property, if all have one. */
  private testsOf(facet: Facet, branches: Source[], key: string): Source[] | undefined {
    const tests = branches.flatMap(
      (schema) => firstOf(this.spread({ ...facet, schema }), 'properties')?.get(key) ?? [],
    );
    return tests.length > 0 && tests.length === branches.length ? tests : undefined;
  }

  private depend(shape: Shape, facet: Facet, dependency: Source): void {
    const { key } = dependency;
    const isAnswered: Condition = { of: shape, property: key };
    if (dependency.type === 'array') return this.require(shape, dependency, [...facet.conditions, isAnswered]);
    for (const inner of this.branch(shape, facet, dependency, isAnswered)) {
      const source = keyword(inner.schema, 'oneOf', 'anyOf');
      const branches = source?.items() ?? [];
      const tests = this.testsOf(inner, branches, key);
      if (!source || !tests) continue;
      shape.coverings.push({ key, source, branches: tests, conditions: facet.conditions });
      for (const [index, branch] of branches.entries())
        this.branch(shape, { ...inner, conditions: facet.conditions }, branch, { ...isAnswered, schema: tests[index] });
    }
  }

  /** `oneOf` or `anyOf` on an object. A property that tells the branches apart chooses one; otherwise a question is added. */
  private alternate(shape: Shape, facet: Facet, source: Source | undefined): void {
    const branches = source?.items() ?? [];
    const spreads = branches.map((schema) => this.spread({ ...facet, schema, trail: [...facet.trail, facet.schema] }));
    const keysOf = (facets: Facet[]): string[] =>
      facets.flatMap(({ schema }) => keyword(schema, 'properties')?.members() ?? []).map(({ key }) => key);
    if (!source) return;
    const isConstant = (schema: Source): boolean =>
      this.spread({ ...facet, schema }).some((each) => listedBy(each, this.root));
    const key = keysOf(spreads[0] ?? []).find((each) => {
      const tests = this.testsOf(facet, branches, each);
      return (
        tests?.every(isConstant) && new Set(tests.map((test) => JSON.stringify(test.peek()))).size === tests.length
      );
    });
    const tests = key === undefined ? undefined : this.testsOf(facet, branches, key);
    if (!tests && spreads.flatMap(keysOf).every((each) => shape.members.has(each))) {
      shape.assertions.push({ source, keyword: source.key, facet });
      return;
    }
    const property = key ?? new Names([...shape.members.keys(), ...spreads.flatMap(keysOf)]).claim('option ', 'option');
    const chooser = this.memberOf(shape, property);
    shape.requirements.push({ key: property, source, conditions: facet.conditions });
    if (key !== undefined && tests && chooser.entries.length > 0)
      shape.coverings.push({ key, source: tests[0] ?? source, branches: tests, conditions: facet.conditions });
    else {
      chooser.form = 'choice';
      chooser.chooses = { source, conditions: facet.conditions, tests: tests ?? [] };
      chooser.options = spreads.flatMap((facets, index) => {
        const title = firstOf(facets, 'title')?.text();
        const test = tests?.[index];
        const own = test
          ? this.spread({ ...facet, schema: test }).flatMap((each) => listedBy(each, this.root) ?? [])
          : [{ value: index + 1, label: `Option ${index + 1}` }];
        return own.length === 1 ? own.map((option) => ({ ...option, label: title ?? option.label })) : own;
      });
      if (!tests)
        source.note(`A question is added to choose between these, and its answer is stored as "${property}".`);
    }
    for (const [index, branch] of branches.entries())
      this.branch(shape, facet, branch, {
        of: shape,
        property,
        schema: tests?.[index],
        position: tests ? undefined : index + 1,
      });
  }
}
