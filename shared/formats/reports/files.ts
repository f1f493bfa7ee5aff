import { at } from '../../core/lists.ts';
import words from '../../messages/en/server/formats/reports.ts';
import { listOf } from '../../messages/lists.ts';
import { type Message, say } from '../../messages/message.ts';
import {
  answersInOrder,
  hardestFirst,
  markedPeople,
  notesOn,
  percentRight,
  responseOf,
  rightAnswers,
  untried,
  wasTried,
} from '../../report/marks.ts';
import type { Answer, ClosedQuestion, GameReport, Person } from '../../report/schema.ts';
import type { Cell } from '../common/cell-escapes.ts';
import type { WrittenFile } from '../common/contract.ts';
import { csvFile } from '../csv/write.ts';
import { xlsxFile } from '../xlsx/write.ts';

/** What a grid shows for each question. */
interface Column {
  heading(question: ClosedQuestion, number: number): Message;
  /** There is no answer where the person had no part in the question, or nobody tried it. */
  cell(answer: Answer | undefined, question: ClosedQuestion): Cell;
}

const PERSON_HEADINGS = [words.name, words.role, words.team, words.score, words.right, words.asked];
const QUESTION_HEADINGS = [
  words.number,
  words.category,
  words.question,
  words.answer,
  words.asked,
  words.right,
  words.percentRight,
  words.mistakes,
];
const PERSON_WIDTHS = [26, 16, 14, 9, 7, 7];

function noteOn(question: ClosedQuestion): string | undefined {
  return wasTried(question) ? undefined : say(words.nobodyTried());
}

const RESPONSE: Column = {
  heading: ({ text }, number) => words.responseTo({ number, text }),
  cell: (answer, question) => (answer ? responseOf(answer) : noteOn(question)),
};

/** As numbers, so that a spreadsheet can add them up. */
const MARK: Column = {
  heading: (_, number) => words.markFor({ number }),
  cell: (answer) => answer && Number(answer.right),
};

function personCells(person: Person): Cell[] {
  const { name, role, team, score, answers } = person;
  return [name, listOf([say(words[role]()), ...notesOn(person)]), team, score, rightAnswers(person), answers.length];
}

function grid(report: GameReport, columns: Column[]): Cell[][] {
  const { questions } = report;
  const headings = questions.flatMap((question, index) => columns.map(({ heading }) => heading(question, index + 1)));
  const rows = markedPeople(report).map((person) => [
    ...personCells(person),
    ...answersInOrder(person, questions).flatMap((answer, index) =>
      columns.map(({ cell }) => cell(answer, at(questions, index))),
    ),
  ]);
  return [[...PERSON_HEADINGS.map((heading) => heading()), ...headings].map(say), ...rows];
}

function questionRows(report: GameReport): Cell[][] {
  const rows = [...hardestFirst(report), ...untried(report)].map((question) => {
    const { category, text, answer, asked, right, mistakes } = question;
    const wrong = mistakes.map(({ response, count }) => say(words.mistake({ response, count }))).join('\n');
    const number = report.questions.indexOf(question) + 1;
    return [number, category, text, answer, asked, right, noteOn(question) ?? percentRight(question), wrong];
  });
  return [QUESTION_HEADINGS.map((heading) => say(heading())), ...rows];
}

export async function reportFile(report: GameReport, format: 'csv' | 'xlsx'): Promise<WrittenFile> {
  if (format === 'csv') return csvFile(grid(report, [RESPONSE, MARK]));
  const widths = (each: number): number[] => [...PERSON_WIDTHS, ...report.questions.map(() => each)];
  return xlsxFile([
    { name: say(words.marksSheet()), rows: grid(report, [MARK]), widths: widths(7) },
    { name: say(words.answersSheet()), rows: grid(report, [RESPONSE]), widths: widths(28) },
    { name: say(words.hardestSheet()), rows: questionRows(report) },
  ]);
}
