import type { JSX } from 'preact';
import type { GuesserView, TwentyQuestionsView } from '../../../../shared/games/twenty-questions/contract.ts';
import words from '../../../../shared/messages/en/site/games/twenty-questions/guesser.ts';
import common from '../../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import { chunk, lazy } from '../../../parts/page/lazy.tsx';
import { bdi } from '../../../parts/text/tags.tsx';
import { usePrompt } from '../../../room/hands/hands.ts';
import { nameOf } from '../../common/format.ts';
import type { ScreenProps } from '../../screen.ts';
import { Lab, Note } from '../Lab.tsx';
import { Replies } from '../Replies.tsx';
import { Clues } from './Clues.tsx';
import { Gauge } from './Gauge.tsx';
import { OwnGuess, Ruling } from './Race.tsx';
import { Review } from './Review.tsx';
import { speechOf } from './speech.ts';

const NameThing = lazy(() => import('./NameThing.tsx'));
const sharedGuess = chunk(() => import('./SharedGuess.tsx'));

const NOTED_TURNS = 7;

export type GuesserProps = ScreenProps<TwentyQuestionsView> & { guesser: GuesserView };

/** While the computer asks and guesses. */
function Playing(props: GuesserProps): JSX.Element {
  const { view, guesser, layout, seats, mover, act } = props;
  const { due, guessesLeft } = guesser;
  const rivals = seats.filter(({ id }) => id in guessesLeft);
  const [ownSeat] = layout === 'phone' && !mover ? rivals : [];
  const name = nameOf(view.players, guesser.thinker);
  const hasRivals = Object.keys(guessesLeft).length > 0;
  // A guess takes the place of the thinker's buttons without being a step.
  usePrompt(mover ? String(due?.id) : undefined);
  const SharedGuess = !ownSeat && rivals.length > 0 && sharedGuess();
  const shared = typeof SharedGuess === 'function' && <SharedGuess {...props} rivals={rivals} />;
  if (mover && due) return <Ruling key={due.id} guess={due.id} act={act} />;
  if (mover)
    return (
      <Replies game={view.game} act={act}>
        {shared}
      </Replies>
    );
  // The note makes way as the clues pile up.
  const note = guesser.turns.length < NOTED_TURNS && (
    <Note>{(hasRivals ? words.raceOnPhones : common.answering)({ name, bdi })}</Note>
  );
  return (
    <>
      {ownSeat ? <OwnGuess {...props} seat={ownSeat.id} /> : shared || note}
      <Clues guesser={guesser} players={view.players} />
    </>
  );
}

export function GuesserScreen(props: GuesserProps): JSX.Element {
  const { view, guesser, layout, seats, mover } = props;
  const { game, players } = view;
  const isPlaying = game.phase === 'ask' || game.phase === 'guess';
  const isTeaching = game.phase === 'teach' && mover !== null;
  if (mover) NameThing.fetch();
  // The thinker's buttons have the clues' usual place, and the others at this screen need them to race.
  const hasCluesAside = layout === 'stage' && mover !== null && seats.some(({ id }) => id in guesser.guessesLeft);
  const gauge = (
    <>
      <Gauge guesser={guesser} />
      {hasCluesAside && <Clues guesser={guesser} players={players} isAside />}
    </>
  );

  function controls(): JSX.Element {
    if (isPlaying) return <Playing {...props} />;
    if (game.phase === 'over') return <Review game={game} guesser={guesser} players={players} />;
    if (isTeaching) return <NameThing {...props} />;
    return <Note>{common.teaching({ name: nameOf(players, guesser.thinker), bdi })}</Note>;
  }

  return (
    <Lab
      game={game}
      speech={speechOf(game, guesser, players)}
      isTeaching={isTeaching}
      isFull={isPlaying ? !mover : game.phase === 'over'}
      gauge={isPlaying && gauge}
    >
      {controls()}
    </Lab>
  );
}
