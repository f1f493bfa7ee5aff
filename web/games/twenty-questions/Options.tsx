import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TreeList } from '../../../shared/api/schemas/trees.ts';
import words from '../../../shared/messages/en/site/games/twenty-questions/options.ts';
import { client } from '../../api.ts';
import * as css from '../../setup/PackPicker.module.css';
import type { OptionsProps } from '../manifest.ts';

export default function Options({ options, change }: OptionsProps): JSX.Element {
  const [trees, setTrees] = useState<TreeList['trees']>([]);
  useEffect(() => {
    // If the list cannot be loaded, the game can still be played with the default tree.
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
        <span>{words.tree()}</span>
        <select value={picked} onChange={(event) => change({ ...options, tree: event.currentTarget.value })}>
          {!tree && <option value={picked}>{picked}</option>}
          {trees.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <p class="hint">{tree?.frozen ? words.frozen() : words.shared()}</p>
    </>
  );
}
