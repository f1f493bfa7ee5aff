import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/report.ts';
import { listOf } from '../../shared/messages/lists.ts';
import {
  answersInOrder,
  type Mark,
  markOf,
  nameOfMark,
  notesOn,
  percentRight,
  rightAnswers,
} from '../../shared/report/marks.ts';
import type { Answer, ClosedQuestion, Person } from '../../shared/report/schema.ts';
import * as css from './Grid.module.css';
import * as reportCss from './Report.module.css';

export const SIGNS: Record<Mark, string> = { right: '✓', wrong: '✗', passed: '–', 'out of time': '–' };

interface Props {
  people: Person[];
  questions: ClosedQuestion[];
  open(person: Person): void;
}

function Cell({ answer }: { answer: Answer | undefined }): JSX.Element {
  if (!answer) return <td />;
  const mark = markOf(answer);
  return (
    <td data-mark={mark} title={answer.response ?? nameOfMark(mark)}>
      <span role="img" aria-label={nameOfMark(mark)}>
        {SIGNS[mark]}
      </span>
    </td>
  );
}

export function Grid({ people, questions, open }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the arrow keys must reach it
    <section class={css.grid} tabIndex={0} aria-label={words.grid()}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.name()}</th>
            <th scope="col" class={css.score}>
              {words.score()}
            </th>
            <th scope="col">{words.right()}</th>
            {questions.map((question, index) => (
              <th key={question.id} scope="col" title={question.text}>
                {words.column({ number: index + 1 })}
                <small>{question.asked === 0 ? '–' : `${percentRight(question)}%`}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {people.map((person) => (
            <tr key={person.id}>
              <th scope="row">
                <button type="button" class={reportCss.link} data-part="report-link" onClick={() => open(person)}>
                  <bdi>{person.name}</bdi>
                </button>{' '}
                <small>{listOf([person.team ?? [], notesOn(person)].flat())}</small>
              </th>
              <td class={css.score}>{person.score.toLocaleString('en')}</td>
              <td>
                {rightAnswers(person)}/{person.answers.length}
              </td>
              {answersInOrder(person, questions).map((answer, index) => (
                <Cell key={index} answer={answer} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
