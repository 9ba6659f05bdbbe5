import { Model } from 'survey-core';
import { expect } from 'vitest';
import { type imported, pruned } from './imported.ts';

/** One thing to fill in, as survey-core has it. `name` is the journey's. */
interface Input {
  name: string;
  question: object;
  options?: unknown[];
  set: (value) => void;
}

const CONTENT = ['html', 'image', 'expression'];

function inputsOf(question, prefix: string, rename): Input[] {
  const type = question.getType();
  const name = prefix + rename(question.getValueName());
  const under = (questions, path: string) => questions.flatMap((each) => inputsOf(each, `${name}.${path}`, rename));
  if (!question.isVisible || !question.isParentVisible || question.isReadOnly || CONTENT.includes(type)) return [];
  const own = { name, question, set: (value) => (question.value = value) };
  if (type === 'multipletext')
    return under(
      question.items.map(({ editor }) => editor),
      '',
    );
  if (type === 'matrixdropdown')
    return question.visibleRows.flatMap((row) => under(row.questions, `${rename(row.rowName)}.`));
  if (type === 'paneldynamic' || type === 'matrixdynamic') {
    const rows = type === 'paneldynamic' ? question.panels : question.visibleRows;
    const set = (count: number) => {
      for (let row = rows.length; row < count; row++) question[type === 'paneldynamic' ? 'addPanel' : 'addRow']();
    };
    return [{ ...own, set }, ...rows.flatMap((row, index) => under(row.questions, `${index}.`))];
  }
  if (type === 'matrix') {
    const options = question.visibleColumns.map(({ value }) => value);
    return question.visibleRows.map((row) => ({
      name: `${name}.${rename(String(row.name))}`,
      question,
      options,
      set: (value) => (row.value = value),
    }));
  }
  const choices = type === 'rating' ? question.visibleRateValues : question.visibleChoices;
  const options =
    type === 'boolean'
      ? [question.getValueTrue(), question.getValueFalse()]
      : choices?.filter((item) => item.isEnabled && item !== question.selectAllItem).map(({ value }) => value);
  const comment = {
    name: prefix + rename(`${question.name}-Comment`),
    question: { getType: () => 'comment' },
    set: (text) => (question.comment = text),
  };
  return [{ ...own, options }, ...(question.isOtherSelected || question.showCommentArea ? [comment] : [])];
}

function renamed(value, rename, dropped: string[]) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => renamed(item, rename, dropped));
  const kept = Object.entries(value).filter(([key]) => !dropped.includes(key));
  return Object.fromEntries(kept.map(([key, each]) => [rename(key), renamed(each, rename, dropped)]));
}

/**
 * Gives the same answers to survey-core and to the imported journey. They must show the same pages, questions and
 * choices, agree on whether each page is valid, and submit the same. `answer` gives `undefined` to leave a question
 * as it is, and a number of rows for a repeating one. Gives what was stored, unless a page stayed invalid.
 */
export function sideBySide(definition, form: ReturnType<typeof imported>, answer: (input: Input) => unknown) {
  const renamings = form.notes
    .map(({ message }) => /^The answer (".*") is stored as "(\w+)"/.exec(message))
    .filter(Boolean);
  const rename = (name: string): string => renamings.find(([, from]) => JSON.parse(from) === name)?.[2] ?? name;
  const survey = new Model(definition);
  const { tab, visitor, fields, screen, problems, stored } = form.visit();
  const inputs = (): Input[] => survey.currentPage.questions.flatMap((question) => inputsOf(question, '', rename));

  function compareShown(): void {
    const ours = fields().map(({ name, options }) => [name, options?.map(({ value }) => value)]);
    expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(inputs().map(({ name, options }) => [name, options])));
  }

  function fill(): void {
    const met = new Set<string>();
    for (let input; (input = inputs().find(({ name }) => !met.has(name)));) {
      met.add(input.name);
      const field = fields().find(({ name }) => name === input.name);
      const value = answer(input);
      if (value === undefined) continue;
      input.set(value);
      if (field.type !== 'repeat')
        visitor.answer(input.name, typeof value === 'number' && !input.options ? String(value) : value);
      else for (let row = field.rows.length; row < value; row++) tab.send({ type: 'addRow', key: field.key });
      visitor.leaveField();
      if (field.type !== 'repeat') compareShown();
    }
    compareShown();
  }

  while (survey.state === 'running') {
    const page = survey.currentPage;
    expect(screen().id.toLowerCase()).toBe(
      (definition.pages ? page.name : 'questions').replace(/\W/g, '').toLowerCase(),
    );
    fill();
    if (survey.isLastPage) survey.tryComplete();
    else survey.nextPage();
    visitor.submit();
    const isValid = survey.state !== 'running' || survey.currentPage !== page;
    expect({ isValid: problems().length === 0 }, JSON.stringify(problems())).toEqual({ isValid });
    if (!isValid) return undefined;
  }
  if (screen().id === 'check') visitor.submit();
  expect(screen().final).toBe(true);
  const computed = [
    ...JSON.stringify(definition).matchAll(
      /"type":"expression","name":"(\w+)"|"name":"(\w+)","cellType":"expression"/g,
    ),
  ].map((found) => found[1] ?? found[2]);
  expect(pruned(stored())).toEqual(pruned(renamed(survey.data, rename, computed)));
  return stored();
}
