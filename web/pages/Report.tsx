import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/report.ts';
import { Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { HostedReport } from '../report/HostedReport.tsx';
import { hostPass } from '../room/connection/passes.ts';
import { KeyAsHost } from '../teacher/KeyAsHost.tsx';
import { classOfRoom } from '../teacher/lists.ts';
import { teacherKey } from '../teacher-key.ts';

function erasedWords(isForClass: boolean): string {
  if (isForClass) return words.erasedButMarks();
  return teacherKey() ? words.erased() : `${words.erased()} ${words.marksMayStay()}`;
}

function ReportPage({ code }: { code: string }): JSX.Element {
  const [deleted, setDeleted] = useState(false);
  const token = hostPass(code)?.hostToken;
  const { reply: forClass } = useReply(() => classOfRoom(code), [code]);
  if (token && !deleted) {
    return (
      <Page title={words.title()} layout="phone">
        <HostedReport room={{ code, token }} forClass={forClass} deleted={() => setDeleted(true)} />
      </Page>
    );
  }
  const notice = deleted
    ? { heading: words.deleted(), text: erasedWords(forClass !== undefined) }
    : { heading: words.hostOnly(), text: words.hostOnlyWhy() };
  return (
    <Page key="notice" title={words.title()} layout="phone">
      <Notice {...notice}>
        {deleted && forClass && (
          <a class="button" href={`/class/${forClass.id}`}>
            {words.gradebook()}
          </a>
        )}
        <a class="button primary" href={teacherKey() ? '/teacher' : '/'}>
          {words.toStart()}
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
