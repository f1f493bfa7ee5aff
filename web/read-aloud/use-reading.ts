import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { QuestionView } from '../../shared/room/views/question-schema.ts';
import { questionInSight, speaking } from './cues.ts';
import { speak } from './device.ts';
import { scriptOf } from './script.ts';

/** A question, or any other text that says when it is in sight as a question does. */
export type Readable = Pick<QuestionView, 'id' | 'text' | 'choices'>;

export interface Reading {
  /** The open question has been read to its end, or as far as the voice would go. */
  isOver: boolean;
  again(): void;
}

/**
 * Reads the open question once, for as long as it is in sight and there is a voice. A reading that was broken off, as
 * by a pause, goes on from the line that it had reached.
 */
export function useReading(question: Readable | null, voice: SpeechSynthesisVoice | undefined): Reading {
  const [takes, setTakes] = useState(0);
  const progress = useMemo(() => ({ linesSaid: 0 }), [question?.id, takes]);
  const [finished, setFinished] = useState<typeof progress>();
  const isOver = finished === progress;
  const isDue = question !== null && questionInSight.value === question.id && voice !== undefined && !isOver;

  useLayoutEffect(() => {
    if (!isDue) return;
    speaking.value = true;
    const rest = scriptOf(question).slice(progress.linesSaid);
    const stop = speak(
      rest,
      voice,
      () => progress.linesSaid++,
      () => setFinished(progress),
    );
    return () => {
      stop();
      speaking.value = false;
    };
  }, [isDue, progress]);

  return { isOver, again: () => setTakes(takes + 1) };
}
