import type { Node } from 'jsonc-parser';
import type { Position } from '../compiler/finding.ts';
import type { Json } from '../expression/json.ts';

/** `look` is left out too, but changes nothing that is asked or stored. */
export type NoteKind = 'omitted' | 'changed' | 'look';

export interface Note extends Pick<Position, 'file' | 'line' | 'column'> {
  kind: NoteKind;
  /** Such as `pages[0].elements[2].title`. */
  path: string;
  message: string;
}

/** One try at converting a parsed file. */
export interface Reading {
  position: (node: Node) => Position;
  /** What an earlier try could not carry over, and why. It reads as absent. */
  refused: ReadonlyMap<Node, string>;
  notes: Note[];
}

export type Remark = Pick<Note, 'kind' | 'message'>;

/** A value in the imported file. It remembers what was read of it, so that the rest can be listed. */
export class Source {
  readonly node: Node;
  readonly key: string;
  readonly parent: Source | undefined;
  private readonly reading: Reading;
  private state: 'unread' | 'opened' | 'used' = 'unread';
  private expected: string | undefined;
  private known: Source[] | undefined;

  constructor(node: Node, reading: Reading, parent?: Source, key = '') {
    this.node = node;
    this.reading = reading;
    this.parent = parent;
    this.key = key;
  }

  get type(): Node['type'] {
    return this.node.type;
  }

  get path(): string {
    if (!this.parent) return '';
    const { path, type } = this.parent;
    if (type === 'array') return `${path}[${this.key}]`;
    if (!/^[\w$:]+$/.test(this.key)) return `${path}[${JSON.stringify(this.key)}]`;
    return path === '' ? this.key : `${path}.${this.key}`;
  }

  /** The first of these keys that the object has. */
  get(...keys: string[]): Source | undefined {
    const members = this.members();
    return keys.map((key) => members.find((member) => member.key === key && member.type !== 'null')).find(Boolean);
  }

  /** Of a key that is written twice, the last counts, as it does for JavaScript. */
  members(): Source[] {
    return [...new Map(this.open('object', 'an object').map((member) => [member.key, member])).values()];
  }

  items(): Source[] {
    return this.open('array', 'a list');
  }

  text(): string | undefined {
    const value = this.peek();
    return this.take(typeof value === 'string' || typeof value === 'number' ? String(value) : undefined, 'a text');
  }

  number(): number | undefined {
    const value = this.peek();
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    return this.take(typeof number === 'number' && Number.isFinite(number) ? number : undefined, 'a number');
  }

  flag(): boolean | undefined {
    const value = this.peek();
    return this.take(
      value === true || value === 'true' ? true : value === false || value === 'false' ? false : undefined,
      'true or false',
    );
  }

  value(): Json {
    this.state = 'used';
    return this.peek();
  }

  /** The value, without counting it as carried over. */
  peek(): Json {
    if (this.type === 'array') return this.children().map((item) => item.peek());
    if (this.type === 'object') return Object.fromEntries(this.children().map((member) => [member.key, member.peek()]));
    return this.node.value as Json;
  }

  /** A part of this text, which has the same place in the file. */
  excerpt(text: string): Source {
    return new Source({ ...this.node, value: text }, this.reading, this.parent, this.key);
  }

  /** Lists this and all that it holds as left out. */
  omit(message: string, kind: NoteKind = 'omitted'): void {
    this.state = 'used';
    this.note(message, kind);
  }

  note(message: string, kind: NoteKind = 'changed'): void {
    const { file, line, column } = this.reading.position(
      this.node.parent?.type === 'property' ? this.node.parent : this.node,
    );
    this.reading.notes.push({ kind, file, line, column, path: this.path, message });
  }

  /** Lists whatever nothing has read. */
  noteLeftovers(explain: (leftover: Source) => Remark): void {
    const refusal = this.reading.refused.get(this.node);
    if (refusal !== undefined) return this.omit(refusal);
    if (this.state === 'used' || this.type === 'null') return;
    if (this.state === 'opened') {
      const counted = new Set(this.type === 'object' ? this.members() : this.items());
      for (const child of this.children()) {
        if (counted.has(child) || this.reading.refused.has(child.node)) child.noteLeftovers(explain);
        else child.omit('This key is written again further on, and only the last one counts.');
      }
    } else if (this.expected) {
      this.omit(`Expected ${this.expected} here.`);
    } else {
      const { message, kind } = explain(this);
      this.omit(message, kind);
    }
  }

  private take<Value>(value: Value | undefined, expected: string): Value | undefined {
    if (value === undefined) this.expected = expected;
    else this.state = 'used';
    return value;
  }

  private open(type: 'object' | 'array', expected: string): Source[] {
    if (this.type !== type) {
      this.expected = expected;
      return [];
    }
    if (this.state === 'unread') this.state = 'opened';
    return this.children().filter(({ node }) => !this.reading.refused.has(node));
  }

  private children(): Source[] {
    this.known ??= (this.node.children ?? []).flatMap((child, index) => {
      if (this.type === 'array') return new Source(child, this.reading, this, String(index));
      const [key, value] = child.children ?? [];
      return key && value ? new Source(value, this.reading, this, String(key.value)) : [];
    });
    return this.known;
  }
}
