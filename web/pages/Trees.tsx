import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/trees.ts';
import { Page } from '../parts/page/Page.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { Pending } from '../trees/Pending.tsx';
import { checkSignedIn } from '../trees/requests.ts';
import { Shelf } from '../trees/Shelf.tsx';
import { Tree } from '../trees/Tree.tsx';
import * as css from '../trees/Trees.module.css';

export default function Trees({ id, node }: { id: string | undefined; node: string }): JSX.Element {
  const { reply: signedIn, error } = useReply(checkSignedIn, []);
  const content = id ? <Tree id={id} node={node} /> : <Shelf />;
  return (
    <Page key={id} title={words.trees()} layout="phone">
      <div class={css.trees}>{signedIn ? content : <Pending error={error} />}</div>
    </Page>
  );
}
