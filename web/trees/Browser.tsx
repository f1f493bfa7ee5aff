import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { NodePage } from '../../shared/api/schemas/trees.ts';
import type { Side } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { attempt, showRefusal } from '../api.ts';
import { Button } from '../parts/controls/Button.tsx';
import { announce } from '../parts/page/announce.ts';
import { Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { moment } from '../parts/text/moment.ts';
import { address, redirect } from '../router.ts';
import { PruneDialog, TextDialog } from './dialogs.tsx';
import { getNode, rewordNode } from './requests.ts';
import * as css from './Trees.module.css';

/** The questions and replies that lead to a node. A long path comes without its first steps. */
function Path({ tree, page: { path, depth } }: { tree: string; page: NodePage }): JSX.Element {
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

interface Props {
  tree: string;
  /** Empty for the top. */
  node: string;
  edits: number;
  edited(): void;
}

const TOP = '0';
const SIDES: Side[] = ['yes', 'no'];

export function Browser({ tree, node, edits, edited }: Props): JSX.Element {
  const { reply: page, error } = useReply(() => getNode(tree, node || TOP), [node, edits]);
  const [rewording, setRewording] = useState(false);
  const [cut, setCut] = useState<{ page: NodePage; side: Side } | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!node) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [page?.node.id, address.value]);

  if (!page) {
    return (
      <section class="panel">
        <Pending error={error} />
        {error && <a href={`/trees/${tree}`}>{words.goToTop()}</a>}
      </section>
    );
  }
  const { id, kind, text, lesson } = page.node;
  const above = page.path.at(-1);

  /** Reads the question afresh, so that the confirmation names what is there now. */
  async function askToPrune(question: string, side: Side): Promise<void> {
    const problem = await attempt(async () => {
      const fresh = await getNode(tree, question);
      if (fresh.node.id === question) setCut({ page: fresh, side });
      else edited();
    });
    if (problem) showRefusal(problem.detail);
  }

  function pruned(stays: NodePage): void {
    announce(words.removed());
    redirect(`#${stays.node.id}`);
    edited();
  }

  return (
    <section class="panel" aria-label={words.browse()}>
      <h2>{words.browse()}</h2>
      <Path tree={tree} page={page} />
      <div class={css.node}>
        <small>{lesson ? words.taughtNode({ kind, when: moment(lesson.at) }) : words.node({ kind })}</small>
        <h3 ref={heading} tabIndex={-1} dir="auto">
          {text}
        </h3>
        <div class="row">
          <Button onClick={() => setRewording(true)}>{words.reword()}</Button>
          {kind === 'thing' && above && (
            <Button onClick={() => askToPrune(above.id, above.reply)}>{words.removeThing()}</Button>
          )}
        </div>
        <ul class={`${css.links} ${css.branches}`}>
          {SIDES.map((side) => {
            const branch = page[side];
            return (
              branch && (
                <li key={side}>
                  <a href={`#${branch.id}`}>
                    <span class={css.side} data-side={side}>
                      {words[side]()}
                    </span>
                    <b dir="auto">{branch.text}</b>
                    <small>{branch.kind === 'thing' ? words.aThing() : words.things({ count: branch.things })}</small>
                  </a>
                  <Button onClick={() => askToPrune(id, side)}>{words.removeBranch({ side })}</Button>
                </li>
              )
            );
          })}
        </ul>
      </div>
      {rewording && (
        <TextDialog
          heading={words.reword()}
          label={words[kind]()}
          text={text}
          save={(reworded) => rewordNode(tree, id, reworded).then(edited)}
          close={() => setRewording(false)}
        />
      )}
      {cut && <PruneDialog tree={tree} {...cut} pruned={pruned} close={() => setCut(null)} />}
    </section>
  );
}
