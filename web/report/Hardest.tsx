import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import { hardestFirst, percentRight, untried, wasTried } from '../../shared/report/marks.ts';
import type { ClosedQuestion, Report } from '../../shared/report/schema.ts';
import { isAloud } from '../../shared/room/state/rules.ts';
import { traitsOf } from '../editor/kinds.ts';
import { RichText } from '../parts/text/RichText.tsx';
import * as css from './Report.module.css';
import { groupsOf, nearMisses } from './rulings.ts';
import { Quoted, Said } from './Said.tsx';

const SHOWN_AT_FIRST = 5;

interface Props {
  report: Report;
  /** Opens a question's verdicts. */
  open(question: string): void;
}

function tally(report: Report, question: ClosedQuestion): string {
  if (!wasTried(question)) return words.nobodyTried();
  const groups = isAloud(report) ? groupsOf(report, question.id) : [];
  const isUnmarked = groups.length > 0 && groups.every(({ answer }) => answer.silence === 'unmarked');
  return isUnmarked ? words.nobodyMarked() : words.classRight(question);
}

function HardQuestion({
  report,
  open,
  question,
  near,
}: Props & { question: ClosedQuestion; near: number }): JSX.Element {
  const { id, text, answer, category, mistakes } = question;
  const number = report.questions.indexOf(question) + 1;
  const aloud = String(isAloud(report));
  return (
    <li>
      <div class={css.share}>
        <b>{wasTried(question) ? `${percentRight(question)}%` : '–'}</b>
        <span class="hint">{tally(report, question)}</span>
      </div>
      <div>
        <p class="hint">
          {[words.question({ number }), ...traitsOf(question)].join(' · ')}{' '}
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
          {near > 0 && <span class={css.near}>{words.nearMisses({ count: near })}</span>}
        </p>
        <button
          type="button"
          class={css.link}
          data-part="report-link"
          aria-label={words.reviewOf({ aloud, number })}
          onClick={() => open(id)}
        >
          {words.review({ aloud })}
        </button>
      </div>
    </li>
  );
}

interface ListProps extends Props {
  questions: ClosedQuestion[];
  label: string;
}

function QuestionList({ report, open, questions, label }: ListProps): JSX.Element {
  const [all, setAll] = useState(false);
  const near = nearMisses(report);
  return (
    <>
      <ol class={css.hardest} aria-label={label}>
        {questions.slice(0, all ? undefined : SHOWN_AT_FIRST).map((question) => (
          <HardQuestion
            key={question.id}
            report={report}
            open={open}
            question={question}
            near={near.get(question.id)?.length ?? 0}
          />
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

export function Hardest({ report, open }: Props): JSX.Element {
  return <QuestionList report={report} open={open} questions={hardestFirst(report)} label={words.hardest()} />;
}

export function Untried({ report, open }: Props): JSX.Element | null {
  const questions = untried(report);
  if (questions.length === 0) return null;
  return (
    <section class="panel">
      <h2>{words.untried()}</h2>
      <p class="hint">{words.untriedWhy({ count: questions.length })}</p>
      <QuestionList report={report} open={open} questions={questions} label={words.untried()} />
    </section>
  );
}
