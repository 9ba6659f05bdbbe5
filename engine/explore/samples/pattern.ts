import { type AST, RegExpParser } from '@eslint-community/regexpp';
import type { Random } from './random.ts';

const CHARACTERS = Array.from(
  'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890 -_.,:;!?@#$%&*+=/\\\'"()[]{}<>^|~éЖα中あאب한',
);
const MAX_REPEATS = 2000;

function parse(pattern: string): AST.Pattern | undefined {
  try {
    return new RegExpParser().parsePattern(pattern, 0, pattern.length, { unicode: true });
  } catch {
    return undefined;
  }
}

function charactersIn(set: AST.Node): string[] {
  const matcher = new RegExp(set.raw, 'u');
  const named = (set.type === 'CharacterClass' ? set.elements : []).flatMap((element) => {
    const character = element.type === 'CharacterClassRange' ? element.min : element;
    return character.type === 'Character' ? [String.fromCodePoint(character.value)] : [];
  });
  const matching = [...CHARACTERS, ...named].filter((character) => matcher.test(character));
  // A space at either end would be trimmed away.
  return matching.length > 1 ? matching.filter((character) => character !== ' ') : matching;
}

/** Texts of about `length` that are likely to match. Look-arounds are left to chance, so the caller must test each. */
export function textsLike(pattern: string, length: number, count: number, random: Random): string[] {
  const parsed = parse(pattern);
  const sets = new Map<AST.Node, string[]>();
  const captured = new Map<AST.Node, string>();
  let stretch = 0;

  function write(node: AST.Node | undefined): string {
    switch (node?.type) {
      case 'Pattern':
      case 'Group':
      case 'CapturingGroup': {
        const text = write(node.alternatives[random(node.alternatives.length)]);
        captured.set(node, text);
        return text;
      }
      case 'Alternative':
        return node.elements.map(write).join('');
      case 'Quantifier': {
        const times = Math.min(node.max, MAX_REPEATS, node.min + random(2) * stretch + random(2));
        return Array.from({ length: times }, () => write(node.element)).join('');
      }
      case 'Character':
        return String.fromCodePoint(node.value);
      case 'CharacterClass':
      case 'CharacterSet': {
        const characters = sets.get(node) ?? charactersIn(node);
        sets.set(node, characters);
        return characters[random(characters.length)] ?? '';
      }
      case 'Backreference':
        return [node.resolved]
          .flat()
          .map((group) => captured.get(group) ?? '')
          .join('');
      default:
        return '';
    }
  }

  return Array.from({ length: parsed ? count : 0 }, (_, attempt) => {
    stretch = attempt % 2 === 0 ? length - 1 : random(length + 8);
    const text = write(parsed);
    // A pattern that is not anchored at its end lets anything follow.
    return attempt % 4 === 3 ? text.padEnd(length, 'a') : text;
  });
}
