import type { JSX } from 'preact';
import { groupBy } from '../../../shared/core/lists.ts';
import words from '../../../shared/messages/en/site/games/quiz-board.ts';
import type { LastView, ResultView } from '../../../shared/room/views/question-schema.ts';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import { useFit } from '../../parts/text/use-fit.ts';
import { everyoneAnswers, isClass, leadingVerdict, ofSeated, ownResult } from './class.ts';
import { lengthOf } from './format.ts';
import { OwnResult, Results, VerdictSign } from './Result.tsx';
import * as css from './Verdict.module.css';
import './tokens.css';

const WRONG_GROUPS = 3;

/** A closed question: its answer, and how the player, the room or each who tried it fared. */
export function Verdict({ last, view }: { last: LastView; view: Envelope }): JSX.Element {
  const { question, answer, note, results } = last;
  const { players } = view;
  const language = view.setup.pack?.language;
  const own = isClass(view) ? ownResult(view, last) : undefined;
  const together = everyoneAnswers(view);
  const fitted = useFit<HTMLElement>(question.id);
  return (
    <section
      ref={fitted}
      class={css.verdict}
      data-part="verdict"
      data-verdict={own?.verdict ?? leadingVerdict(view, last)}
      aria-label={words.verdict()}
    >
      {own && <OwnResult result={own} />}
      <p
        class={css.question}
        data-part="verdict-question"
        data-length={lengthOf(question.text)}
        dir="auto"
        lang={language}
      >
        <RichText text={question.text} />
      </p>
      <p class={css.answer} data-part="verdict-answer" data-length={lengthOf(answer)}>
        <small>{words.answer()}</small>{' '}
        <bdi lang={language}>
          <RichText text={answer} />
        </bdi>
      </p>
      {note && (
        <p dir="auto" lang={language}>
          <RichText text={note} />
        </p>
      )}
      {together && !own && <RoomAnswers last={{ ...last, results: ofSeated(results, players) }} />}
      {!together && (
        <ul>
          <Results results={results.filter((result) => result !== own)} players={players} />
        </ul>
      )}
    </section>
  );
}

interface AnswerGroup {
  /** What the group answered. A group with no single answer has a `label` instead. */
  response?: string;
  label?: string;
  verdict: ResultView['verdict'];
  count: number;
}

/** Counts the right answers, each of the commonest wrong ones, the other wrong ones, and those who gave none. */
function groupAnswers(results: ResultView[], answer: string): AnswerGroup[] {
  const right = results.filter(({ verdict }) => verdict === 'right');
  const wrong = results.filter(({ verdict }) => verdict === 'wrong');
  const typed = wrong.flatMap(({ response, obscene }) => (response !== null && !obscene ? response : []));
  const common = [...groupBy(typed, (response) => response.toLowerCase().replace(/\s+/g, ' ')).values()]
    .sort((one, other) => other.length - one.length)
    .slice(0, WRONG_GROUPS);
  const groups: AnswerGroup[] = [
    { response: answer, verdict: 'right', count: right.length },
    ...common.map((equal): AnswerGroup => ({ response: equal[0], verdict: 'wrong', count: equal.length })),
    { label: words.others(), verdict: 'wrong', count: wrong.length - common.flat().length },
    { label: words.none(), verdict: 'pass', count: results.length - right.length - wrong.length },
  ];
  return groups.filter(({ count }) => count > 0);
}

/** How the room answered, as bars, so that nobody is named for being wrong. */
function RoomAnswers({ last }: { last: LastView }): JSX.Element {
  const { results, answer } = last;
  const groups = groupAnswers(results, answer);
  return (
    <ol class={css.answers} data-part="room-answers" aria-label={words.room()}>
      {groups.map(({ response, label, verdict, count }, index) => (
        <li
          key={index}
          class={css.result}
          data-part="result"
          data-verdict={verdict}
          style={{ '--share': `${(100 * count) / results.length}%` }}
        >
          <VerdictSign verdict={verdict} />
          <span dir="auto">{response === undefined ? <i>{label}</i> : <RichText text={response} />}</span>
          <strong>{count}</strong>
        </li>
      ))}
    </ol>
  );
}
