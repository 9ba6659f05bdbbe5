import type { Causes } from '../settle.ts';
import type { Remark, Source } from '../source.ts';

export const SURVEY_CAUSES: Causes = new Map(
  Object.entries({
    when: ['visibleIf', 'enableIf', 'expression'],
    requiredWhen: ['requiredIf'],
    label: ['title', 'text'],
    title: ['title'],
    hint: ['description'],
    text: ['html', 'title'],
    rowLabel: ['templateTitle'],
    default: ['setValueExpression', 'defaultValueExpression', 'defaultValue'],
    min: ['minValueExpression', 'min', 'minPanelCount', 'minRowCount', 'validators'],
    max: ['maxValueExpression', 'max', 'maxPanelCount', 'maxRowCount', 'validators'],
    minLength: ['validators'],
    maxLength: ['maxLength', 'validators'],
    pattern: ['validators'],
    messages: ['requiredErrorText', 'validators'],
    mask: ['maskSettings'],
    count: ['bindings', 'panelCountExpression', 'rowCountExpression'],
    image: ['imageLink'],
  }),
);

const LOOKS = new RegExp(
  `^(${[
    '.*(width|height|location|indent|colCount|colSpan|align|alignment|component|fit|colorMode|size)',
    '(logo|background|header|progressBar|toc|autoFocus|focus|autoGrow|allowResize|questionTitle|questionStart|search|gridLayout|navigation).*',
    'show(Title|Number|Header|Label|Labels|Preview|TOC|BrandInfo|ProgressBar|PageTitles|PageNumbers|QuestionNumbers|RangeInProgress|OptionsCaption)',
    'startWithNewLine|hideNumber|state|panelsState|renderAs|renderMode|displayMode|rateType|rows|cols|widthMode|fitToContainer|requiredText|requiredMark',
    'textUpdateMode|checkErrorsMode|alternateRows|transposeData|columnLayout|horizontalScroll|allowClear|allowImagesPreview|closeOnSelect|swapOrder',
    'separateSpecialChoices|hideSelectedItems|textWrapEnabled|detailPanelMode|useGrouping|minimumFractionDigits|maximumFractionDigits|previewMode',
  ].join('|')})$`,
  'i',
);

const REASONS: [RegExp, string][] = [
  [/^choicesByUrl$/, 'Choices are not fetched. Add a call, and options "from" its result.'],
  [/^(correctAnswer|score)$/, 'Journeys do not mark quizzes. Work out a score under "values".'],
  [/^(timeLimit|maxTimeToFinish|showTimer|timer)/, 'Journeys have no time limits.'],
  [/^(questions?Order|rows?Order|randomize)/, 'Questions keep their order.'],
  [/^total/, 'Columns have no totals. Add a paragraph that uses sum().'],
  [
    /^(surveyId|surveyPostId|cookieName|sendResultOnPageNext|partialSendEnabled)$/,
    "Answers are stored by the journey's own server, at the end.",
  ],
  [/Text$|[pP]lace[hH]older$/, 'A journey has no place for this text, or words it in its own way.'],
];

export function explainProperty({ key }: Source): Remark {
  if (LOOKS.test(key)) return { kind: 'look', message: "The journey's theme decides this." };
  return {
    kind: 'omitted',
    message: REASONS.find(([pattern]) => pattern.test(key))?.[1] ?? 'A journey has nothing like this here.',
  };
}
