import { useEffect, useRef } from 'preact/hooks';
import words from '../../../shared/messages/en/site/games/millionaire/screens.ts';
import { announce } from '../../parts/page/announce.ts';
import { plainText } from '../../parts/text/tex.ts';
import { play, type SoundName } from '../../sound/sound.ts';
import { percent } from '../quiz/format.ts';
import { spokenQuestion } from '../quiz/speech.ts';
import type { Commentary } from './commentary.ts';
import type { MillionaireRoom, Scene } from './scene.ts';

function soundOf(scene: Scene): SoundName {
  if (scene.kind === 'breath' || scene.kind === 'held') return 'lock';
  if (scene.kind === 'closing') return scene.run.outcome === 'won' ? 'win' : 'reveal';
  if (scene.kind !== 'verdict') return 'card';
  const verdict = scene.last.results[0]?.verdict;
  return verdict === 'right' || verdict === 'wrong' ? verdict : 'timeout';
}

function details({ game }: MillionaireRoom, scene: Scene): string[] {
  if (scene.kind === 'verdict')
    return [words.answerIs({ answer: plainText(scene.last.answer) }), plainText(scene.last.note ?? '')];
  if (scene.kind !== 'question' || !game.question) return [];
  const flipped = scene.flipped ? words.flippedAnswer({ answer: plainText(scene.flipped.answer) }) : '';
  const shares = Object.entries(game.poll?.shares ?? {}).map(([letter, share]) =>
    words.letterShare({ letter, share: percent(share) }),
  );
  if (shares.length > 0) return [words.audienceSays(), ...shares];
  return [flipped, words.question({ level: scene.level }), spokenQuestion(game.question)];
}

/** Says each change to screen readers and plays its sting, but no sting for what was there when the page opened. */
export function useCues(view: MillionaireRoom, scene: Scene, { headline, prompt }: Commentary): void {
  const speech = [headline, prompt, ...details(view, scene)].filter(Boolean).join('\n');
  const sound = soundOf(scene);
  const heard = useRef(speech);
  useEffect(() => {
    announce(speech);
    if (heard.current !== speech) play(sound);
    heard.current = speech;
  }, [speech, sound]);
}
