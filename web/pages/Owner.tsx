import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import words from '../../shared/messages/en/site/owner.ts';
import { OwnerOnly } from '../owner/OwnerOnly.tsx';
import { Teachers } from '../owner/Teachers.tsx';
import { Page } from '../parts/page/Page.tsx';
import { redirect } from '../router.ts';

/** The owner's page of teachers. With a key in its fragment it is the owner's link, which signs in like any teacher's. */
export default function Owner({ fragment }: { fragment: string }): JSX.Element | null {
  useLayoutEffect(() => {
    if (fragment) redirect(`/sign-in#${fragment}`);
  }, [fragment]);
  if (fragment) return null;
  return (
    <OwnerOnly why={words.ownerOnly()}>
      {() => (
        <Page title={words.title()} layout="phone">
          <Teachers />
        </Page>
      )}
    </OwnerOnly>
  );
}
