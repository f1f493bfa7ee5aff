import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hardestFirst, percentRight } from '../../shared/report/marks.ts';
import type { ClosedQuestion, Report } from '../../shared/report/schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import * as css from './Report.module.css';

const SHOWN_AT_FIRST = 5;

function HardQuestion({ question, number }: { question: ClosedQuestion; number: number }): JSX.Element {
  const { text, answer, category, asked, right, mistakes } = question;
  return (
    <li>
      <div class={css.share}>
        <b>{asked === 0 ? '–' : `${percentRight(question)}%`}</b>
        <span class="hint">
          {asked === 0 ? 'Nobody tried' : `${right.toLocaleString('en')} of ${asked.toLocaleString('en')} right`}
        </span>
      </div>
      <div>
        <p class="hint">
          Question {number}{' '}
          {category && (
            <>
              · <bdi>{category}</bdi>
            </>
          )}
        </p>
        <h3 dir="auto">
          <RichText text={text} />
        </h3>
        <p class={css.responses}>
          <span class={css.right}>
            Answer:{' '}
            <bdi>
              <RichText text={answer} />
            </bdi>
          </span>
          {mistakes.map(({ response, count }) => (
            <span key={response} class="hint">
              {count.toLocaleString('en')} said “
              <bdi>
                <RichText text={response} />
              </bdi>
              ”
            </span>
          ))}
        </p>
      </div>
    </li>
  );
}

export function Hardest({ report }: { report: Report }): JSX.Element {
  const [all, setAll] = useState(false);
  const questions = hardestFirst(report);
  return (
    <>
      <ol class={css.hardest} aria-label="Hardest questions">
        {questions.slice(0, all ? undefined : SHOWN_AT_FIRST).map((question) => (
          <HardQuestion key={question.id} question={question} number={report.questions.indexOf(question) + 1} />
        ))}
      </ol>
      {questions.length > SHOWN_AT_FIRST && (
        <button type="button" class={css.link} data-part="report-link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? 'Show only the hardest' : `Show all ${questions.length} questions`}
        </button>
      )}
    </>
  );
}
