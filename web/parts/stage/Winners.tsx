import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import words from '../../../shared/messages/en/site/scores.ts';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import { play } from '../../sound/sound.ts';
import { announce } from '../page/announce.ts';
import { contestantsOf, hasMember, isBot } from './contestants.ts';
import { PlayerMark, playerColour } from './PlayerMark.tsx';
import { RunnersUp, TopStep } from './Podium.tsx';
import { plainScore, type ScoreFormat } from './Score.tsx';
import * as css from './Winners.module.css';

/** The width of a name's mark and border, in letters. */
const TAG_LETTERS = 6;

const COMMAS = new Intl.ListFormat('en', { type: 'unit' });

const CONFETTI = Array.from({ length: 60 }, (_, index) => ({
  left: `${(index * 37) % 100}%`,
  background: playerColour(`p${index + 1}`),
  animationDelay: `${((index * 53) % 20) / 9}s`,
}));

/** The end of a game. It announces the result and plays the fanfare itself. */
export function Winners({ view, format = plainScore }: { view: Envelope; format?: ScoreFormat }): JSX.Element {
  const all = contestantsOf(view);
  const winners = all.filter((contestant) => hasMember(contestant, view.winners));
  const [first] = winners;
  const youWon = view.winners.includes(view.you?.id ?? '');
  const yours = view.teams ? 'team' : 'you';
  const solo = youWon ? yours : 'other';
  const result = !first ? 'none' : winners.length > 1 ? 'joint' : solo;
  const spoken = words.spokenResult({ result, names: COMMAS.format(winners.map(({ name }) => name)) });
  const won = first !== undefined;
  useEffect(() => {
    announce(spoken);
    if (won) play('win');
  }, [spoken, won]);

  const others = won ? all.filter((one) => !winners.includes(one)) : [];
  const letters = Math.max(1, ...winners.map(({ name }) => name.length));
  const crowding = Math.sqrt(winners.reduce((total, { name }) => total + name.length + TAG_LETTERS, 0));
  return (
    <section class={css.winners} data-part="winners">
      {won && (
        <div class={css.confetti} aria-hidden="true">
          {CONFETTI.map((style) => (
            <i key={style.left} style={style} />
          ))}
        </div>
      )}
      <RunnersUp place={3} others={others} format={format} />
      <RunnersUp place={2} others={others} format={format} />
      <h2>{words.result({ result })}</h2>
      <ul data-size={sizeOf(winners.length)} style={{ '--letters': letters, '--crowding': crowding }}>
        {winners.map((winner) => (
          <li key={winner.id} style={{ '--player': playerColour(winner.id) }}>
            <PlayerMark id={winner.id} bot={isBot(winner)} /> <bdi>{winner.name}</bdi>
            {view.teams && <small>{COMMAS.format(winner.members.map(({ name }) => `\u2068${name}\u2069`))}</small>}
          </li>
        ))}
      </ul>
      {first && <TopStep score={format(first.score)} />}
    </section>
  );
}

function sizeOf(count: number): string {
  if (count <= 1) return 'one';
  if (count <= 4) return 'few';
  return count <= 18 ? 'many' : 'class';
}
