import { useEffect, useRef, useState } from 'preact/hooks';
import { problemOf } from '../../api.ts';

export interface Loaded<Reply> {
  reply?: Reply;
  /** The sentence of a refusal. */
  error?: string;
  /** The refusal was that there is no such thing. */
  isMissing?: boolean;
}

export interface Refreshable<Reply> extends Loaded<Reply> {
  /**
   * Asks the same thing again, and settles once the reply is in. If that fails the last reply stays beside the error,
   * so that what is being read or typed over it is not lost.
   */
  refresh(): Promise<void>;
}

/**
 * Asks whenever `inputs` change, or once they have stopped changing for `pauseMs`. The last reply stays until the next,
 * and one that was overtaken is dropped.
 */
export function useReply<Reply>(ask: () => Promise<Reply>, inputs: unknown[], pauseMs?: number): Refreshable<Reply> {
  const [loaded, setLoaded] = useState<Loaded<Reply>>({});
  const latest = useRef(0);
  async function load(keepsReply: boolean): Promise<void> {
    const turn = ++latest.current;
    try {
      const reply = await ask();
      if (turn === latest.current) setLoaded({ reply });
    } catch (error) {
      const { detail, status } = problemOf(error);
      if (turn !== latest.current) return;
      setLoaded((last) => ({ ...(keepsReply && last), error: detail, isMissing: status === 404 }));
    }
  }
  useEffect(() => {
    const timer = pauseMs ? setTimeout(load, pauseMs, false) : undefined;
    if (!pauseMs) void load(false);
    return () => {
      latest.current++;
      clearTimeout(timer);
    };
  }, inputs);
  return { ...loaded, refresh: () => load(true) };
}

/** Refreshes a reply whenever `news` changes, which puts it out of date without changing what was asked. */
export function useRefresh(refresh: () => Promise<void>, news: unknown[]): void {
  const isFirst = useRef(true);
  useEffect(() => {
    if (!isFirst.current) void refresh();
    isFirst.current = false;
  }, news);
}
