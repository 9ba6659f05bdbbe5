import { fileText, type Addition } from './addition.ts';

export function newCall(name: string, schema: string): Addition {
  const content = fileText([
    `"$schema": ${JSON.stringify(schema)}`,
    `"description": "Say what this is for, and correct its method, its url and what it returns."`,
    `"method": "GET"`,
    `"url": "/api/${name}"`,
    `"returns": { "type": "object", "properties": { "id": { "type": "string" } } }`,
  ]);
  const use = `To make the call, put { "call": "${name}" } in a screen's "submit" or "onEnter"`;
  return {
    created: { file: `calls/${name}.json`, content },
    notes: [`${use}, and give it "replies" in the scenarios that get there. Its result is results.${name}.`],
  };
}
