import { useEffect } from 'preact/hooks';
import type { QuizView } from '../../../shared/games/quiz/contract.ts';
import type { View } from '../../../shared/games/views.ts';
import commonWords from '../../../shared/messages/en/site/games/common.ts';
import words from '../../../shared/messages/en/site/games/quiz/screens.ts';
import { someOf } from '../../../shared/messages/lists.ts';
import { isAloud } from '../../../shared/room/state/rules.ts';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import { announce } from '../../parts/page/announce.ts';
import { play, type SoundName } from '../../sound/sound.ts';
import { promptForAll, standstill } from '../common/class.ts';
import { nameOf } from '../common/format.ts';

/** Speed counts only against a clock, and a spoken answer has no time. */
export function rewardsSpeed(view: Envelope): boolean {
  const { speed, answerSeconds } = view.setup.options;
  return Boolean(speed && answerSeconds) && !isAloud(view);
}

/** What to do about the open question. `mover` is the seat that this device speaks to. */
export function promptOf(view: View<QuizView>, mover: string | undefined, isHandedIn: boolean): string {
  const still = standstill(view);
  if (still) return still;
  const { tieBreak } = view.game;
  if (tieBreak && !mover && !isHandedIn) {
    const names = tieBreak.map((id) => nameOf(view.teams ?? view.players, id));
    return words.between({ names: someOf(names, words.andMore) });
  }
  if (isAloud(view)) return commonWords.aloud();
  return isHandedIn ? commonWords.locked() : promptForAll(view, mover);
}

/** Says a scene to screen readers as it comes up, and plays its sting. */
export function useCue(speech: string, sound: SoundName): void {
  useEffect(() => {
    announce(speech);
    play(sound);
  }, [speech, sound]);
}
