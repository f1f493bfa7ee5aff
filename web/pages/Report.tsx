import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import { classPage } from '../classes/requests.ts';
import { Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { HostedReport } from '../report/HostedReport.tsx';
import { hostPass } from '../room/connection/passes.ts';
import { KeyAsHost } from '../teacher/KeyAsHost.tsx';
import { classOfRoom } from '../teacher/lists.ts';
import { teacherKey } from '../teacher-key.ts';

function ReportPage({ code }: { code: string }): JSX.Element {
  const [deleted, setDeleted] = useState<{ marksStay: boolean }>();
  const token = hostPass(code)?.hostToken;
  const { reply: forClass } = useReply(() => classOfRoom(code), [code]);
  if (token && !deleted) {
    return (
      <Page title={words.title()} layout="phone">
        <HostedReport room={{ code, token }} forClass={forClass} deleted={(marksStay) => setDeleted({ marksStay })} />
      </Page>
    );
  }
  const notice = deleted
    ? { heading: words.deleted(), text: deleted.marksStay ? words.erasedButMarks() : words.erased() }
    : { heading: words.hostOnly(), text: words.hostOnlyWhy() };
  return (
    <Page key="notice" title={words.title()} layout="phone">
      <Notice {...notice}>
        {deleted && forClass && (
          <a class="button" href={classPage(forClass.id)}>
            {words.gradebook()}
          </a>
        )}
        <a class="button primary" href={teacherKey() ? '/teacher' : '/'}>
          {teacherKey() ? words.toHome() : words.toStart()}
        </a>
      </Notice>
    </Page>
  );
}

export default function Report({ code }: { code: string }): JSX.Element {
  return (
    <KeyAsHost code={code}>
      <ReportPage code={code} />
    </KeyAsHost>
  );
}
