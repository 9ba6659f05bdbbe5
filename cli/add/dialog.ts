import { fileText, inWords, type Addition } from './addition.ts';

export function newDialog(name: string, schema: string): Addition {
  const content = fileText([
    `"$schema": ${JSON.stringify(schema)}`,
    `"title": ${JSON.stringify(inWords(name))}`,
    `"blocks": [{ "type": "paragraph", "text": "Replace this with your own questions and text." }]`,
    `"closeLabel": "Cancel"`,
  ]);
  return {
    created: { file: `dialogs/${name}.json`, content },
    notes: [`To show the dialog, put { "open": "${name}" } in a button's "actions".`],
  };
}
