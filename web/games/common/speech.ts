import { useEffect, useRef } from 'preact/hooks';
import words from '../../../shared/messages/en/site/games/common.ts';
import type { LastView, QuestionView } from '../../../shared/room/views/question-schema.ts';
import type { Envelope } from '../../../shared/room/views/schema.ts';
import { announce } from '../../parts/page/announce.ts';
import { plainText } from '../../parts/text/tex.ts';
import { play, type SoundName } from '../../sound/sound.ts';
import { countRight, everyoneAnswers, ownResult } from './class.ts';
import { nameOf, points } from './format.ts';

export const VERDICT_SOUNDS = { right: 'right', wrong: 'wrong', pass: 'timeout', timeout: 'timeout' } as const;

/** Says each change to screen readers and plays its sting, but no sting for what was there when the page opened, unless it `isNews`. */
export function useSpeech(speech: string, sound: SoundName, isNews = false): void {
  const heard = useRef(isNews ? '' : speech);
  useEffect(() => {
    if (speech) announce(speech);
    if (heard.current !== speech) play(sound);
    heard.current = speech;
  }, [speech, sound]);
}

/** A question as a screen reader should say it. `say` words its maths. */
export function spokenQuestion({ text, media, choices }: QuestionView, say: typeof plainText = plainText): string {
  const picture = media?.kind === 'image' && media.alt ? [words.picture({ alt: media.alt })] : [];
  const offered = (choices ?? []).map((choice) => `${choice.letter}: ${say(choice.text)}.`);
  return [say(text), ...picture, ...offered].join(' ');
}

/** A closed question as a screen reader should say it. */
export function spokenVerdict(last: LastView, view: Envelope): string {
  const { answer, note, results } = last;
  const { players } = view;
  const together = everyoneAnswers(view);
  const changes = results
    .filter((result) => !together || result === ownResult(view, last))
    .filter((result) => result.points !== 0)
    .map(({ player, points: by }) =>
      words[by > 0 ? 'gains' : 'loses']({ name: nameOf(players, player), points: points(Math.abs(by)) }),
    );
  return [
    words.answerIs({ answer: plainText(answer) }),
    plainText(note ?? ''),
    together ? words.tally(countRight(results)) : '',
    ...changes,
  ].join(' ');
}
