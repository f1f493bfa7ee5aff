import type { JSX } from 'preact';
import type { GuesserView } from '../../../../shared/games/twenty-questions/contract.ts';
import words from '../../../../shared/messages/en/site/games/twenty-questions/guesser.ts';
import common from '../../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import type { PlayerView } from '../../../../shared/room/views/schema.ts';
import { isolate, nameOf } from '../../common/format.ts';
import * as css from './Clues.module.css';
import '../tokens.css';

interface Clue {
  text: string;
  reply: GuesserView['turns'][number]['reply'];
}

interface Props {
  guesser: GuesserView;
  players: PlayerView[];
  /** It stands below the machine, where only a big screen has room. */
  isAside?: true;
}

/** All that the thinker has said, for those who race: the turns and then the others' guesses, each newest first. */
export function Clues({ guesser, players, isAside }: Props): JSX.Element | null {
  const turns = guesser.turns.map(({ kind, prompt, reply }): Clue => {
    return { text: kind === 'guess' ? words.computerGuessed({ thing: isolate(prompt) }) : prompt, reply };
  });
  const ruled = guesser.guesses.filter(({ right }) => right !== null);
  const guesses = ruled.map(({ player, text, right }): Clue => {
    return {
      text: words.rivalGuessed({ rival: nameOf(players, player), thing: isolate(text) }),
      reply: right ? 'yes' : 'no',
    };
  });
  const clues = [...guesses, ...turns].reverse();
  if (clues.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <ul class={css.clues} data-aside={isAside} tabIndex={0} aria-label={words.clues()}>
      {clues.map(({ text, reply }) => (
        <li key={text} data-said={reply}>
          <span dir="auto">{text}</span> <b>{common[reply]()}</b>
        </li>
      ))}
    </ul>
  );
}
