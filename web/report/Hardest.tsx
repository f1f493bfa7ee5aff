import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import { hardestFirst, percentRight, untried, wasTried } from '../../shared/report/marks.ts';
import type { ClosedQuestion, Report } from '../../shared/report/schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import * as css from './Report.module.css';
import { Quoted, Said } from './Said.tsx';

const SHOWN_AT_FIRST = 5;

function HardQuestion({ question, number }: { question: ClosedQuestion; number: number }): JSX.Element {
  const { text, answer, category, asked, right, mistakes } = question;
  return (
    <li>
      <div class={css.share}>
        <b>{wasTried(question) ? `${percentRight(question)}%` : '–'}</b>
        <span class="hint">{wasTried(question) ? words.classRight({ right, asked }) : words.nobodyTried()}</span>
      </div>
      <div>
        <p class="hint">
          {words.question({ number })}{' '}
          {category && (
            <>
              · <Quoted text={category} />
            </>
          )}
        </p>
        <h3 dir="auto">
          <RichText text={text} />
        </h3>
        <p class={css.responses}>
          <span class={css.right}>{words.answer({ answer: () => <Quoted text={answer} /> })}</span>
          {mistakes.map(({ response, count }) => (
            <span key={response} class="hint">
              <Said
                response={response}
                question={question}
                within={(quoted) => words.said({ count, response: quoted })}
              />
            </span>
          ))}
        </p>
      </div>
    </li>
  );
}

interface ListProps {
  report: Report;
  questions: ClosedQuestion[];
  label: string;
}

function QuestionList({ report, questions, label }: ListProps): JSX.Element {
  const [all, setAll] = useState(false);
  return (
    <>
      <ol class={css.hardest} aria-label={label}>
        {questions.slice(0, all ? undefined : SHOWN_AT_FIRST).map((question) => (
          <HardQuestion key={question.id} question={question} number={report.questions.indexOf(question) + 1} />
        ))}
      </ol>
      {questions.length > SHOWN_AT_FIRST && (
        <button type="button" class={css.link} data-part="report-link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? words.showFirst({ count: SHOWN_AT_FIRST }) : words.showAll({ count: questions.length })}
        </button>
      )}
    </>
  );
}

export function Hardest({ report }: { report: Report }): JSX.Element {
  return <QuestionList report={report} questions={hardestFirst(report)} label={words.hardest()} />;
}

export function Untried({ report }: { report: Report }): JSX.Element | null {
  const questions = untried(report);
  if (questions.length === 0) return null;
  return (
    <section class="panel">
      <h2>{words.untried()}</h2>
      <p class="hint">{words.untriedWhy({ count: questions.length })}</p>
      <QuestionList report={report} questions={questions} label={words.untried()} />
    </section>
  );
}
