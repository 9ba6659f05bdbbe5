import type { Scope } from '../../../../engine/compiler/model/scope.ts';
import { SIGNATURES } from '../../../../engine/expression/index.ts';
import type { Range } from '../json/tokens.ts';
import type { Subject } from '../subjects.ts';
import { fieldsBehind, optionsFor, scopeAfter, siteFor } from './meaning.ts';
import { isIdentifier, membersOf, quoted, rootsIn } from './members.ts';
import { isDot, lastOperand, openCall, sourceOf, type Word, wordsOf } from './syntax.ts';

/** Something that may be written at the cursor. `text` replaces the range. */
export interface Candidate extends Range {
  subject: Subject;
  text: string;
}

/** The word at the cursor, which may be empty, and what could stand in its place. Ranges are into `source`. */
export function candidatesAt(source: string, at: number, outer: Scope): { word: Word; candidates: Candidate[] } {
  const { word, before } = wordAt(source, at);
  const scope = scopeAfter(before, outer);
  const previous = before.at(-1);
  const receiver = sourceOf(lastOperand(before.slice(0, -1)));
  const offer = (subject: Subject, text = subject.name, start = word.start): Candidate => ({
    subject,
    text,
    start,
    end: word.end,
  });

  if (word.kind === 'text') {
    const isKey = previous?.text === '[' && receiver !== '';
    const keys = isKey ? membersOf(receiver, scope).filter(({ kind }) => kind === 'name') : [];
    const subjects = isKey
      ? keys
      : optionsAfter(before, scope)
          .filter(({ isText }) => isText)
          .map(({ subject }) => subject);
    return { word, candidates: subjects.map((subject) => offer(subject, quoted(subject.name))) };
  }
  if (previous && isDot(previous)) {
    const members = membersOf(receiver, scope);
    return {
      word,
      candidates: members.map((each) =>
        isIdentifier(each.name) ? offer(each) : offer(each, `[${quoted(each.name)}]`, previous.start),
      ),
    };
  }
  const options = optionsAfter(before, scope).map(({ subject, isText }) =>
    offer(subject, isText ? quoted(subject.name) : subject.name),
  );
  const wantsOperator = previous !== undefined && (previous.kind !== 'mark' || ')]'.includes(previous.text));
  const roots = wantsOperator || word.kind === 'number' ? [] : rootsIn(scope);
  return { word, candidates: [...options, ...roots.map((root) => offer(root))] };
}

function wordAt(source: string, at: number): { word: Word; before: Word[] } {
  const words = wordsOf(source);
  const found = words.find(({ kind, start, end }) => kind !== 'mark' && start <= at && at <= end);
  const word = found ?? { kind: 'name', text: '', start: at, end: at };
  const before = words.filter(({ end }) => end <= word.start);
  // A quote that is not closed yet has taken in the rest of the expression, or ends where the next text begins.
  const isClosed = /^(['"])[^]*\1$/.test(word.text) && !/\w/.test(source.charAt(word.end));
  if (word.kind !== 'text' || isClosed) return { word, before };
  const end = Math.max(word.start + 1, at + source.slice(at).search(/\W|$/));
  return { word: { ...word, end, text: source.slice(word.start, end) }, before };
}

/** The values that can follow the words: the options of what is being compared or searched, or of a parameter. */
function optionsAfter(before: Word[], scope: Scope): { subject: Subject; isText: boolean }[] {
  const call = openCall(before);
  const isAtArgument = call?.args.at(-1)?.length === 0;
  const compared = /^[=!]=/.test(before.at(-1)?.text ?? '') ? lastOperand(before.slice(0, -1)) : [];
  const site = siteFor(
    sourceOf(isAtArgument && ['includes', 'indexOf'].includes(call.name) ? call.receiver : compared),
    scope,
  );
  const signature = isAtArgument ? SIGNATURES.find(({ name, on }) => !on && name === call.name) : undefined;
  const takes = signature?.parameters[(call?.args.length ?? 0) - 1]?.takes;
  const type = site?.type ?? (Array.isArray(takes) ? takes[0] : undefined);
  if (!type) return [];
  const isText = (type.kind === 'list' ? type.item : type).kind === 'text';
  return optionsFor(type, site ? fieldsBehind(site) : []).map((subject) => ({ subject, isText }));
}
