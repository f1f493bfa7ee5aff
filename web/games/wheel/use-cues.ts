import { useEffect, useRef } from 'preact/hooks';
import { announce } from '../../parts/page/announce.ts';
import { plainText } from '../../parts/text/tex.ts';
import { play } from '../../sound/sound.ts';
import { leadingVerdict } from '../quiz/class.ts';
import { spokenQuestion, spokenVerdict, VERDICT_SOUNDS } from '../quiz/speech.ts';
import type { Commentary } from './commentary.ts';
import type { Scene, WheelRoom } from './scene.ts';

type Sound = Parameters<typeof play>[0];

const EVENT_SOUNDS: Record<string, Sound> = {
  spun: 'reveal',
  bankrupted: 'bankrupt',
  'token-won': 'right',
  'token-spent': 'lock',
  'daily-double': 'daily-double',
  'question-opened': 'card',
  'round-began': 'reveal',
};

/** Says each change of scene to screen readers. */
export function useAnnouncements(view: WheelRoom, scene: Scene, { headline, prompt }: Commentary): void {
  const { question } = view.game;
  const parts = [plainText(headline), scene.verdict && spokenVerdict(scene.verdict, view), prompt];
  if (question && !scene.waiting) parts.push(spokenQuestion(question));
  const speech = parts.filter(Boolean).join('\n');
  useEffect(() => announce(speech), [speech]);
}

/** Plays a sound for each event as it is revealed, but none for what happened before the page opened. */
export function useStings(view: WheelRoom, { events, verdict }: Scene): void {
  const event = events.findLast(({ type }) => type === 'question-closed' || type in EVENT_SOUNDS);
  const heard = useRef(event?.n ?? 0);
  useEffect(() => {
    if (!event || event.n <= heard.current) return;
    heard.current = event.n;
    const sound = EVENT_SOUNDS[event.type] ?? VERDICT_SOUNDS[verdict ? leadingVerdict(view, verdict) : 'timeout'];
    play(sound);
  }, [event, verdict]);
}
