import { useEffect, useState } from 'preact/hooks';
import { problemOf } from '../../api.ts';

export interface Loaded<Reply> {
  reply?: Reply;
  /** The sentence of a refusal. */
  error?: string;
  /** The refusal was that there is no such thing. */
  isMissing?: boolean;
}

/**
 * Asks whenever `inputs` change, or once they have stopped changing for `pauseMs`. The last reply stays until the next,
 * and one that was overtaken is dropped.
 */
export function useReply<Reply>(ask: () => Promise<Reply>, inputs: unknown[], pauseMs?: number): Loaded<Reply> {
  const [loaded, setLoaded] = useState<Loaded<Reply>>({});
  useEffect(() => {
    let wanted = true;
    async function load(): Promise<void> {
      const result = await ask().then(
        (reply) => ({ reply }),
        (error) => ({ error: problemOf(error).detail, isMissing: problemOf(error).status === 404 }),
      );
      if (wanted) setLoaded(result);
    }
    const timer = pauseMs ? setTimeout(load, pauseMs) : undefined;
    if (!pauseMs) void load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return loaded;
}
