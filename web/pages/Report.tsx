import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import { Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { HostedReport } from '../report/HostedReport.tsx';
import { hostPass } from '../room/connection/passes.ts';

export default function Report({ code }: { code: string }): JSX.Element {
  const [deleted, setDeleted] = useState(false);
  const token = hostPass(code)?.hostToken;
  if (token && !deleted) {
    return (
      <Page title={words.title()} layout="phone">
        <HostedReport room={{ code, token }} deleted={() => setDeleted(true)} />
      </Page>
    );
  }
  const notice = deleted
    ? { heading: words.deleted(), text: words.erased() }
    : { heading: words.hostOnly(), text: words.hostOnlyWhy() };
  return (
    <Page key="notice" title={words.title()} layout="phone">
      <Notice {...notice}>
        <a class="button primary" href="/">
          {words.toStart()}
        </a>
      </Notice>
    </Page>
  );
}
