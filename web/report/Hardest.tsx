import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import { hardestFirst, percentRight } from '../../shared/report/marks.ts';
import type { ClosedQuestion, Report } from '../../shared/report/schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import * as css from './Report.module.css';

const SHOWN_AT_FIRST = 5;

/** An answer inside a sentence, which it must not reorder if it is written from right to left. */
export function Quoted({ text }: { text: string }): JSX.Element {
  return (
    <bdi>
      <RichText text={text} />
    </bdi>
  );
}

function HardQuestion({ question, number }: { question: ClosedQuestion; number: number }): JSX.Element {
  const { text, answer, category, asked, right, mistakes } = question;
  return (
    <li>
      <div class={css.share}>
        <b>{asked === 0 ? '–' : `${percentRight(question)}%`}</b>
        <span class="hint">{asked === 0 ? words.nobodyTried() : words.classRight({ right, asked })}</span>
      </div>
      <div>
        <p class="hint">
          {words.question({ number })}{' '}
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
          <span class={css.right}>{words.answer({ answer: () => <Quoted text={answer} /> })}</span>
          {mistakes.map(({ response, count }) => (
            <span key={response} class="hint">
              {words.said({ count, response: () => <Quoted text={response} /> })}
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
      <ol class={css.hardest} aria-label={words.hardest()}>
        {questions.slice(0, all ? undefined : SHOWN_AT_FIRST).map((question) => (
          <HardQuestion key={question.id} question={question} number={report.questions.indexOf(question) + 1} />
        ))}
      </ol>
      {questions.length > SHOWN_AT_FIRST && (
        <button type="button" class={css.link} data-part="report-link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? words.showHardest() : words.showAll({ count: questions.length })}
        </button>
      )}
    </>
  );
}
