import type { JSX } from 'preact';
import type { PackFit } from '../../shared/api/schemas/packs.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/library.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { GameArt } from '../games/GameArt.tsx';
import { GAMES } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { playable } from './choice.ts';
import * as css from './Library.module.css';
import { fitOf } from './requests.ts';

const QUIZZES = Object.entries(GAMES).filter(([, { quiz }]) => quiz);

function fitWords({ lacks, seats }: PackFit['games'][number]): string {
  if (lacks > 0) return words.lacks({ count: lacks });
  return seats < LIMITS.seats ? words.enoughFor({ count: seats }) : words.ready();
}

/** The quiz games, each with how far the pack fills it. That is left out for a library pack, which is not at hand. */
export function PlayAs({ pack, play }: { pack: Pack | undefined; play(kind: string): void }): JSX.Element {
  const { reply } = useReply(async () => pack && fitOf(playable(pack)), [pack?.questions]);
  return (
    <div class={css.playAs} data-part="play-as">
      {QUIZZES.map(([kind]) => {
        const fit = reply?.games.find(({ game }) => game === kind);
        return (
          <button key={kind} type="button" disabled={fit && fit.lacks > 0} onClick={() => play(kind)}>
            <GameArt game={kind} />
            <b>{words.playGame({ game: titleOf(kind) })}</b>
            <small>{fit && fitWords(fit)}</small>
          </button>
        );
      })}
    </div>
  );
}
