import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/reference.ts';
import { client } from '../api.ts';
import { Page } from '../parts/page/Page.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { Contents } from '../reference/Contents.tsx';
import type { ApiDocument } from '../reference/document.ts';
import * as css from '../reference/Reference.module.css';
import { Pending } from '../trees/Pending.tsx';

export default function Reference(): JSX.Element {
  const { reply, error } = useReply(() => client.json<ApiDocument>({ path: '/openapi.json' }), []);
  return (
    <Page title={words.title()} layout="phone">
      <div class={css.reference}>
        <h1 class="headline">{words.title()}</h1>
        {reply ? <Contents api={reply} /> : <Pending error={error} />}
      </div>
    </Page>
  );
}
