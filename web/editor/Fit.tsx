import type { JSX } from 'preact';
import type { GameFit, PackFit } from '../../shared/api/schemas/packs.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/pack-fit.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { findGame, QUIZZES } from '../games/registry.ts';
import { titleOf } from '../games/title.ts';
import { bytesOf } from '../library/portion.ts';
import { Reasons } from '../library/Reasons.tsx';
import { fitOf } from '../library/requests.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { teacherKey } from '../teacher-key.ts';
import type { Desk } from './desk.ts';
import * as css from './Workspace.module.css';

function verdict({ game, lacks, seats, use }: GameFit): string {
  const title = titleOf(game);
  if (use)
    return `✓ ${seats < LIMITS.seats ? words.upTo({ title, count: seats }) : words.uses({ title, count: use.count })}`;
  const needs = findGame(game)?.asks?.needs ?? words.needs;
  return `✗ ${needs({ title, count: lacks })}`;
}

async function measure(pack: Pack): Promise<PackFit & { bytes: number }> {
  const fit = await fitOf(pack);
  const games = QUIZZES.flatMap((kind) => fit.games.filter(({ game }) => game === kind));
  return { ...fit, games, bytes: bytesOf(pack) };
}

/** Which games the pack can fill, how much of it each uses, and what it lacks. */
export function Fit({ desk }: { desk: Desk }): JSX.Element {
  const pack = desk.finished.value;
  // The whole pack is sent, so a large one waits for a longer pause.
  const pauseMs = Math.min(2000, 300 + pack.questions.length / 4);
  const { reply, error } = useReply(() => measure(pack), [pack], pauseMs);
  return (
    <div class={css.packFit}>
      <b>{words.questions({ count: pack.questions.length })}</b>
      {reply?.games.map((fit) => (
        <span key={fit.game} class={fit.lacks === 0 ? css.answered : 'hint'}>
          {verdict(fit)}
        </span>
      ))}
      {reply && reply.bytes > LIMITS.guestPackBytes && !teacherKey() && (
        <span class="hint">{words.tooLarge({ size: LIMITS.guestPackBytes / 1024 })}</span>
      )}
      {error && <span class={css.need}>{error}</span>}
      {reply && <Reasons fits={reply.games} />}
    </div>
  );
}
