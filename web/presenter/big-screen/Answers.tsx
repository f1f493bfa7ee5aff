import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/presenter/answers.ts';
import type { LastView, ResultView } from '../../../shared/room/views/question-schema.ts';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import { countRight, everyoneAnswers, ofSeated } from '../../games/common/class.ts';
import { screensOf } from '../../games/common/kinds.ts';
import type { ScreenProps } from '../../games/screen.ts';
import { useFit } from '../../parts/text/use-fit.ts';
import * as css from './Answers.module.css';
import { TallyBars, TypedBars, tallyChoices } from './Bars.tsx';
import type { Overrule } from './Ruling.tsx';
import { Speakers } from './Speakers.tsx';

/** Up to this many answers to a turn or a Final are listed one by one. */
const FEW = 8;

/** Answers given aloud are shown by their marks, so only choices are left to list. A kind lists its own. */
export function hasAnswers({ marks }: Envelope, { question }: LastView): boolean {
  return !marks || (question.choices !== null && !question.kind);
}

/** How the room answered, where the host can accept an answer that the judge did not. */
export function Answers({ view, last, isHost, act }: ScreenProps & { last: LastView }): JSX.Element {
  const { question } = last;
  const results = view.marks ? [] : ofSeated(last.results, view.players);
  const isFinal = question.value === null;
  const isOneByOne = results.length <= FEW && (isFinal || !everyoneAnswers(view));
  const counted = isOneByOne ? [] : results;
  const { tally = tallyChoices, caption } = screensOf(question);
  const rule: Overrule = ({ player, verdict }) =>
    act('rule', { player, right: verdict !== 'right', question: question.id });
  const overrule = isHost ? rule : undefined;
  return (
    <section ref={useFit<HTMLElement>(last)} class={css.answers} data-part="room-answers" aria-label={words.room()}>
      {!view.marks && <h2>{headingOf(results, isOneByOne)}</h2>}
      {caption && counted.some(({ figure }) => figure) && <p class={css.more}>{caption()}</p>}
      {question.kind || question.choices ? (
        <TallyBars tallies={tally(last, counted, view)} overrule={overrule} />
      ) : (
        !isOneByOne && <TypedBars results={results} overrule={overrule} />
      )}
      {isOneByOne ? <Speakers view={view} results={results} overrule={overrule} /> : <Unlisted results={results} />}
    </section>
  );
}

function headingOf(results: ResultView[], isOneByOne: boolean): JSX.Element {
  if (results.length === 0) return <>{words.nobody()}</>;
  return <>{isOneByOne ? words.room() : words.tally({ ...countRight(results), b: (count) => <b>{count}</b> })}</>;
}

/** Counts those whom no bar stands for. */
function Unlisted({ results }: { results: ResultView[] }): JSX.Element {
  const counts = [
    { say: words.withheld, of: results.filter(({ obscene }) => obscene) },
    { say: words.saidAloud, of: results.filter(({ response, ruled }) => response === null && ruled) },
    { say: words.passed, of: results.filter(({ verdict }) => verdict === 'pass') },
    { say: words.silent, of: results.filter(({ verdict }) => verdict === 'timeout') },
  ];
  return (
    <ul class={css.unlisted}>
      {counts.map(({ say, of }, index) => of.length > 0 && <li key={index}>{say({ count: of.length })}</li>)}
    </ul>
  );
}
