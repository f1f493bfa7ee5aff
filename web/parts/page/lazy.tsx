import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent, JSX } from 'preact';
import words from '../../../shared/messages/en/site/shell.ts';
import { Button } from '../controls/Button.tsx';
import { Loading, Notice } from './Notice.tsx';

/** Code that is fetched when first asked for. A component that reads it is drawn again when it comes. */
export type Chunk<Value> = () => Value | 'loading' | 'failed';

/** A chunk usually fails because a new release has replaced it, which one reload mends. */
function reloadOnce(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!visit || visit.type === 'reload' || !navigator.onLine) return false;
  location.reload();
  return true;
}

export function chunk<Value>(load: () => Promise<{ default: Value }>): Chunk<Value> {
  const state = signal<Value | 'loading' | 'failed'>('loading');
  let asked = false;
  function ask(): void {
    asked = true;
    load().then(
      (loaded) => {
        state.value = loaded.default;
      },
      () => {
        if (!reloadOnce()) state.value = 'failed';
      },
    );
  }
  return () => {
    if (!asked) ask();
    return state.value;
  };
}

export function Unloaded({ state }: { state: 'loading' | 'failed' }): JSX.Element {
  if (state === 'loading') return <Loading />;
  return (
    <Notice heading={words.noPicture()} text={words.unloaded()}>
      <Button primary onClick={() => location.reload()}>
        {words.retry()}
      </Button>
    </Notice>
  );
}

/** A component whose code comes when it is first drawn, or sooner if `fetch` is called. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> & { fetch(): unknown } {
  const read = chunk(load);
  function Lazy(props: Props): JSX.Element {
    const Loaded = read();
    return typeof Loaded === 'string' ? <Unloaded state={Loaded} /> : <Loaded {...props} />;
  }
  return Object.assign(Lazy, { fetch: read });
}
