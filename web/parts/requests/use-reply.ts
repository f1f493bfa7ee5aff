import { useEffect, useState } from 'preact/hooks';
import { problemOf } from '../../api.ts';

export interface Loaded<Reply> {
  reply?: Reply;
  /** The sentence of a refusal. */
  error?: string;
  /** The refusal was that there is no such thing. */
  isMissing?: boolean;
}

/** Asks whenever `inputs` change. The last reply stays until the next, and one that was overtaken is dropped. */
export function useReply<Reply>(ask: () => Promise<Reply>, inputs: unknown[]): Loaded<Reply> {
  const [loaded, setLoaded] = useState<Loaded<Reply>>({});
  useEffect(() => {
    let wanted = true;
    function settle(result: Loaded<Reply>): void {
      if (wanted) setLoaded(result);
    }
    ask().then(
      (reply) => settle({ reply }),
      (error) => settle({ error: problemOf(error).detail, isMissing: problemOf(error).status === 404 }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}
