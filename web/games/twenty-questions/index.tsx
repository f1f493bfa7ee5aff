import type { JSX } from 'preact';
import type { TwentyQuestionsView } from '../../../shared/games/twenty-questions/contract.ts';
import words from '../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import { bdi } from '../../parts/text/tags.tsx';
import type { GameScreens, ScreenProps } from '../screen.ts';
import { GuesserScreen } from './guesser/GuesserScreen.tsx';
import { Lab, Note } from './Lab.tsx';
import { Replies } from './Replies.tsx';
import { speechOf } from './speech.ts';
import { Teach } from './Teach.tsx';

function TreeScreen({ view, layout, mover, isHost, act }: ScreenProps<TwentyQuestionsView>): JSX.Element {
  const { game } = view;
  const isOver = view.status === 'over';
  const name = (view.players.find(({ id }) => id === view.turn) ?? view.players[0])?.name ?? words.player();
  const isTeaching = !isOver && game.phase === 'teach' && mover !== null;

  function controls(): JSX.Element {
    if (isOver) return <Note>{isHost ? words.playAgain() : words.thanks()}</Note>;
    if (isTeaching) return <Teach key={game.prompt} guess={game.prompt} known={game.thing} act={act} />;
    if (mover) return <Replies game={game} act={act} />;
    return (
      <Note>
        {words[game.phase === 'teach' ? 'teaching' : 'answering']({ name, bdi })}
        {layout === 'phone' && game.phase === 'ask' && ` ${words.guessFirst()}`}
      </Note>
    );
  }

  return (
    <Lab game={game} speech={speechOf(game, isOver, name)} isTeaching={isTeaching}>
      {controls()}
    </Lab>
  );
}

function Screen(props: ScreenProps<TwentyQuestionsView>): JSX.Element {
  const { guesser } = props.view.game;
  return guesser ? <GuesserScreen {...props} guesser={guesser} /> : <TreeScreen {...props} />;
}

const screens: GameScreens<TwentyQuestionsView> = { Screen };

export default screens;
