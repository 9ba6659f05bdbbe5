// The same form for every contender. Every third question is asked unless the one before it is answered "no".

export const HIDING = 'no';

export function questionsOf(count: number, from = 0) {
  return Array.from({ length: count }, (_, at) => {
    const index = from + at;
    return { name: `q${index}`, label: `Question ${index}`, after: at % 3 === 2 ? `q${index - 1}` : undefined };
  });
}

export const screensOf = (screens: number, each: number) =>
  Array.from({ length: screens }, (_, screen) => questionsOf(each, screen * each));

type Screens = ReturnType<typeof screensOf>;

export function journeyOf(screens: Screens, lastSubmit: object[] = []) {
  const entries = screens.map((questions, index) => [
    `s${index}`,
    {
      title: `Screen ${index}`,
      blocks: questions.map(({ name, label, after }) => ({
        type: 'text',
        name,
        label,
        ...(after && { when: `answers.${after} != '${HIDING}'` }),
      })),
      submit: index === screens.length - 1 ? lastSubmit : [],
      next: index === screens.length - 1 ? 'done' : `s${index + 1}`,
    },
  ]);
  return {
    format: 1,
    id: 'bench',
    title: 'Benchmark',
    start: 's0',
    screens: { ...Object.fromEntries(entries), done: { title: 'Done' } },
  };
}

export function surveyOf(screens: Screens) {
  return {
    textUpdateMode: 'onTyping',
    pages: screens.map((questions, index) => ({
      name: `s${index}`,
      title: `Screen ${index}`,
      elements: questions.map(({ name, label, after }) => ({
        type: 'text',
        name,
        title: label,
        isRequired: true,
        ...(after && { visibleIf: `{${after}} <> '${HIDING}'` }),
      })),
    })),
  };
}
