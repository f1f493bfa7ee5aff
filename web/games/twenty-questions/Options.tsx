import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TreeList } from '../../../shared/api/schemas/trees.ts';
import { client } from '../../api.ts';
import * as css from '../../setup/PackPicker.module.css';
import type { OptionsProps } from '../manifest.ts';

export default function Options({ options, change }: OptionsProps): JSX.Element {
  const [trees, setTrees] = useState<TreeList['trees']>([]);
  useEffect(() => {
    // Without the list the default still plays.
    client.json<TreeList>({ path: '/trees' }).then(
      (list) => setTrees(list.trees),
      () => {},
    );
  }, []);

  const picked = String(options.tree ?? 'starter');
  const tree = trees.find(({ id }) => id === picked);
  // The device may remember a tree that this server no longer has.
  const isGone = trees.length > 0 && !tree && options.tree !== undefined;
  useEffect(() => {
    if (isGone) change({ ...options, tree: undefined });
  }, [isGone]);

  return (
    <>
      <label class={css.picker}>
        <span>Tree of questions</span>
        <select value={picked} onChange={(event) => change({ ...options, tree: event.currentTarget.value })}>
          {!tree && <option value={picked}>{picked}</option>}
          {trees.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <p class="hint">
        {tree?.frozen
          ? 'This tree is frozen: it plays, but does not learn.'
          : 'Every room shares this tree. What you teach it, the next game knows.'}
      </p>
    </>
  );
}
