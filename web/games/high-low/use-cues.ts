import { useEffect, useRef } from 'preact/hooks';
import words from '../../../shared/messages/en/site/games/high-low/screens.ts';
import { announce } from '../../parts/page/announce.ts';
import { play, type SoundName } from '../../sound/sound.ts';
import { commentary, verdict } from './commentary.ts';
import type { Deal, HighLowRoom } from './deal.ts';

function resultSound(view: HighLowRoom): SoundName {
  const { game, you } = view;
  if (you?.role !== 'player' || !game.higher) return 'reveal';
  const scored = game.sides ? game.sides[game.higher] === you.id : verdict(view)?.scored;
  return scored ? 'right' : 'wrong';
}

/** Says each change to screen readers and plays its sting, but no sting for what was there when the page opened. */
export function useCues(view: HighLowRoom, deal: Deal | null): void {
  const { headline, detail } = commentary(view);
  const result = [headline, detail, verdict(view)?.text].join(' ');
  const speech = deal ? (deal.reshuffles ? words.reshuffling() : '') : result;
  const sound = deal ? 'card' : resultSound(view);
  const heard = useRef(speech);
  useEffect(() => {
    if (speech) announce(speech);
    if (heard.current !== speech) play(sound);
    heard.current = speech;
  }, [speech, sound]);
}
