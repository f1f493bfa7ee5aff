import { answersInOrder, hardestFirst, notesOn, percentRight, responseOf, rightAnswers } from '../../report/marks.ts';
import type { Answer, ClosedQuestion, GameReport, Person } from '../../report/schema.ts';
import { type Cell, CSV_TYPE, writeCsv, writeXlsx, XLSX_TYPE } from '../csv/write.ts';

export interface ReportFile {
  body: string | Uint8Array<ArrayBuffer>;
  type: string;
}

/** What a grid shows for each question. */
interface Column {
  heading(question: ClosedQuestion, number: number): string;
  cell(answer: Answer): Cell;
}

const PERSON_HEADINGS = ['Name', 'Role', 'Team', 'Score', 'Right', 'Asked'];
const PERSON_WIDTHS = [26, 16, 14, 9, 7, 7];

const RESPONSE: Column = {
  heading: ({ text }, number) => `Q${number}: ${text}`,
  cell: responseOf,
};

/** As numbers, so that a spreadsheet can add them up. */
const MARK: Column = { heading: (_, number) => `Q${number} right`, cell: ({ right }) => Number(right) };

function personCells(person: Person): Cell[] {
  const { name, role, team, score, answers } = person;
  return [name, [role, ...notesOn(person)].join(', '), team, score, rightAnswers(person), answers.length];
}

function grid({ questions, people }: GameReport, columns: Column[]): Cell[][] {
  const headings = questions.flatMap((question, index) => columns.map(({ heading }) => heading(question, index + 1)));
  const rows = people.map((person) => [
    ...personCells(person),
    ...answersInOrder(person, questions).flatMap((answer) => columns.map(({ cell }) => answer && cell(answer))),
  ]);
  return [[...PERSON_HEADINGS, ...headings], ...rows];
}

function questionRows(report: GameReport): Cell[][] {
  const rows = hardestFirst(report).map((question) => {
    const { category, text, answer, asked, right, mistakes } = question;
    const wrong = mistakes.map(({ response, count }) => `${response} (${count})`).join('\n');
    const number = report.questions.indexOf(question) + 1;
    return [number, category, text, answer, asked, right, percentRight(question), wrong];
  });
  return [['Number', 'Category', 'Question', 'Answer', 'Asked', 'Right', '% right', 'Commonest mistakes'], ...rows];
}

export function reportFile(report: GameReport, format: 'csv' | 'xlsx'): ReportFile {
  if (format === 'csv') return { body: writeCsv(grid(report, [RESPONSE, MARK])), type: CSV_TYPE };
  const widths = (each: number): number[] => [...PERSON_WIDTHS, ...report.questions.map(() => each)];
  const body = writeXlsx([
    { name: 'Marks', rows: grid(report, [MARK]), widths: widths(7) },
    { name: 'Answers', rows: grid(report, [RESPONSE]), widths: widths(28) },
    { name: 'Hardest questions', rows: questionRows(report) },
  ]);
  return { body, type: XLSX_TYPE };
}
