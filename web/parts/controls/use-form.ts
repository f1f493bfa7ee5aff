import { useRef, useState } from 'preact/hooks';
import { attempt } from '../../api.ts';

export interface Form {
  busy: boolean;
  /** The sentence of the latest refusal. */
  error: string;
  submit(event?: Event): Promise<void>;
}

/** Sends a form, and ignores further taps until the reply has come. */
export function useForm(work: () => Promise<unknown>): Form {
  const sending = useRef(false);
  const [state, setState] = useState({ busy: false, error: '' });
  async function submit(event?: Event): Promise<void> {
    event?.preventDefault();
    if (sending.current) return;
    sending.current = true;
    setState({ busy: true, error: '' });
    const problem = await attempt(work);
    sending.current = false;
    setState({ busy: false, error: problem?.detail ?? '' });
  }
  return { ...state, submit };
}
