import { useRef } from 'preact/hooks';
import { attempt, showRefusal } from '../../api.ts';

export type Run = (work: () => Promise<unknown>) => void;

/** Does what a button asks for, one thing at a time, and shows a refusal as its sentence. */
export function useErrands(after?: () => void): Run {
  const busy = useRef(false);
  return async (work) => {
    if (busy.current) return;
    busy.current = true;
    const problem = await attempt(work);
    busy.current = false;
    if (problem) showRefusal(problem.detail);
    after?.();
  };
}
