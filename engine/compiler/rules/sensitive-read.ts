import { secretsOf } from '../emit/mentions.ts';
import type { FieldNode, Slot } from '../model/nodes.ts';
import type { Use } from '../model/scope.ts';
import type { Rule } from './rule.ts';

const WHO_MAY = "Only its own rules, and a request's body or headers, may read it.";

export const sensitiveRead: Rule = {
  id: 'sensitive-read',
  description: 'A sensitive answer is read outside its own rules and the bodies and headers of requests.',
  severity: 'error',
  check({ reads }, report) {
    for (const use of reads) {
      const message = explainNamed(use) ?? explainGroup(use);
      if (message !== undefined) report(use.at, message);
    }
  },
};

function explainNamed(use: Use): string | undefined {
  const { secrets, lookup } = use.scope;
  const fields = secretsOf(use);
  const [field] = fields;
  if (!field || secrets === 'all' || (secrets && fields.includes(secrets))) return undefined;
  const subject = `${use.text} holds the sensitive answer "${field.fullName}"`;
  if (use.scope.isLogged) return `${subject}, which must never be logged.`;
  return lookup ? `${subject}, which a lookup's search may not read.` : `${subject}. ${WHO_MAY}`;
}

/** A group never holds a sensitive answer, so these reads would give nothing. */
function explainGroup({ target, text, isIndexed }: Use): string | undefined {
  const group = target.kind === 'answer' ? target.slots.find((slot) => slot.fields.length === 0) : undefined;
  if (!group) return undefined;
  const inside = isIndexed
    ? [...group.children.values()].flatMap(({ fields }) => fields).find((field) => field.isSensitive)
    : undefined;
  if (inside)
    return `A key that can change could name the sensitive answer "${inside.fullName}" in ${text}. Name each answer instead.`;
  const only = group.fullName === '' ? undefined : onlySecret(group);
  return (
    only &&
    `Everything in ${text} is sensitive, and a group leaves such answers out. Name each one, as in answers.${only.fullName}.`
  );
}

/** One of a group's fields, if they are all sensitive. */
function onlySecret({ under }: Slot): FieldNode | undefined {
  for (const fields of under.values()) if (!fields.every((field) => field.isSensitive)) return undefined;
  return [...under.values()][0]?.[0];
}
