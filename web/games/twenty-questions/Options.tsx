import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MatrixList } from '../../../shared/api/schemas/matrices.ts';
import type { TreeList } from '../../../shared/api/schemas/trees.ts';
import words from '../../../shared/messages/en/site/games/twenty-questions/options.ts';
import { client } from '../../api.ts';
import { useReply } from '../../parts/requests/use-reply.ts';
import * as css from '../../setup/PackPicker.module.css';
import { teacherKey } from '../../teacher-key.ts';
import type { OptionsProps } from '../manifest.ts';
import { FIRST_CHOICE } from './manifest.ts';

const WAYS = ['matrix', 'tree'] as const;
type Way = (typeof WAYS)[number];

async function listAll(): Promise<Record<Way, TreeList['trees']>> {
  const [{ matrices }, { trees }] = await Promise.all([
    client.json<MatrixList>({ path: '/matrices', token: teacherKey() }),
    client.json<TreeList>({ path: '/trees' }),
  ]);
  return { matrix: matrices, tree: trees };
}

export default function Options({ options, change }: OptionsProps): JSX.Element {
  // If the lists cannot be loaded, the game can still be played with what is chosen.
  const { reply: lists } = useReply(listAll, []);
  const way: Way = options.matrix === undefined ? 'tree' : 'matrix';
  const id = String(options[way] ?? 'starter');
  const picked = lists?.[way].find((one) => one.id === id);

  function pick(choice: Partial<Record<Way, string | undefined>>): void {
    change({ ...options, matrix: undefined, tree: undefined, ...choice });
  }

  function pickValue(value: string): void {
    const [chosenWay = way, chosenId] = value.split(' ');
    pick({ [chosenWay]: chosenId });
  }

  // The device may remember one that this server no longer has, or that was another teacher's.
  const isGone = lists !== undefined && !picked;
  useEffect(() => {
    if (isGone) pick(FIRST_CHOICE);
  }, [isGone]);

  return (
    <>
      <label class={css.picker}>
        <span>{words.whatItKnows()}</span>
        <select value={`${way} ${id}`} onChange={(event) => pickValue(event.currentTarget.value)}>
          {!picked && <option value={`${way} ${id}`}>{id}</option>}
          {WAYS.map((one) => (
            <optgroup key={one} label={words.way({ way: one })}>
              {lists?.[one].map(({ id, title }) => (
                <option key={id} value={`${one} ${id}`}>
                  {words.choice({ way: one, title })}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <p class="hint">
        {words.about({ way })} {picked?.frozen ? words.frozen() : words.shared()}
      </p>
      {teacherKey() && <a href="/matrices">{words.addOwn()}</a>}
    </>
  );
}
