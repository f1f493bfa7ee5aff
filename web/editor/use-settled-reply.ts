import { useEffect, useState } from 'preact/hooks';
import { problemOf } from '../api.ts';

/** Asks once `inputs` have stopped changing for `pauseMs`. A reply is dropped if they have changed again meanwhile. */
export function useSettledReply<Reply>(
  ask: () => Promise<Reply | undefined>,
  pauseMs: number,
  inputs: unknown[],
): { reply?: Reply; error?: string } {
  const [answer, setAnswer] = useState<{ reply?: Reply; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const result = await ask().then(
        (reply) => ({ reply }),
        (error) => ({ error: problemOf(error).detail }),
      );
      if (wanted) setAnswer(result);
    }, pauseMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return answer;
}
