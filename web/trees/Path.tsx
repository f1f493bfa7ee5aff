import type { JSX } from 'preact';
import type { NodePage } from '../../shared/api/schemas/trees.ts';
import words from '../../shared/messages/en/site/trees.ts';
import * as css from './Trees.module.css';

/** The questions and replies that lead to a node. A long path comes without its first steps. */
export function Path({ tree, page: { path, depth } }: { tree: string; page: NodePage }): JSX.Element {
  const hidden = depth - path.length;
  if (depth === 0) return <p class="hint">{words.atTop()}</p>;
  return (
    <nav aria-label={words.path()}>
      {hidden > 0 && (
        <p class="hint">
          {words.hiddenSteps({ count: hidden, link: (inside) => <a href={`/trees/${tree}`}>{inside}</a> })}
        </p>
      )}
      <ol class={css.path} start={hidden + 1}>
        {path.map(({ id, text, reply }) => (
          <li key={id}>
            <a href={`#${id}`} dir="auto">
              {text}
            </a>{' '}
            <span class={css.side} data-side={reply}>
              {words[reply]()}
            </span>
          </li>
        ))}
      </ol>
    </nav>
  );
}
