import type { JSX } from 'preact';
import type { NodePage } from '../../shared/api/schemas/trees.ts';
import { counted } from '../parts/text/words.ts';
import * as css from './Trees.module.css';
import { SIDE_NAMES } from './words.ts';

/** The questions and replies that lead to a node. A long path comes without its first steps. */
export function Path({ tree, page: { path, depth } }: { tree: string; page: NodePage }): JSX.Element {
  const hidden = depth - path.length;
  if (depth === 0) return <p class="hint">This is the top of the tree.</p>;
  return (
    <nav aria-label="Path from the top">
      {hidden > 0 && (
        <p class="hint">
          <a href={`/trees/${tree}`}>The top</a> is {counted(hidden, 'question')} above these.
        </p>
      )}
      <ol class={css.path} start={hidden + 1}>
        {path.map(({ id, text, reply }) => (
          <li key={id}>
            <a href={`#${id}`} dir="auto">
              {text}
            </a>{' '}
            <span class={css.side} data-side={reply}>
              {SIDE_NAMES[reply]}
            </span>
          </li>
        ))}
      </ol>
    </nav>
  );
}
