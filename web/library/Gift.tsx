import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { randomKey } from '../../shared/api/transport.ts';
import words from '../../shared/messages/en/site/gift.ts';
import { Button } from '../parts/controls/Button.tsx';
import { Loading, Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useErrands } from '../parts/requests/use-errands.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { bdi } from '../parts/text/tags.tsx';
import { asTeacher } from '../teacher/requests.ts';
import { TeachersOnly } from '../teacher/TeachersOnly.tsx';
import { editListed } from './editing.ts';
import { tellOtherTabs } from './news.ts';
import { earlierCopy, noteCopy } from './received.ts';
import { type Listed, listPacks } from './requests.ts';

/** The history entry keeps the request's key, so that reloading or coming Back makes no second copy. */
async function copyPack(link: string): Promise<Listed | undefined> {
  const copyKey: string = history.state?.copyKey ?? randomKey();
  history.replaceState({ copyKey }, '');
  const headers = { 'idempotency-key': copyKey };
  const { id } = await asTeacher<{ id: string }>({ method: 'POST', path: '/packs/copies', headers, json: { link } });
  noteCopy(link, id);
  tellOtherTabs('anything');
  return (await listPacks()).find((pack) => pack.id === id);
}

async function receive(link: string, isFresh: boolean): Promise<{ copy: Listed | undefined; isEarlier: boolean }> {
  const earlier = isFresh ? undefined : earlierCopy(link, await listPacks());
  return { copy: earlier ?? (await copyPack(link)), isEarlier: earlier !== undefined };
}

interface OutcomeProps {
  link: string;
  /** A copy is wanted even if the link has made one. */
  isFresh: boolean;
  takeFresh(): void;
}

function Outcome({ link, isFresh, takeFresh }: OutcomeProps): JSX.Element {
  const { reply, error, isMissing, refresh } = useReply(() => receive(link, isFresh), []);
  const run = useErrands();
  const copy = reply?.copy;
  const library = (
    <a class="button primary" href="/packs">
      {words.library()}
    </a>
  );
  const fresh = <Button onClick={takeFresh}>{words.fresh()}</Button>;
  if (!reply && !error) return <Loading />;
  if (!copy) {
    return (
      <Notice heading={words.notCopied()} text={isMissing ? words.deadLink() : (error ?? words.copyDeleted())}>
        {error && !isMissing && <Button onClick={refresh}>{words.retry()}</Button>}
        {!error && fresh}
        {library}
      </Notice>
    );
  }
  const { isEarlier } = reply;
  const { title, size: count } = copy;
  return (
    <>
      <h1 class="headline">{isEarlier ? words.already() : words.copied()}</h1>
      <div class="panel slip">
        <p role="status">{isEarlier ? words.earlier({ title, bdi }) : words.yours({ title, count, bdi })}</p>
        {library}
        <Button onClick={() => run(() => editListed(copy))}>{words.edit()}</Button>
        {isEarlier && fresh}
      </div>
    </>
  );
}

function Receiving({ link }: { link: string }): JSX.Element {
  const [freshKey, setFreshKey] = useState<string>();
  function takeFresh(): void {
    const copyKey = randomKey();
    history.replaceState({ copyKey }, '');
    setFreshKey(copyKey);
  }
  return <Outcome key={freshKey} link={link} isFresh={freshKey !== undefined} takeFresh={takeFresh} />;
}

/** Where a colleague's link leads. */
export function Gift({ link }: { link: string }): JSX.Element {
  return (
    <TeachersOnly why={words.signInFirst()}>
      {() => (
        <Page title={words.title()} layout="phone">
          <Receiving link={link} />
        </Page>
      )}
    </TeachersOnly>
  );
}
