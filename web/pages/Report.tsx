import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { HostedReport } from '../report/HostedReport.tsx';
import { hostPass } from '../room/connection/passes.ts';

export default function Report({ code }: { code: string }): JSX.Element {
  const [deleted, setDeleted] = useState(false);
  const token = hostPass(code)?.hostToken;
  if (token && !deleted) {
    return (
      <Page title="Report" layout="phone">
        <HostedReport room={{ code, token }} deleted={() => setDeleted(true)} />
      </Page>
    );
  }
  const notice = deleted
    ? { heading: 'The room is deleted', text: 'Its names and answers have been erased.' }
    : { heading: 'A report is for the host', text: 'Open it in the browser that opened the room, or on its console.' };
  return (
    <Page key="notice" title="Report" layout="phone">
      <Notice {...notice}>
        <a class="button primary" href="/">
          Back to the start
        </a>
      </Notice>
    </Page>
  );
}
