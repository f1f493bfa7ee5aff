import { useEffect, useRef, useState } from 'preact/hooks';
import { problemOf } from '../api.ts';

export interface Fresh<Reply> {
  reply?: Reply | undefined;
  /** Why the latest try failed. An earlier reply stays, so that what is being typed over it is not lost. */
  error?: string;
  /** Asks again, and settles once the reply is in. */
  refresh(): Promise<void>;
}

/** A reply that the page's own changes put out of date. It is also asked for again whenever `inputs` change. */
export function useFresh<Reply>(ask: () => Promise<Reply>, inputs: unknown[]): Fresh<Reply> {
  const [state, setState] = useState<Omit<Fresh<Reply>, 'refresh'>>({});
  const latest = useRef(0);
  async function refresh(): Promise<void> {
    const turn = ++latest.current;
    try {
      const reply = await ask();
      if (turn === latest.current) setState({ reply });
    } catch (error) {
      if (turn === latest.current) setState(({ reply }) => ({ reply, error: problemOf(error).detail }));
    }
  }
  useEffect(() => void refresh(), inputs);
  return { ...state, refresh };
}
