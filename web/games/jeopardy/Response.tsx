import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../../shared/messages/en/site/games/jeopardy/screens.ts';
import quizWords from '../../../shared/messages/en/site/games/quiz.ts';
import { announce } from '../../parts/page/announce.ts';
import { isBot } from '../../parts/stage/contestants.ts';
import { PlayerMark } from '../../parts/stage/PlayerMark.tsx';
import { play } from '../../sound/sound.ts';
import { countRight } from '../quiz/class.ts';
import { points, signedPoints } from '../quiz/format.ts';
import { Said } from '../quiz/Result.tsx';
import type { Finalist } from './reveal.ts';

interface ResponseProps {
  finalist: Finalist;
  judged: boolean;
  /** This is the one being revealed now. */
  live: boolean;
}

/** One contestant's line in Final's reveal. */
export function Response({ finalist, judged, live }: ResponseProps): JSX.Element {
  const { contestant, results, points: change } = finalist;
  const [{ response, verdict, ruled, wager = 0 }] = results;
  const together = results.length > 1;
  const tone = (together ? change >= 0 && results.some((one) => one.verdict === 'right') : verdict === 'right')
    ? 'right'
    : 'wrong';
  const ruling = together ? quizWords.tally(countRight(results)) : quizWords[tone]();
  const outcome = `${ruling} ${words.wagered({ points: points(wager) })}`;
  const untyped = together ? words.players({ count: results.length }) : ruled ? words.aloud() : words.none();
  const typed = together ? null : response;
  const obscene = results.some((result) => result.obscene);
  useEffect(() => {
    if (!live) return;
    announce(judged ? outcome : `${contestant.name}: ${typed === null ? untyped : obscene ? '' : typed}`);
    play(judged ? tone : 'card');
  }, [live, judged]);

  return (
    <li data-verdict={judged ? tone : 'pending'}>
      <b>
        <PlayerMark id={contestant.id} bot={isBot(contestant)} /> <bdi>{contestant.name}</bdi>
      </b>
      {typed === null ? (
        <i>{untyped}</i>
      ) : (
        <q>
          <Said response={typed} obscene={obscene} />
        </q>
      )}
      {judged && <span>{outcome}</span>}
      {judged && <strong>{signedPoints(change)}</strong>}
    </li>
  );
}
