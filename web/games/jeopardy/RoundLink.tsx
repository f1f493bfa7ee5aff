import type { JSX } from 'preact';
import type { JeopardyView } from '../../../shared/games/jeopardy/contract.ts';
import words from '../../../shared/messages/en/site/games/jeopardy/screens.ts';
import type { ScreenProps } from '../screen.ts';
import { pageOf } from './scene.ts';

interface Props extends Pick<ScreenProps<JeopardyView>, 'view' | 'act'> {
  /** The next round has already begun. */
  closing: boolean;
}

/** The host's way on from a board, to whatever the pack has left. */
export function RoundLink({ view, act, closing }: Props): JSX.Element {
  const { afterRound, round } = view.game;
  const [page, label] = afterRound === 'final' ? [pageOf('final'), words.toFinal] : [pageOf(2), words.toDouble];
  const ends = afterRound === 'results';

  function moveOn(event: Event): void {
    event.preventDefault();
    if (!closing) void act('next-round', { mayEnd: false });
  }

  return (
    <a href={`${(ends ? pageOf(round) : page).path}#${view.code}`} onClick={moveOn}>
      {ends ? words.toResults() : label()} <span aria-hidden="true">→</span>
    </a>
  );
}
