import type { JSX } from 'preact';
import type { GameFit } from '../../shared/api/schemas/packs.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/library.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { GameArt } from '../games/GameArt.tsx';
import { findGame, QUIZZES } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { chosenPack, type PackChoice, playable } from './choice.ts';
import * as css from './Library.module.css';
import { Reasons } from './Reasons.tsx';
import { fitOf, gameFitOf } from './requests.ts';

function fitWords({ game, lacks, seats, use }: GameFit): string {
  if (!use) return (findGame(game)?.asks?.needs ?? words.lacks)({ title: titleOf(game), count: lacks });
  return seats < LIMITS.seats ? `${use.summary} ${words.enoughFor({ count: seats })}` : use.summary;
}

interface Props {
  /** A library pack is not at hand, so the server is asked about it by its choice. */
  pack: Pack | PackChoice;
  play(kind: string): void;
}

async function fitsOf(pack: Props['pack']): Promise<GameFit[]> {
  if (typeof pack === 'object') return (await fitOf(playable(pack))).games;
  const id = await chosenPack(pack);
  return Promise.all(QUIZZES.map((game) => gameFitOf({ game, pack: id })));
}

/** The quiz games, each with how much of the pack it uses. */
export function PlayAs({ pack, play }: Props): JSX.Element {
  const { reply } = useReply(() => fitsOf(pack), [typeof pack === 'object' ? pack.questions : pack]);
  return (
    <div class={css.playAs}>
      {QUIZZES.map((kind) => {
        const fit = reply?.find(({ game }) => game === kind);
        return (
          <button key={kind} type="button" disabled={fit && fit.lacks > 0} onClick={() => play(kind)}>
            <GameArt game={kind} />
            <b>{words.playGame({ game: titleOf(kind) })}</b>
            <small>{fit && fitWords(fit)}</small>
          </button>
        );
      })}
      {reply && <Reasons fits={reply} open />}
    </div>
  );
}
